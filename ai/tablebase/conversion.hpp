#pragma once

#include <algorithm>
#include <array>
#include <stop_token>
#include <unordered_map>

#include "ai/tablebase/turns.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::tablebase {

/// Whether one seat's wins in a table still stand after the game that has been played.
///
/// The quickest win never meets a position twice, so repetition only matters through the positions
/// that the history has *spent*: those whose next occurrence ends the game. A win stands if it can
/// be forced round them within the turns that the quiet limit leaves. Distances fall on the way to
/// a win, so below that of the nearest spent position the table can be taken at its word.
template <GameRules R, IndexOf<R> I>
class Conversion {
 public:
  using State = typename R::State;
  using Arrival = typename Turns<R, I>::Arrival;

  /// About a second's work.
  static constexpr std::size_t most_steps = 1'000'000;

  Conversion(const Turns<R, I>& turns, const Verdict* verdicts, const PositionOf<R>& position,
             Seat winner, std::stop_token stop)
      : turns_(turns),
        verdicts_(verdicts),
        referee_(position.referee()),
        winner_(winner),
        stop_(std::move(stop)) {
    State state = position.first_state();
    note_if_spent(state);
    for (const Played& played : position.history()) {
      const Step step = turns.rules().play(state, played.action);
      if (step.progress) nearest_spent_ = Verdict::longest;
      if (step.ends_turn) note_if_spent(state);
    }
  }

  /// `left` is how many more turns may go without progress.
  bool stands(const Arrival& arrival, int left) {
    if (!turns_.is_won(arrival, winner_, left, verdicts_)) return false;
    if (arrival.progress || arrival.end.over()) return true;
    if (is_spent(arrival.state)) return false;
    if (verdicts_[turns_.number_of(arrival.state)].distance() <= nearest_spent_) return true;
    return goes_round(arrival.state, left);
  }

  /// Once it has, a win that is not said to stand may stand all the same.
  bool gave_up() const { return steps_ > most_steps || stop_.stop_requested(); }

 private:
  /// What is known of the turns that a position needs.
  struct Need {
    int too_few = -1;
    int enough = Verdict::longest + 1;
  };

  bool is_spent([[maybe_unused]] const State& state) const {
    if constexpr (CanStall<R>) {
      const int fatal = turns_.rules().stall_limits(state).occurrences;
      return fatal != 0 && referee_.occurrences({state}) + 1 >= fatal;
    }
    return false;
  }

  void note_if_spent(const State& state) {
    const Number number = turns_.index().number_of(state);
    if (number == no_number || !is_spent(state)) return;
    if (verdicts_[number].says(turns_.rules().actor(state) == winner_, nearest_spent_)) {
      nearest_spent_ = verdicts_[number].distance();
    }
  }

  bool goes_round(const State& state, int left) {
    Need& need = needs_[hash_of(state)];
    if (left >= need.enough) return true;
    if (left <= need.too_few || gave_up()) return false;
    ++steps_;
    const bool won = turns_.rules().actor(state) == winner_
                         ? has_way_round(state, left)
                         : turns_.forces(state, false, [&](const Arrival& arrival) {
                             return stands(arrival, left - 1);
                           });
    (won ? need.enough : need.too_few) = left;
    return won;
  }

  /// The turns that come nearer are tried first, or the search would wander.
  bool has_way_round(const State& state, int left) {
    const int distance = verdicts_[turns_.number_of(state)].distance();
    return std::ranges::any_of(std::array{distance, left}, [&](int within) {
      return turns_.forces(state, true, [&](const Arrival& arrival) {
        return turns_.is_won(arrival, winner_, within - 1, verdicts_) && stands(arrival, left - 1);
      });
    });
  }

  const Turns<R, I>& turns_;
  const Verdict* verdicts_;
  const Referee<R>& referee_;
  Seat winner_;
  std::stop_token stop_;
  int nearest_spent_ = Verdict::longest;
  std::unordered_map<std::uint64_t, Need> needs_;
  std::size_t steps_ = 0;
};

}  // namespace jeux::ai::tablebase
