#pragma once

#include <memory>
#include <vector>

#include "ai/budget.hpp"
#include "ai/eval/network.hpp"
#include "ai/levels.hpp"
#include "ai/player.hpp"

namespace jeux::ai {

/// What one search is to do.
struct Task {
  const Position& position;
  const Request& request;
  /// The candidates, shuffled so that equal ones are chosen alike.
  std::vector<Action> actions;
  Effort effort;
  Budget& budget;
  /// For this search alone; the request's seed is the same throughout a game.
  std::uint64_t seed;

  /// Adds the nodes and the time so far, and tells whoever asked.
  void report(Choice choice) const;
};

/// What all the searches do alike: play a lone action at once, shuffle the others, and keep to a
/// budget.
class SearchPlayer : public Player {
 public:
  /// With no network, the evaluation is the hand-written one.
  SearchPlayer(PlayerOptions options, std::shared_ptr<const eval::Network> network)
      : options_(std::move(options)), network_(std::move(network)) {}

  Choice choose(const Position& position, const Request& request) final;
  std::uint64_t fingerprint() const override;

 protected:
  virtual Choice search(const Task& task) = 0;

  const PlayerOptions& options() const { return options_; }
  const eval::Network* network() const { return network_.get(); }

 private:
  PlayerOptions options_;
  std::shared_ptr<const eval::Network> network_;
};

/// Runs `work(0)` here and `work(1)` and so on beside it, and waits for them all.
void on_threads(int threads, const std::function<void(int)>& work);

}  // namespace jeux::ai
