#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ai/eval/weights.hpp"
#include "ai/training/learner.hpp"

namespace jeux::ai::training {

struct Course {
  /// The search nodes to spend in all, which makes the time taken alike from game to game.
  std::uint64_t nodes = 300'000'000;
  std::uint64_t seed = 1;
};

/// Learns a game's evaluation by self-play, in rounds: play some games, then learn from them.
/// The weights depend on the game and the course alone, whatever the threads and the interruptions.
class Trainer {
 public:
  Trainer(std::shared_ptr<const Game> game, Course course, int threads);

  /// From 0 to 1.
  double progress() const;
  std::uint64_t games() const { return counts_.games; }
  /// Gives the root mean square of the errors that it made on the round's positions.
  double run_round();
  eval::Weights weights() const;

  std::string checkpoint() const;
  /// Throws an Error if the checkpoint is damaged, or of another course.
  void resume(std::string_view checkpoint);

 private:
  struct Counts {
    std::uint64_t rounds = 0;
    std::uint64_t games = 0;
    std::uint64_t nodes = 0;
  };

  std::string command() const;
  std::vector<Lesson> play_round();

  std::shared_ptr<const Game> game_;
  Course course_;
  Counts counts_;
  Learner learner_;
  /// What the players evaluate with; it changes between rounds.
  std::shared_ptr<eval::Network> network_;
  std::vector<std::unique_ptr<Player>> players_;
};

}  // namespace jeux::ai::training
