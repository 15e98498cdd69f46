// Which rule refuses an attempt.

#include "games/families/leaps/game.hpp"
#include "games/notation/jump_commentary.hpp"

namespace jeux::leaps {

std::string LeapGame::refusal(const State& state, const Attempt& attempt) const {
  const std::vector<Action> actions = legal(state);
  if (attempt.word == "stop" && state.chain != no_point && state.removing == 0) {
    return capture_due_refusal(*this, actions);
  }
  if (settings().over_friends && attempt.points.size() == 2 && attempt.word.empty() &&
      contains(state.own(), attempt.points[0]) && contains(state.enemy(), attempt.points[1])) {
    return tr("to capture, jump over one of your own pieces onto the enemy just behind it");
  }
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Point from = attempt.points.front();
  if (contains(state.enemy(), from)) return huff_refusal(board(), state.offenders);
  const bool can_move = std::ranges::count(actions, from, &Action::from) > 0;
  if (attempt.points.size() == 1 && !can_move && state.chain == no_point &&
      rules().captures_are_forced() && rules().gain(state, actions.front()) > 0) {
    return capture_due_refusal(*this, actions);
  }
  if (std::string why = picking_refusal(*this, actions, state.chain, attempt); !why.empty()) {
    return why;
  }
  if (std::string why = path_refusal(state, from, attempt.points.back()); !why.empty()) return why;
  return duty_refusal(state, Action::move(from, attempt.points.back()));
}

std::string LeapGame::path_refusal(const State& state, Point from, Point to) const {
  const Geometry& geometry = rules().movement().geometry();
  const Bits64 passed = geometry.between(from, to);
  if (!contains(geometry.aligned(from), to) &&
      (settings().in_hand > 0 || settings().over_friends)) {
    return tr("a piece moves along its row or its column");
  }
  if (settings().over_friends) {
    return tr("a piece that does not capture goes only to the next point");
  }
  if (!state.is_king(from) || passed == 0) {
    return jump_refusal(board(), from, to, state.own(), state.enemy());
  }
  if (const Bits64 friends = passed & state.own(); friends != 0) {
    return tr("the piece on {} is in the way", board().name(lowest(friends)));
  }
  return count(passed & state.enemy()) > 1 ? tr("a crowned piece jumps one enemy at a time") : "";
}

/// For a move that the lines allow.
std::string LeapGame::duty_refusal(const State& state, Action move) const {
  const Movement& movement = rules().movement();
  const bool jumps = movement.victim(state, move) != 0;
  const Strides& strides =
      jumps ? movement.jumps_of(state, state.actor) : movement.steps_of(state, state.actor);
  const Bits64 first_point = jumps ? movement.victim(state, move) : bit<Bits64>(move.to());
  if (!state.is_king(move.from()) && (strides.ways_from(move.from()) & first_point) == 0) {
    return jumps ? tr("no piece may jump backward once five pieces are taken")
                 : tr("no piece may step backward once five pieces are taken");
  }
  const std::vector<Action> actions = legal(state);
  if (!jumps) {
    return state.chain == no_point ? capture_due_refusal(*this, actions) : chain_step_refusal();
  }
  return tr("you must take as many as you can, {} and not {}: play {}",
            movement.chain_length(state, actions.front()), movement.chain_length(state, move),
            some_tokens(*this, actions));
}

}  // namespace jeux::leaps
