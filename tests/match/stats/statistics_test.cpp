#include <doctest/doctest.h>

#include <cmath>

#include "base/random.hpp"
#include "src/match/stats/elo.hpp"
#include "src/match/stats/sprt.hpp"

namespace jeux::testing {
namespace {

using doctest::Approx;

match::stats::Rating rating_of(const match::stats::PairCounts& pairs) {
  match::stats::Sample sample;
  for (std::uint64_t halves = 0; halves < pairs.size(); ++halves) {
    for (std::uint64_t pair = 0; pair < pairs[halves]; ++pair) sample.add({halves, 4});
  }
  return sample.rating();
}

/// A pair of games whose opening gives one seat `bias` more in score, with some draws.
std::uint64_t simulated_pair(Random& random, double score, double bias) {
  constexpr double draws = 0.1;
  std::uint64_t halves = 0;
  for (const double expected : {score + bias, score - bias}) {
    const double roll = static_cast<double>(random.below(1'000'000)) / 1e6;
    halves += (roll < expected - draws / 2 ? 1 : 0) + (roll < expected + draws / 2 ? 1 : 0);
  }
  return halves;
}

}  // namespace

// The figures of this test and the next are those that fastchess publishes in its own tests.
TEST_CASE("statistics: Elo and its interval agree with fastchess") {
  const match::stats::Rating few = rating_of({34, 54, 63, 64, 75});
  CHECK(few.elo == Approx(55.58).epsilon(0.001));
  CHECK(few.error == Approx(27.65).epsilon(0.01));
  const match::stats::Rating many = rating_of({7895, 8757, 5685, 568, 9999});
  CHECK(many.elo == Approx(-21.04).epsilon(0.001));
  CHECK(many.error == Approx(2.95).epsilon(0.005));
}

TEST_CASE("statistics: the log-likelihood ratio agrees with fastchess") {
  CHECK(match::stats::Sprt{0.5, 2.5}.log_likelihood_ratio({223, 9863, 21279, 10037, 246}) ==
        Approx(-3.07).epsilon(0.005));
  CHECK(match::stats::Sprt{0, 2}.log_likelihood_ratio({871, 26175, 55983, 26678, 821}) ==
        Approx(-4.98).epsilon(0.005));
  CHECK(match::stats::Sprt::bound() == Approx(2.944).epsilon(0.001));
}

TEST_CASE("statistics: the interval holds the truth 95 times in 100") {
  constexpr int matches = 2000;
  Random random(1);
  for (const int pairs : {10, 50, 400}) {
    for (const auto& [score, bias] : {std::pair(0.5, 0.0), {0.55, 0.38}, {0.9, 0.0}}) {
      int held = 0;
      for (int match = 0; match < matches; ++match) {
        match::stats::Sample sample;
        for (int pair = 0; pair < pairs; ++pair)
          sample.add({simulated_pair(random, score, bias), 4});
        const match::stats::Rating rating = sample.rating();
        const double truth = match::stats::elo_of_score(score);
        held += rating.low.value_or(truth) <= truth && truth <= rating.high.value_or(truth) ? 1 : 0;
      }
      CAPTURE(pairs);
      CAPTURE(score);
      CHECK(held >= matches * 935 / 1000);
      // It may be cautious with a few pairs, but not with many.
      if (pairs == 400) CHECK(held <= matches * 97 / 100);
    }
  }
}

TEST_CASE("statistics: the sequential test errs no more than 5 times in 100") {
  constexpr int tests = 300;
  const match::stats::Sprt sprt{0, 60};
  Random random(2);
  for (const double truth : {sprt.elo0, sprt.elo1}) {
    int wrong = 0;
    for (int test = 0; test < tests; ++test) {
      match::stats::PairCounts pairs{};
      while (sprt.verdict(pairs) == match::stats::Sprt::Verdict::Undecided) {
        ++pairs[simulated_pair(random, match::stats::score_of_elo(truth), 0.2)];
      }
      wrong += (sprt.verdict(pairs) == match::stats::Sprt::Verdict::Elo1) == (truth == sprt.elo1)
                   ? 0
                   : 1;
    }
    // Two standard deviations above 5%.
    CHECK(wrong <= 22);
    CHECK(wrong > 0);
  }
}

TEST_CASE("statistics: a sweep gives a bound, and pairs that all split still leave some doubt") {
  const match::stats::Rating sweep = rating_of({0, 0, 0, 0, 50});
  CHECK(!sweep.high);
  CHECK(std::pow(match::stats::score_of_elo(*sweep.low), 50) == Approx(0.025));
  CHECK(std::isfinite(sweep.elo + sweep.error));
  CHECK(rating_of({50, 0, 0, 0, 0}).high == -*sweep.low);
  const match::stats::Rating split = rating_of({0, 0, 50, 0, 0});
  CHECK(split.elo == 0);
  CHECK(split.error > 10);
  CHECK(split.error < rating_of({12, 0, 26, 0, 12}).error);
}

}  // namespace jeux::testing
