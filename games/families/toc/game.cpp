#include "games/families/toc/game.hpp"

#include "games/notation/wording.hpp"

#include <algorithm>

namespace jeux::toc {
namespace {

std::string use_prompt(const State& state) {
  switch (state.card) {
    case Four: return tr("move a piece back 4");
    case Five: return tr("move another colour's piece 5");
    case Seven:
      return trn("split the 7: {} step left", "split the 7: {} steps left", state.steps_left);
    case Jack: return tr("swap your piece with another");
    default:
      return can_enter(state.card) ? tr("enter a piece, or move one {}", steps_of(state.card))
                                   : tr("move a piece {}", steps_of(state.card));
  }
}

std::string meaning_of(Rank card) {
  switch (card) {
    case Ace: return tr("enters, or moves {}", steps_of(card));
    case Four: return tr("moves back 4");
    case Five: return tr("moves another colour 5");
    case Seven: return tr("shares 7 steps among your team");
    case Jack: return tr("swaps your piece with another");
    case King: return tr("enters, or moves 13, taking all it passes");
    case Joker: return tr("enters, or moves 18; earns a play");
    case Hidden: return tr("is face down");
    default: return tr("moves {}", steps_of(card));
  }
}

}  // namespace

std::string rank_name(Rank rank) {
  return std::string(rank_names[rank]);
}

std::string card_name(Rank rank) {
  return shown_rank(rank_names[rank]);
}

Rank rank_named(std::string_view name) {
  return static_cast<Rank>(std::find(rank_names.begin(), rank_names.end() - 1, name) -
                           rank_names.begin());
}

Words hand_of(const State& state, Seat seat) {
  Words names;
  for (const Point rank : Points(state.hands[seat].ranks())) {
    names.insert(names.end(), state.hands[seat][rank], rank_name(static_cast<Rank>(rank)));
  }
  names.insert(names.end(), state.hidden[seat], rank_name(Hidden));
  return names;
}

std::string TocGame::token(Action action) const {
  switch (action.kind()) {
    case Action::Chance: return "@" + rank_name(rank_of(action));
    case Give: return "give-" + rank_name(rank_of(action));
    case Drop: return "drop-" + rank_name(rank_of(action));
    case Play: return rank_name(rank_of(action));
    case Enter: return "in-" + board().name(action.to());
    case Swap: return board().name(action.from()) + "=" + board().name(action.to());
    case Again: return "again";
    default: return GameOf::token(action);
  }
}

std::optional<Action> TocGame::unlisted(const State& state, std::string_view token) const {
  if (token == "@?" && Rules::actor(state) == chance_seat) return Action::chance(Hidden);
  if (token == "give-?" && state.phase == Phase::Gift) return card_action(Give, Hidden);
  return std::nullopt;
}

Scene TocGame::scene(const State& state, Seat viewer) const {
  Scene scene(board().size());
  for (Seat seat = 0; seat < toc::seat_count; ++seat) {
    scene.put(state.pieces.of[seat], pawn_of(seat));
    const int waiting = state.pieces.waiting(seat);
    if (waiting > 0) scene.points[base_of(seat)].push_back(pawn_of(seat, waiting));
    scene.tallies.push_back({seat, msgid("card[|s]"), state.held(seat)});
    if (state.extra_plays[seat] > 0) {
      scene.tallies.push_back({seat, msgid("extra play[|s]"), state.extra_plays[seat]});
    }
  }
  if (viewer != no_seat) scene.hand = hand_of(state, viewer == every_seat ? state.seat : viewer);
  for (std::string& card : scene.hand) {
    scene.hand_meanings.push_back(meaning_of(rank_named(card)));
    card = shown_rank(card);
  }
  if (viewer == state.seat && state.phase == Phase::Card &&
      std::ranges::count(legal(state), Play, &Action::kind) == 0) {
    scene.own_prompt = tr("no card has a use, so you must drop one");
  }
  scene.notes = {tr("Dealer: {}", seat_name(state.dealer())), tr("Stock: {}", state.stock_size())};
  if (state.card != NoCard) scene.notes.push_back(tr("Card played: {}", card_name(state.card)));
  return scene;
}

/// Anyone may read it, so it does not say whether the hand has a card to play.
std::string TocGame::prompt(const State& state) const {
  switch (state.phase) {
    case Phase::Gift: return tr("give a card to {}", seat_name(partner_of(state.seat)));
    case Phase::Card: return tr("choose a card");
    case Phase::Use: return use_prompt(state);
    case Phase::Extra: return tr("play again now, or stop and save it");
    default: return {};
  }
}

Gesture TocGame::gesture(const State& /*state*/, Action action) const {
  switch (action.kind()) {
    case Action::Chance: return {.button = card_name(rank_of(action))};
    case Give:
    case Drop:
    case Play: return {.card = card_name(rank_of(action))};
    case Enter:
    case Swap: return {.points = {action.from(), action.to()}};
    case Again: return {.button = tr("play again")};
    default: return ordinary_gesture(action);
  }
}

}  // namespace jeux::toc
