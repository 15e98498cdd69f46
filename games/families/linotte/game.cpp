#include "games/families/linotte/game.hpp"

namespace jeux::linotte {

std::string label_name(Label label) {
  // The combinations keep their French names in both languages, and one of those is English.
  constexpr std::array names{"Full", "Quinte", "Carré", msgid("Small"), "Yam", "Sec", "Appel"};
  return label < Full ? std::to_string(label - Ones + 1) : tr(names[label - Full]);
}

std::string LinotteGame::spelled(Dice dice, std::string_view separator) const {
  Words digits;
  for (const int pips : rules().dice()[dice].pips) digits.push_back(std::to_string(pips));
  return join(digits, separator);
}

std::optional<Dice> LinotteGame::read_dice(std::string_view digits) const {
  std::vector<int> pips;
  for (const char digit : digits) pips.push_back(digit - '0');
  return rules().dice().find(pips);
}

std::string LinotteGame::token(Action action) const {
  switch (action.kind()) {
    case Action::Chance: return "@" + spelled(action.value());
    case Keep: return "k" + spelled(action.value());
    case Call: return "appel";
    default: return GameOf::token(action);
  }
}

Scene LinotteGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (Seat seat = 0; seat < static_cast<Seat>(seat_count()); ++seat) {
    scene.put(state.pieces[seat], pawn_of(seat));
    scene.tallies.push_back({seat, msgid("point[|s]"), points_of(state.pieces[seat])});
    scene.tallies.push_back({seat, msgid("in hand"), rules().pieces_left(state, seat)});
  }
  scene.highlighted = points_in(rules().suited_squares(state));
  if (state.dice != 0) scene.thrown = Throw{Throw::Kind::Dice, rules().dice()[state.dice].pips};
  if (state.rolls > 0) scene.notes.push_back(tr("Roll {} of {}", state.rolls, most_rolls));
  if (state.called) scene.notes.push_back(tr("Appel called"));
  if (state.passes >= most_passes - 10) {
    scene.notes.push_back(tr("Passes in a row: {} of {}", state.passes, most_passes));
  }
  return scene;
}

void LinotteGame::encode(PositionCodec& codec, State& state) const {
  auto& [white, black, red] = state.pieces;
  if (seat_count() == 2) {
    codec.pieces("WB", white, black);
  } else {
    codec.pieces("WBR", white, black, red);
  }
  std::vector<Piece> pawns;
  pawns.reserve(seat_count());
  for (int seat = 0; seat < seat_count(); ++seat) pawns.push_back(pawn_of(seat));
  codec.shows(std::move(pawns));
  codec.seat(state.seat, seat_count());
  encode_turn(codec, state);
  int finished = state.passes == most_passes ? 1 : 0;
  for (int seat = 0; seat < seat_count(); ++seat) {
    codec.limit_pieces(count(state.pieces[seat]), rules().pieces_left(Rules::start(), seat));
    finished += rules().pieces_left(state, seat) == 0 || has_five(state.pieces[seat]) ? 1 : 0;
  }
  codec.require(finished <= (state.rolls == 0 ? 1 : 0), msgid("the game would have ended before"));
}

void LinotteGame::encode_turn(PositionCodec& codec, State& state) const {
  codec.number(msgid("the rolls made"), state.rolls, most_rolls);
  std::string digits = state.dice == 0 ? "-" : spelled(state.dice);
  codec.word(msgid("the dice"), digits);
  const std::optional<Dice> dice = read_dice(digits == "-" ? "" : digits);
  codec.require(dice.has_value(), msgid("the dice are up to five digits from 1 to 6, or -"));
  state.dice = *dice;
  codec.number(msgid("the call"), state.called, 1);
  codec.number(msgid("the passes in a row"), state.passes, most_passes);
  codec.require(state.rolls > 0 || (state.dice == 0 && !state.called),
                msgid("a turn opens with no dice kept and no call"));
  codec.require(state.rolls < most_rolls || Rules::actor(state) != chance_seat,
                msgid("a turn has three rolls at most"));
}

std::string LinotteGame::prompt(const State& state) const {
  if (Rules::actor(state) == chance_seat) return {};
  if (Rules::must_keep(state)) return tr("choose the dice to keep for the Appel");
  const bool suits = rules().suited_squares(state) != 0;
  if (state.rolls == most_rolls) return suits ? tr("take a square, or pass") : tr("no move: pass");
  return suits ? tr("take a square, or keep dice and roll") : tr("keep dice and roll the others");
}

Gesture LinotteGame::gesture(const State& /*state*/, Action action) const {
  switch (action.kind()) {
    case Action::Chance: return {.button = spelled(action.value())};
    case Keep:
      return {.button = tr("roll again"), .kept_dice = rules().dice()[action.value()].pips};
    case Call: return {.button = label_name(Appel)};
    default: return ordinary_gesture(action);
  }
}

Report LinotteGame::report(const State& before, Action action, const State& after,
                           Seat /*viewer*/) const {
  const std::string rolled = spelled(after.dice, " ");
  switch (action.kind()) {
    case Action::Chance:
      if (before.dice == 0) return {tr("rolls {}", rolled)};
      return {tr("rolls {}, making {}", spelled(action.value(), " "), rolled)};
    case Keep: return {after.dice == 0 ? tr("keeps no dice") : tr("keeps {}", rolled)};
    case Call:
      return {tr("calls the Appel"), {tr("Appel! Only a major combination counts in this turn.")}};
    case Action::Pass: return {tr("passes")};
    default: break;
  }
  Report report{
      tr("a piece on {} ({})", board().name(action.to()), label_name(square_labels[action.to()]))};
  const int gained = points_of(after.pieces[before.seat]) - points_of(before.pieces[before.seat]);
  if (gained > 0) {
    report.words += trn(", for {} point", ", for {} points", gained);
    report.feat =
        trn("score {} point on {}", "score {} points on {}", gained, board().name(action.to()));
  }
  const Outcome end = rules().outcome(after);
  if (has_five(after.pieces[before.seat]) && !end.won_by(before.seat)) {
    report.notices.push_back(tr("A run of five ends the game, but the points decide it."));
  }
  return report;
}

std::vector<int> LinotteGame::score(const State& state) const {
  std::vector<int> points(seat_count());
  for (int seat = 0; seat < seat_count(); ++seat) points[seat] = points_of(state.pieces[seat]);
  return points;
}

}  // namespace jeux::linotte
