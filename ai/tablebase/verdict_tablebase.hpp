#pragma once

#include "ai/tablebase/conversion.hpp"
#include "ai/tablebase/indexed_tablebase.hpp"
#include "ai/tablebase/retrograde.hpp"

namespace jeux::ai::tablebase {

/// The table of a game without chance. Where neither seat can force a win the game is a draw,
/// unless the rules score a stall: that value depends on the history, and is left unknown.
template <GameRules R, IndexOf<R> I>
class VerdictTablebase final : public IndexedTablebase<R, I, Verdict> {
  using Base = IndexedTablebase<R, I, Verdict>;
  using Arrival = typename Turns<R, I>::Arrival;

 public:
  using State = typename R::State;

  explicit VerdictTablebase(const GameOf<R>& game)
      : Base(game), scores_stalls_(scores_stalls(game)) {}

  bool covers(const Position& position) const override {
    return !turns_.any(Base::typed(position).situation().state, false, [&](const Arrival& arrival) {
      return !arrival.end.over() && this->index().number_of(arrival.state) == no_number;
    });
  }

  std::vector<Appraisal> appraise(const Position& position,
                                  const std::stop_token& stop) const override {
    const PositionOf<R>& typed = Base::typed(position);
    const Situation<R>& from = typed.situation();
    Conversion<R, I> own(turns_, this->cells(), typed, position.actor(), stop);
    Conversion<R, I> enemy(turns_, this->cells(), typed, opponent(position.actor()), stop);
    const int left = turns_.quiet_limit() - from.quiet_turns - 1;
    std::vector<Appraisal> appraisals;
    for (const Action action : position.actions()) {
      Appraisal best{action, Worth::exactly(-1)};
      turns_.any_after(from.state, action, from.quiet_turns < 0, [&](const Arrival& arrival) {
        const Appraisal found{action, worth_of(arrival, position.actor(), left, own, enemy),
                              distance_of(arrival)};
        if (std::pair(found.worth, -found.distance) > std::pair(best.worth, -best.distance)) {
          best = found;
        }
        return false;
      });
      appraisals.push_back(best);
    }
    return appraisals;
  }

  std::optional<float> expectation(const State& state, Seat seat) const override {
    if (const Outcome end = turns_.outcome(state); end.over()) {
      return eval::expectations_of(end, this->rules().seats())[seat];
    }
    const Number number = this->index().number_of(state);
    if (number == no_number) return std::nullopt;
    const Verdict verdict = this->cells()[number];
    if (verdict.is_open() && scores_stalls_) return std::nullopt;
    if (!verdict.is_decided()) return 0.5F;
    return verdict.actor_wins() == (this->rules().actor(state) == seat) ? 1.F : 0.F;
  }

 private:
  /// A family may score the stalls of only some of its games: those that keep a score.
  static bool scores_stalls(const GameOf<R>& game) {
    return ScoresStalls<R> && !game.score(game.rules().start()).empty();
  }

  void solve_slice(Verdict* cells, Number first, Number end, Headway& headway) const override {
    Retrograde<R, I>(turns_, cells, first, end, headway).solve();
  }

  void check_cell(const State& state, Verdict cell, Census& census) const override {
    if (cell != follows_from_successors(state)) ++census.faults;
    if (!cell.is_decided()) return;
    ++(cell.actor_wins() ? census.wins : census.losses);
    census.longest_distance = std::max(census.longest_distance, cell.distance());
  }

  /// By the definition, which is not how the solver goes about it.
  Verdict follows_from_successors(const State& state) const {
    if (const Verdict last = turns_.final_verdict(state); !last.is_open()) return last;
    constexpr int never = Verdict::longest + 1;
    const Seat actor = this->rules().actor(state);
    int soonest_win = never;
    int latest_loss = 0;
    turns_.any(state, false, [&](const Arrival& arrival) {
      const auto [winner, distance] = fate_of(arrival);
      if (winner == actor) soonest_win = std::min(soonest_win, distance);
      latest_loss = std::max(latest_loss, winner == opponent(actor) ? distance : never);
      return soonest_win == 1;
    });
    const int distance = std::min(soonest_win, latest_loss);
    if (distance > turns_.quiet_limit()) return {};
    return Verdict::decided(soonest_win != never, distance);
  }

  /// Who wins after a turn, if either does, and at what distance from before it.
  std::pair<Seat, int> fate_of(const Arrival& arrival) const {
    const Seat actor = this->rules().actor(arrival.state);
    const Verdict verdict = verdict_of(arrival);
    if (!verdict.is_decided()) return {no_seat, 0};
    return {verdict.actor_wins() ? actor : opponent(actor),
            arrival.progress ? 1 : verdict.distance() + 1};
  }

  Verdict verdict_of(const Arrival& arrival) const {
    return arrival.end.over() ? turns_.final_verdict(arrival.state)
                              : this->cells()[turns_.number_of(arrival.state)];
  }

  int distance_of(const Arrival& arrival) const {
    return verdict_of(arrival).distance() == 0 ? 0 : fate_of(arrival).second;
  }

  Worth worth_of(const Arrival& arrival, Seat seat, int left, Conversion<R, I>& own,
                 Conversion<R, I>& enemy) const {
    if (own.stands(arrival, left)) return Worth::exactly(1);
    if (enemy.stands(arrival, left)) return Worth::exactly(0);
    if (verdict_of(arrival) == Verdict::closed()) return Worth::exactly(0.5F);
    if (scores_stalls_) return {};
    const Seat winner = fate_of(arrival).first;
    return {winner == opponent(seat) && enemy.gave_up() ? 0 : 0.5F,
            winner == seat && own.gave_up() ? 1 : 0.5F};
  }

  Turns<R, I> turns_{this->rules(), this->index()};
  bool scores_stalls_;
};

}  // namespace jeux::ai::tablebase
