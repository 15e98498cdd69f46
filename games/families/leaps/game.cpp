#include "games/families/leaps/game.hpp"

#include "games/notation/jump_commentary.hpp"

namespace jeux::leaps {

Scene LeapGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    const Bits64 kings = state.pieces[seat] & state.kings;
    scene.put(state.pieces[seat] ^ kings, man_of(seat));
    scene.put(kings, king_of(seat));
    if (settings().in_hand > 0)
      scene.tallies.push_back({seat, msgid("in hand"), state.in_hand[seat]});
    scene.tallies.push_back(
        {seat, msgid("taken"), rules().start().army(seat) - state.army(opponent(seat))});
  }
  scene.highlighted = points_in(state.offenders & state.enemy());
  if (rules().movement().retreat_is_banned(state)) scene.notes.push_back(retreat_ban_words());
  return scene;
}

std::string LeapGame::retreat_ban_words() const {
  return settings().retreat_ban == RetreatBan::All ? tr("No going backward")
                                                   : tr("No backward steps");
}

std::string LeapGame::prompt(const State& state) const {
  if (state.removing != 0) return tr("second capture: take any enemy piece");
  if (state.chain != no_point) {
    return chain_prompt(board(), state.chain, !rules().captures_are_forced());
  }
  if (state.offenders != 0) return huff_prompt(board(), state.offenders);
  if (state.in_hand[state.actor] > 0) {
    return state.own() == 0 ? tr("put down a piece") : tr("put down a piece, or move one");
  }
  Rules::Actions captures;
  rules().generate_tactical(state, captures);
  return rules().captures_are_forced() && !captures.empty() ? tr("you must capture") : "";
}

Report LeapGame::report(const State& before, Action action, const State& after, Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (action.kind() == Action::Remove && settings().huff) {
    report.words = huff_words(board(), action.to());
  }
  if (rules().outcome(after).over()) return report;
  const Movement& movement = rules().movement();
  if (movement.retreat_is_banned(after) && !movement.retreat_is_banned(before)) {
    report.notices.push_back(
        settings().retreat_ban == RetreatBan::All
            ? tr("Five pieces are taken: from now on, no piece may step or jump backward.")
            : tr("Five pieces are taken: from now on, a piece may go backward only to capture."));
  }
  if (count(after.pieces[before.actor] & after.kings) > count(before.own() & before.kings)) {
    const Point point = action.kind() == Action::Move ? action.to() : before.chain;
    report.feat = tr("crown a piece on {}", board().name(point));
    report.notices.push_back(tr(
        "The piece on {} is crowned: it now goes any distance along a line.", board().name(point)));
  }
  if (after.chain == no_point && after.offenders != 0) {
    report.notices.push_back(huff_notice(board(), after.offenders));
  }
  return report;
}

}  // namespace jeux::leaps
