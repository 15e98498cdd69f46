#include "ai/training/trainer.hpp"

#include <cmath>
#include <numeric>

#include "ai/search_player.hpp"
#include "ai/too_many_threads.hpp"
#include "ai/training/self_play.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::ai::training {
namespace {

constexpr int checkpoint_version = 1;
/// A round's games come in this many shares, whatever the number of threads that play them.
constexpr std::size_t shares = 8;
constexpr std::size_t positions_per_share = 1024;
constexpr int passes = 2;

/// Quick games teach the broad strokes; then deeper searches give better targets.
Limits limits_at(double progress) {
  return progress < 0.4 ? Limits{.depth = 1} : Limits{.nodes = 150};
}

float rate_at(double progress) {
  return 0.005F * (static_cast<float>((1 - progress) * (1 - progress)) + 0.02F);
}

}  // namespace

Trainer::Trainer(std::shared_ptr<const Game> game, Course course, int threads)
    : game_(std::move(game)),
      course_(course),
      learner_(factory::family_of(*game_).input_count(*game_), game_->seat_count(), course.seed),
      network_(std::make_shared<eval::Network>()) {
  players_.resize(std::min<std::size_t>(threads, shares));
}

double Trainer::progress() const {
  return std::min(static_cast<double>(counts_.nodes) / static_cast<double>(course_.nodes), 1.0);
}

std::vector<Lesson> Trainer::play_round() {
  *network_ = learner_.quantised();
  std::array<std::vector<Lesson>, shares> lessons;
  std::array<Counts, shares> costs;
  const auto play_shares = [&](int thread) {
    std::unique_ptr<Player>& player = players_[thread];
    if (!player)
      player = factory::family_of(*game_).make_player(*game_, {.hash_megabytes = 1}, network_);
    for (std::size_t share = thread; share < shares; share += players_.size()) {
      Random seeds(mix(mix(course_.seed, counts_.rounds), share));
      for (; lessons[share].size() < positions_per_share; ++costs[share].games) {
        costs[share].nodes += play_for_lessons(*game_, *player, learner_, limits_at(progress()),
                                               seeds.next(), lessons[share]);
      }
    }
  };
  const auto threads = static_cast<int>(players_.size());
  try {
    on_threads(threads, play_shares);
  } catch (const std::bad_alloc&) {
    if (threads == 1) throw;
    throw TooManyThreads(threads);
  }
  std::vector<Lesson> all;
  for (std::size_t share = 0; share < shares; ++share) {
    std::ranges::move(lessons[share], std::back_inserter(all));
    counts_.games += costs[share].games;
    counts_.nodes += costs[share].nodes;
  }
  return all;
}

double Trainer::run_round() {
  const float rate = rate_at(progress());
  const std::vector<Lesson> lessons = play_round();
  std::vector<std::uint32_t> order(lessons.size());
  std::iota(order.begin(), order.end(), 0);
  Random random(mix(course_.seed, ++counts_.rounds));
  double squared_errors = 0;
  for (int pass = 0; pass < passes; ++pass) {
    shuffle(order, random);
    for (const std::uint32_t index : order) {
      const float squared_error = learner_.learn(lessons[index], rate);
      if (pass == 0) squared_errors += squared_error;
    }
  }
  return std::sqrt(squared_errors / static_cast<double>(lessons.size()));
}

std::string Trainer::command() const {
  return fmt::format("jeux train --game {} --nodes {} --seed {}", game_->selection().name(),
                     course_.nodes, course_.seed);
}

eval::Weights Trainer::weights() const {
  return {game_->selection().name(), command(), learner_.quantised()};
}

std::string Trainer::checkpoint() const {
  SealedWriter writer("checkpoint", checkpoint_version);
  writer.line(command());
  writer.numbers(std::span(&counts_, 1));
  learner_.write(writer);
  return writer.finish();
}

void Trainer::resume(std::string_view checkpoint) {
  SealedReader reader(checkpoint, "checkpoint", checkpoint_version);
  if (const std::string made_by = reader.line(); made_by != command()) {
    throw Error(tr("it was left by '{}'", printable(made_by, 200)));
  }
  reader.numbers(std::span(&counts_, 1));
  learner_.read(reader);
}

}  // namespace jeux::ai::training
