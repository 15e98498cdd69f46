#pragma once

// Retrograde analysis, after Thompson (1986), with the distance to the next progress. Taking turns
// back only says where to look: each verdict comes from playing forward by the rules, so there is
// no count of successors to keep, and none for a symmetry to upset. A pass reads only the verdicts
// of earlier passes, so its threads need no locks, and the table does not depend on their number.

#include <array>
#include <atomic>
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
    headway_.share_out(size_, first_pass_share,
                       [&](Number from, Number to) { glance_at(first_ + from, first_ + to); });
    for (int distance = 1; distance <= turns_.quiet_limit(); ++distance) {
      for (const bool for_actor : {true, false}) {
        if (suspect_predecessors(Verdict::decided(!for_actor, distance - 1))) {
          headway_.share_out(size_, 0, [&](Number from, Number to) {
            examine_suspects(from, to, for_actor, distance);
          });
        }
      }
      // The longer the distance, the fewer the positions.
      headway_.reach(1 - (1 - first_pass_share) * 6 / static_cast<float>(6 + distance));
    }
  }

 private:
  using Arrival = typename Turns<R, I>::Arrival;

  static constexpr float first_pass_share = 0.35F;

  void glance_at(Number first, Number end) {
    std::array<Number, Verdict::decided(true, 1).code() + 1> counts{};
    for (Number number = first; number < end; ++number) {
      verdicts_[number] = at_first_sight(number);
      ++counts[verdicts_[number].code()];
    }
    for (std::size_t code = 0; code < counts.size(); ++code) counts_[code] += counts[code];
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
    headway_.share_out(size_, 0, [&](Number from, Number to) {
      const Verdict* const end = verdicts_ + first_ + to;
      for (const Verdict* next = verdicts_ + first_ + from; next != end; ++next) {
        next = static_cast<const Verdict*>(std::memchr(next, verdict.code(), end - next));
        if (next == nullptr) return;
        visit(static_cast<Number>(next - verdicts_));
      }
    });
  }

  void suspect(Number offset) {
    std::atomic<Bits64>& word = suspects_.at(offset / 64);
    // Reading is far cheaper than a locked write, and most are suspected many times over.
    if (!contains(word.load(std::memory_order_relaxed), offset % 64))
      word.fetch_or(bit<Bits64>(offset % 64), std::memory_order_relaxed);
  }
  void suspect(const State& state) { suspect(turns_.index().number_of(state) - first_); }

  void examine_suspects(Number from, Number to, bool for_actor, int distance) {
    const Verdict verdict = Verdict::decided(for_actor, distance);
    Number found = 0;
    for (Number word = from / 64; 64 * word < to; ++word) {
      const Bits64 places = suspects_[word].load(std::memory_order_relaxed);
      if (places == 0) continue;
      suspects_[word].store(0, std::memory_order_relaxed);
      for (const Point place : Points(places)) {
        const Number number = first_ + 64 * word + place;
        if (!verdicts_[number].is_open() || !is_decided(number, for_actor, distance)) continue;
        verdicts_[number].store(verdict);
        ++found;
      }
    }
    counts_[verdict.code()] += found;
    counts_[Verdict{}.code()] -= found;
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
  std::vector<std::atomic<Bits64>> suspects_;
  /// How many positions have each verdict.
  std::array<std::atomic<Number>, 256> counts_{};
};

}  // namespace jeux::ai::tablebase
