#pragma once

#include <memory>

#include "ai/alphabeta/margin_solver.hpp"
#include "ai/levels.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::alphabeta {

/// Plays the end exactly once half of its budget suffices, and leaves the rest to another player.
template <FillsBoard R>
class MarginPlayer final : public Player {
 public:
  MarginPlayer(std::unique_ptr<Player> other, PlayerOptions options,
               std::shared_ptr<const eval::Network> network)
      : other_(std::move(other)), options_(std::move(options)), network_(std::move(network)) {}

  Choice choose(const Position& position, const Request& request) override {
    const auto& typed = static_cast<const PositionOf<R>&>(position);
    const auto ending = R::ending_of(typed.situation().state);
    const Limits limits = effort_of(position.game(), options_, request).limits;
    const Limits half{limits.nodes / 2, 0, limits.movetime / 2};
    const int empties = count(ending.empty());
    const int reach = limits.depth != 0 ? -1 : reach_of(half);
    if (empties > reach) return other_->choose(position, request);

    Budget budget(half, request.stop);
    table_.prepare(
        std::min<std::uint64_t>(half.nodes == 0 ? UINT64_MAX : 2 * half.nodes + 4096,
                                static_cast<std::uint64_t>(options_.hash_megabytes) << 19U));
    const std::vector<Action> actions = request.among.empty() ? position.actions() : request.among;
    // Knowing who wins comes some three squares sooner than knowing by how much.
    const bool exact = empties + 3 <= reach;
    const auto found = MarginSolver<R>({typed.referee().rules(), network_.get()}, table_, budget)
                           .solve(ending, actions, exact ? R::Ending::widest_margin + 1 : 1);
    Choice choice;
    if (found && (exact || found->margin >= 0)) {
      choice = {.action = found->action, .depth = empties, .line = {found->action}};
    } else {
      Request rest = request;
      rest.limits = half;
      choice = other_->choose(position, rest);
    }
    if (found) take_result(choice, found->margin, empties);
    if (found && exact) choice.margin = found->margin;
    choice.nodes += budget.nodes();
    choice.time = budget.elapsed();
    return choice;
  }

  void new_game() override {
    table_.clear();
    other_->new_game();
  }
  std::uint64_t fingerprint() const override { return other_->fingerprint(); }

 private:
  /// The empty squares with which a proof of who wins usually fits the limits; -1 without limits.
  static int reach_of(const Limits& limits) {
    constexpr std::uint64_t nodes_per_millisecond = 40'000;
    const std::uint64_t by_time = limits.movetime.count() * nodes_per_millisecond;
    const std::uint64_t nodes = limits.nodes == 0 || by_time == 0 ? limits.nodes + by_time
                                                                  : std::min(limits.nodes, by_time);
    // Each square more multiplies the work by about 2.4.
    return nodes < 1000 ? -1
                        : static_cast<int>(eval::portable_log(static_cast<float>(nodes)) /
                                           eval::portable_log(2.4F)) +
                              2;
  }

  static void take_result(Choice& choice, int margin, int empties) {
    const int sign = std::clamp(margin, -1, 1);
    choice.expectation = 0.5 + 0.5 * sign;
    choice.score = sign * max_evaluation;
    choice.end_in = sign * empties;
    choice.exact = true;
  }

  std::unique_ptr<Player> other_;
  PlayerOptions options_;
  std::shared_ptr<const eval::Network> network_;
  HashTable table_;
};

}  // namespace jeux::ai::alphabeta
