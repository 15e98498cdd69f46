#include "games/families/surakarta/game.hpp"

#include <algorithm>

namespace jeux::surakarta {

Scene SurakartaGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    scene.put(Rules::pieces(state, seat), man_of(seat));
    scene.tallies.push_back(
        {seat, msgid("taken"), Rules::army - count(Rules::pieces(state, opponent(seat)))});
  }
  return scene;
}

void SurakartaGame::encode(PositionCodec& codec, State& state) const {
  std::array pieces{Rules::pieces(state, 0), Rules::pieces(state, 1)};
  Seat actor = Rules::actor(state);
  codec.pieces("WB", pieces[0], pieces[1]);
  codec.seat(actor);
  state = {pieces[actor], pieces[opponent(actor)], actor};
  codec.limit_pieces(std::max(count(state.own), count(state.enemy)), Rules::army);
  codec.require(count(state.enemy) > rules().settings().beaten_at,
                msgid("the side that has just played had already lost"));
}

std::string SurakartaGame::refusal(const State& state, const Attempt& attempt) const {
  const bool attacks = attempt.word.empty() && attempt.points.size() == 2 &&
                       contains(state.own, attempt.points[0]) &&
                       contains(state.enemy, attempt.points[1]);
  if (attacks) return capture_refusal(state, attempt.points[0], attempt.points[1]);
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  if (attempt.points.size() == 2) {
    return tr("a piece steps to a neighbouring point, and only goes further to capture");
  }
  return tr("the piece on {} has nowhere to go", board().name(attempt.points.front()));
}

std::string SurakartaGame::capture_refusal(const State& state, Point from, Point to) const {
  if (point_slots[from] == 0 || point_slots[to] == 0) {
    return tr("a corner is on no circuit: a piece there neither captures nor is captured");
  }
  if (runs_from(from, bit<PointSet>(to)).empty()) {
    return tr("{} and {} are not on the same circuit", board().name(from), board().name(to));
  }
  int most_loops = -1;
  for (const Run& run : runs_from(from, state.own | state.enemy)) {
    if (run.path.back() == to) most_loops = std::max(most_loops, run.loops);
  }
  if (most_loops < 0) return tr("other pieces block every way round to {}", board().name(to));
  return most_loops == 0 ? tr("a capture must go round a loop before it meets its target")
                         : tr("in this variant a capture goes round exactly one loop");
}

Run SurakartaGame::run_of(const State& state, Action capture) const {
  const std::vector<Run> runs = runs_from(capture.from(), state.own | state.enemy);
  return *std::ranges::find_if(runs, [&](const Run& run) {
    return run.path.back() == capture.to() &&
           (rules().settings().one_loop ? run.loops == 1 : run.loops > 0);
  });
}

Report SurakartaGame::report(const State& before, Action action, const State& after,
                             Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (contains(before.enemy, action.to())) {
    report.words =
        tr("{} takes {}, round {}", board().name(action.from()), board().name(action.to()),
           trn("{} loop", "{} loops", run_of(before, action).loops));
  }
  return report;
}

Way SurakartaGame::way(const State& before, Action action) const {
  if (!contains(before.enemy, action.to())) return {{action.from(), action.to()}};
  Line points = run_of(before, action).path;
  points.insert(points.begin(), action.from());
  return {points, true};
}

}  // namespace jeux::surakarta
