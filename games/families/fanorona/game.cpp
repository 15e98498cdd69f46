#include "games/families/fanorona/game.hpp"

#include "games/notation/jump_commentary.hpp"

namespace jeux::fanorona {
namespace {

/// What the suffix of a typed move asks for.
Blow blow_named(std::string_view word) {
  if (word == "a") return Approach;
  return word == "w" ? Withdrawal : Plain;
}

}  // namespace

std::string FanoronaGame::token(Action action) const {
  constexpr std::array suffixes{"", "A", "W"};
  return Game::token(action) + suffixes[action.detail()];
}

Scene FanoronaGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    scene.put(state.pieces[seat], man_of(seat));
    scene.tallies.push_back(
        {seat, msgid("taken"), Rules::army - count(state.pieces[opponent(seat)])});
  }
  scene.closed = points_in(state.visited);
  return scene;
}

void FanoronaGame::encode(PositionCodec& codec, State& state) const {
  codec.pieces("WB", state.pieces[0], state.pieces[1]);
  codec.seat(state.actor);
  codec.point(msgid("the capturing piece"), state.chain);
  codec.point(msgid("the point that it has just left"), state.previous);
  codec.point_set(msgid("the points that it has left in this turn"), state.visited);
  const Bits64 occupied = state.own() | state.enemy();
  const int most = std::max(count(state.own()), count(state.enemy()));
  codec.limit_pieces(most, Rules::army);
  codec.require(most > rules().settings().beaten_at, msgid("both sides cannot have lost"));
  if (state.chain == no_point) {
    return codec.require(state.previous == no_point && state.visited == 0,
                         msgid("only a capturing piece leaves a trail"));
  }
  codec.require(contains(state.own(), state.chain),
                msgid("the capturing piece must belong to the seat to move"));
  const Bits64 last_steps = state.visited & rules().geometry().neighbours(state.chain);
  codec.require(state.previous != no_point && contains(last_steps, state.previous) &&
                    (state.visited & occupied) == 0,
                msgid("a trail is made of empty points, and ends next to the capturing piece"));
  codec.require(rules().goes_on(state), msgid("the capturing piece has nothing more to take"));
}

std::string FanoronaGame::refusal(const State& state, const Attempt& attempt) const {
  const Blow blow = attempt.points.size() == 2 ? blow_named(attempt.word) : Plain;
  const Attempt bare = blow == Plain ? attempt : Attempt{attempt.points};
  if (std::string common = common_refusal(state, bare); !common.empty()) return common;
  const std::vector<Action> actions = legal(state);
  const Point from = attempt.points.front();
  if (attempt.points.size() == 1 && state.chain == no_point && actions.front().detail() != Plain &&
      std::ranges::count(actions, from, &Action::from) == 0) {
    return capture_due_refusal(*this, actions);
  }
  if (std::string why = picking_refusal(*this, actions, state.chain, bare); !why.empty())
    return why;
  return step_refusal(state, from, attempt.points.back(), blow);
}

std::string FanoronaGame::step_refusal(const State& state, Point from, Point to, Blow blow) const {
  const Geometry& geometry = rules().geometry();
  if (!contains(geometry.aligned(from), to)) return jump_refusal(board(), from, to, 0, 0);
  if (!contains(geometry.neighbours(from), to)) return tr("a piece goes only to the next point");
  if (contains(state.visited, to)) {
    return tr("the piece has already stood on {} in this turn", board().name(to));
  }
  if (state.chain != no_point && contains(geometry.beyond(state.previous, from), to)) {
    return tr("a chain must change direction at each step");
  }
  std::vector<Action> ways = legal(state);
  std::erase_if(ways, [&](Action way) { return way.from() != from || way.to() != to; });
  if (ways.empty()) {
    return state.chain == no_point ? capture_due_refusal(*this, legal(state))
                                   : chain_step_refusal();
  }
  const std::string tokens = some_tokens(*this, ways);
  if (blow == Plain) return tr("a capture ends in A for approach or W for withdrawal: {}", tokens);
  if (rules().victims(state, from, to, blow) == 0) {
    return tr("that step takes nothing in that way: play {}", tokens);
  }
  return tr("a step that can capture both ways takes the longer line: play {}", tokens);
}

std::string FanoronaGame::prompt(const State& state) const {
  if (state.chain != no_point) return chain_prompt(board(), state.chain, true);
  const std::vector<Action> actions = legal(state);
  return !actions.empty() && actions.front().detail() != Plain ? tr("you must capture") : "";
}

Gesture FanoronaGame::gesture(const State& state, Action action) const {
  Gesture gesture = ordinary_gesture(action);
  if (action.detail() == Plain) return gesture;
  const std::string taken = point_names(
      board(), points_in(rules().victims(state, action.from(), action.to(), action.detail())));
  gesture.button =
      action.detail() == Approach ? tr("approach ({})", taken) : tr("withdrawal ({})", taken);
  return gesture;
}

Report FanoronaGame::report(const State& before, Action action, const State& after,
                            Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (action.detail() == Plain) return report;
  const bool approaches = action.detail() == Approach;
  report.words =
      approaches ? tr("{} by approach", report.words) : tr("{} by withdrawal", report.words);
  const Blow other = approaches ? Withdrawal : Approach;
  if (rules().victims(before, action.from(), action.to(), other) != 0 &&
      std::ranges::count(legal(before), Action::move(action.from(), action.to(), other)) == 0) {
    report.notices.push_back(tr("That step could capture both ways, so it took the longer line."));
  }
  return report;
}

}  // namespace jeux::fanorona
