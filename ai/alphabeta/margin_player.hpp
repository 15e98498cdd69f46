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
    const Limits limits = effort_of(position.game(), options_, request).limits;
    const Limits half{limits.nodes / 2, 0, limits.movetime / 2};
    const int empties = count(R::ending_of(typed.situation().state).empty());
    if (!limits.any() && empties <= endless_reach)
      return solve_after_a_look(typed, request, empties);
    const int reach = limits.depth != 0 ? -1 : reach_of(half);
    if (empties > reach) return other_->choose(position, request);

    Budget budget(half, request.stop);
    // Knowing who wins comes some three squares sooner than knowing by how much.
    const bool exact = empties + 3 <= reach;
    const auto found = solve(typed, request, budget, exact);
    Choice choice = found && (exact || found->margin >= 0)
                        ? Choice{.action = found->action, .depth = empties, .line = {found->action}}
                        : choose_within(half, position, request);
    if (found) take_result(choice, found->margin, exact, empties);
    choice.nodes += budget.nodes();
    choice.time = budget.elapsed();
    return choice;
  }

  void new_game() override {
    if (memory_) memory_->clear();
    other_->new_game();
  }
  std::uint64_t fingerprint() const override { return other_->fingerprint(); }

 private:
  /// The empty squares that are solved, within some seconds, by a search that has no limit.
  static constexpr int endless_reach = 24;

  /// The empty squares with which a proof of who wins usually fits the limits; -1 without limits.
  static int reach_of(const Limits& limits) {
    constexpr std::uint64_t nodes_per_millisecond = 30'000;
    const std::uint64_t by_time = limits.movetime.count() * nodes_per_millisecond;
    const std::uint64_t nodes = limits.nodes == 0 || by_time == 0 ? limits.nodes + by_time
                                                                  : std::min(limits.nodes, by_time);
    // Each square more multiplies the work by about 2.3.
    return nodes < 1000 ? -1
                        : static_cast<int>(eval::portable_log(static_cast<float>(nodes)) /
                                           eval::portable_log(2.3F)) +
                              2;
  }

  Choice choose_within(const Limits& limits, const Position& position, Request request) {
    request.limits = limits;
    return other_->choose(position, request);
  }

  /// So that there is something to show meanwhile, and to play if the solver is stopped.
  Choice solve_after_a_look(const PositionOf<R>& position, const Request& request, int empties) {
    Budget budget({}, request.stop);
    Choice choice = choose_within({.nodes = 1'000'000, .depth = empties + 1}, position, request);
    if (const auto found = solve(position, request, budget, true)) {
      if (found->action != choice.action) choice.line = {found->action};
      choice.action = found->action;
      take_result(choice, found->margin, true, empties);
    }
    choice.nodes += budget.nodes();
    choice.time = budget.elapsed();
    if (request.on_progress) request.on_progress(choice);
    return choice;
  }

  std::optional<Margin> solve(const PositionOf<R>& position, const Request& request, Budget& budget,
                              bool exact) {
    const std::uint64_t nodes = budget.limits().nodes;
    if (!memory_) memory_ = std::make_unique<SolverMemory>();
    memory_->prepare(
        std::min<std::uint64_t>(nodes == 0 ? UINT64_MAX : 2 * nodes + 4096,
                                static_cast<std::uint64_t>(options_.hash_megabytes) << 19U));
    const std::vector<Action> actions = request.candidates(position);
    return MarginSolver<R>(position.referee().rules(), network_.get(), *memory_, budget)
        .solve(R::ending_of(position.situation().state), actions,
               exact ? R::Ending::widest_margin + 1 : 1);
  }

  /// Unless it is `exact`, only the sign of the margin is known.
  static void take_result(Choice& choice, int margin, bool exact, int empties) {
    const int sign = std::clamp(margin, -1, 1);
    choice.expectation = 0.5 + 0.5 * sign;
    choice.score = sign * max_evaluation;
    choice.end_in = sign * empties;
    choice.margin = exact || sign == 0 ? std::optional<double>(margin) : std::nullopt;
    choice.exact = true;
  }

  std::unique_ptr<Player> other_;
  PlayerOptions options_;
  std::shared_ptr<const eval::Network> network_;
  std::unique_ptr<SolverMemory> memory_;
};

}  // namespace jeux::ai::alphabeta
