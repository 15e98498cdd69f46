#pragma once

#include <cmath>

#include "ai/tablebase/indexed_tablebase.hpp"
#include "ai/tablebase/odds_graph.hpp"

namespace jeux::ai::tablebase {

/// The table of a two-seat game where one action follows each throw, and someone always wins in the
/// end: wherever a throw is due, the probability that the thrower does.
template <GameRules R, IndexOf<R> I>
class OddsTablebase final : public IndexedTablebase<R, I, float> {
  using Base = IndexedTablebase<R, I, float>;
  static_assert(!CanStall<R>, "with a limit, the odds would depend on the history");

 public:
  using State = typename R::State;
  using Base::Base;

  bool covers(const Position& position) const override {
    const State& state = Base::typed(position).situation().state;
    if (position.actor() == chance_seat) return this->index().number_of(state) != no_number;
    return std::ranges::all_of(actions_of(state), [&](Action action) {
      const Sequel sequel = sequel_of(state, action);
      return sequel.end.over() || sequel.next != no_number;
    });
  }

  std::vector<Appraisal> appraise(const Position& position,
                                  const std::stop_token& /*stop*/) const override {
    const State& state = Base::typed(position).situation().state;
    std::vector<Appraisal> appraisals;
    for (const Action action : position.actions()) {
      appraisals.push_back({action, Worth::exactly(odds_after(state, action)),
                            sequel_of(state, action).end.over() ? 0 : 1});
    }
    return appraisals;
  }

  std::optional<float> expectation(const State& state, Seat seat) const override {
    const Number number = this->index().number_of(state);
    if (number == no_number) return std::nullopt;
    const Seat thrower = this->rules().actor(after(state, actions_of(state)[0]));
    return thrower == seat ? this->cells()[number] : 1 - this->cells()[number];
  }

 private:
  static constexpr float listing_share = 0.2F;
  static constexpr float tolerance = 2e-6F;

  struct Sequel {
    Outcome end;
    Number next;
    bool hands_over;
  };

  typename R::Actions actions_of(const State& state) const {
    typename R::Actions actions;
    this->rules().generate(state, actions);
    return actions;
  }

  State after(State state, Action action) const {
    this->rules().play(state, action);
    return state;
  }

  Sequel sequel_of(State state, Action action) const {
    const bool hands_over = this->rules().play(state, action).ends_turn;
    const Outcome end = this->rules().outcome(state);
    return {end, end.over() ? no_number : this->index().number_of(state), hands_over};
  }

  float odds_after(const State& state, Action action) const {
    const auto [end, next, hands_over] = sequel_of(state, action);
    if (end.over()) return end.won_by(this->rules().actor(state)) ? 1 : 0;
    return hands_over ? 1 - this->cells()[next] : this->cells()[next];
  }

  void solve_slice(float* cells, Number first, Number end, Headway& headway) const override {
    OddsGraph graph(cells, first, end);
    for (Number number = first; number < end; ++number) {
      headway.step(number - first, end - first, listing_share);
      const State state = this->index().state_at(number);
      if (!this->rules().outcome(state).over()) list_throws(state, graph);
      graph.end_position();
    }
    graph.solve(headway, listing_share);
  }

  void list_throws(const State& state, OddsGraph& graph) const {
    for (const Action outcome : actions_of(state)) {
      const State thrown = after(state, outcome);
      for (const Action action : actions_of(thrown)) {
        if (const auto [end, next, hands_over] = sequel_of(thrown, action); end.over()) {
          graph.add_end(end.won_by(this->rules().actor(thrown)));
        } else {
          graph.add_action(next, hands_over);
        }
      }
      graph.end_throw(this->rules().weight(state, outcome));
    }
  }

  void check_cell(const State& state, float cell, Census& census) const override {
    if (this->rules().outcome(state).over()) return;
    double sum = 0;
    int total = 0;
    for (const Action outcome : actions_of(state)) {
      const State thrown = after(state, outcome);
      float best = 0;
      for (const Action action : actions_of(thrown))
        best = std::max(best, odds_after(thrown, action));
      sum += static_cast<double>(best) * this->rules().weight(state, outcome);
      total += this->rules().weight(state, outcome);
    }
    const bool follows = std::abs(sum / total - cell) <= tolerance;
    if (!follows) ++census.faults;
  }
};

}  // namespace jeux::ai::tablebase
