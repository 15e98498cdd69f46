#pragma once

// Retrograde analysis, after Thompson (1986), with the distance to the next progress. Taking turns
// back only says where to look: each verdict comes from playing forward by the rules, so there is
// no count of successors to keep, and none for a symmetry to upset.

#include <algorithm>
#include <cstring>
#include <vector>

#include "ai/tablebase/tablebase.hpp"
#include "ai/tablebase/turns.hpp"
#include "games/board/bits.hpp"

namespace jeux::ai::tablebase {

/// Solves one slice. Those before it must be done.
template <GameRules R, IndexOf<R> I>
class Retrograde {
 public:
  using State = typename R::State;

  Retrograde(const Turns<R, I>& turns, Verdict* verdicts, Number first, Number end,
             Headway& headway)
      : turns_(turns),
        verdicts_(verdicts),
        first_(first),
        size_(end - first),
        headway_(headway),
        suspects_((size_ + 63) / 64) {}

  void solve() {
    if (turns_.quiet_limit() == 0 || turns_.quiet_limit() > Verdict::longest) {
      throw std::logic_error("a table needs a quiet limit that a Verdict can count");
    }
    for (Number offset = 0; offset < size_; ++offset) {
      headway_.step(offset, size_, first_pass_share);
      record(first_ + offset, at_first_sight(first_ + offset));
    }
    for (int distance = 1; distance <= turns_.quiet_limit(); ++distance) {
      for (const bool for_actor : {true, false}) {
        if (suspect_predecessors(Verdict::decided(!for_actor, distance - 1))) {
          examine_suspects(for_actor, distance);
        }
      }
      // The longer the distance, the fewer the positions.
      headway_.reach(1 - (1 - first_pass_share) * 6 / static_cast<float>(6 + distance));
    }
  }

 private:
  using Arrival = typename Turns<R, I>::Arrival;

  static constexpr float first_pass_share = 0.35F;

  void record(Number number, Verdict verdict) {
    verdicts_[number] = verdict;
    ++counts_[verdict.code()];
  }

  /// What can be said without looking at the rest of the slice.
  Verdict at_first_sight(Number number) const {
    const State state = turns_.index().state_at(number);
    if (turns_.index().number_of(state) != number) return Verdict::closed();
    const Seat actor = turns_.rules().actor(state);
    if (turns_.outcome(state).over()) return turns_.final_verdict(state);
    bool can_move = false;
    bool doomed = true;
    const bool wins = turns_.any(state, false, [&](const Arrival& arrival) {
      can_move = true;
      if (!arrival.progress && !arrival.end.over()) return doomed = false;
      doomed = doomed && turns_.is_won(arrival, opponent(actor), 0, verdicts_);
      return turns_.is_won(arrival, actor, 0, verdicts_);
    });
    if (!can_move) return turns_.final_verdict(state);
    return wins || doomed ? Verdict::decided(wins, 1) : Verdict{};
  }

  /// False if no position has that verdict.
  bool suspect_predecessors(Verdict verdict) {
    const Number found = counts_[verdict.code()];
    if (found == 0) return false;
    if constexpr (TakesBack<I, R>) {
      // Once there are so many, it is quicker to examine all that are still open.
      if (found < counts_[Verdict{}.code()]) {
        for_each_with(verdict, [&](Number number) {
          turns_.index().predecessors(turns_.index().state_at(number),
                                      [&](const State& before) { suspect(before); });
        });
        return true;
      }
    }
    for_each_with(Verdict{}, [&](Number number) { suspect(number - first_); });
    return true;
  }

  template <class Visit>
  void for_each_with(Verdict verdict, const Visit& visit) const {
    const Verdict* const end = verdicts_ + first_ + size_;
    for (const Verdict* next = verdicts_ + first_; next != end; ++next) {
      next = static_cast<const Verdict*>(std::memchr(next, verdict.code(), end - next));
      if (next == nullptr) return;
      headway_.heed_stop();
      visit(static_cast<Number>(next - verdicts_));
    }
  }

  void suspect(Number offset) { suspects_.at(offset / 64) |= bit<Bits64>(offset % 64); }
  void suspect(const State& state) { suspect(turns_.index().number_of(state) - first_); }

  void examine_suspects(bool for_actor, int distance) {
    for (Number word = 0; word < suspects_.size(); ++word) {
      if (suspects_[word] == 0) continue;
      headway_.heed_stop();
      for (const Point place : Points(std::exchange(suspects_[word], 0))) {
        const Number number = first_ + 64 * word + place;
        if (!verdicts_[number].is_open() || !is_decided(number, for_actor, distance)) continue;
        record(number, Verdict::decided(for_actor, distance));
        --counts_[Verdict{}.code()];
      }
    }
  }

  bool is_decided(Number number, bool for_actor, int distance) const {
    const State state = turns_.index().state_at(number);
    const Seat actor = turns_.rules().actor(state);
    const Seat winner = for_actor ? actor : opponent(actor);
    return turns_.forces(state, for_actor, [&](const Arrival& arrival) {
      // A win by progress would have been seen at first sight.
      if (for_actor && arrival.progress) return false;
      return turns_.is_won(arrival, winner, distance - 1, verdicts_);
    });
  }

  const Turns<R, I>& turns_;
  Verdict* verdicts_;
  Number first_;
  Number size_;
  Headway& headway_;
  /// A bit for each position that the latest verdicts may have decided.
  std::vector<Bits64> suspects_;
  /// How many positions have each verdict.
  std::array<Number, 256> counts_{};
};

}  // namespace jeux::ai::tablebase
