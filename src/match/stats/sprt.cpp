#include "src/match/stats/sprt.hpp"

#include <algorithm>
#include <cmath>

#include "src/match/stats/elo.hpp"

namespace jeux::match::stats {
namespace {

/// Of the likeliest distribution of pairs that has this mean score, less a constant. By Lagrange,
/// it gives each outcome its frequency divided by 1 + slope * (outcome - mean).
double best_log_likelihood(const PairCounts& pairs, double mean) {
  const auto sum = [&](auto term) {
    double total = 0;
    for (std::size_t outcome = 0; outcome < pairs.size(); ++outcome) {
      // An outcome not seen yet must stay possible, or the mean might be out of reach.
      const double count = std::max(static_cast<double>(pairs[outcome]), 1e-3);
      total += count * term(static_cast<double>(outcome) / 4 - mean);
    }
    return total;
  };
  double low = -1 / (1 - mean);
  double high = 1 / mean;
  for (int halving = 0; halving < 48; ++halving) {
    const double slope = (low + high) / 2;
    (sum([&](double gap) { return gap / (1 + slope * gap); }) > 0 ? low : high) = slope;
  }
  return -sum([&](double gap) { return std::log1p((low + high) / 2 * gap); });
}

}  // namespace

double Sprt::bound() {
  return std::log(0.95 / 0.05);
}

double Sprt::log_likelihood_ratio(const PairCounts& pairs) const {
  return best_log_likelihood(pairs, score_of_elo(elo1)) -
         best_log_likelihood(pairs, score_of_elo(elo0));
}

Sprt::Verdict Sprt::verdict(const PairCounts& pairs) const {
  const double ratio = log_likelihood_ratio(pairs);
  if (std::abs(ratio) < bound()) return Verdict::Undecided;
  return ratio > 0 ? Verdict::Elo1 : Verdict::Elo0;
}

}  // namespace jeux::match::stats
