// A position of Toc as text: the squares of each colour; the four hands; the cards that are out of
// play; the gifts; the extra plays; the deal; the seat; what is due; and the card being used, with
// the steps left and the pieces moved if it is a 7.

#include <algorithm>

#include "games/families/toc/game.hpp"

namespace jeux::toc {
namespace {

constexpr std::array<std::string_view, 7> phase_names{"deal", "draw", "bonus", "give",
                                                      "play", "use",  "again"};

void encode_ranks(PositionCodec& codec, const char* what, Words& names) {
  std::string field = names.empty() ? "-" : join(names, ",");
  codec.word(what, field);
  if (!codec.reading()) return;
  names = field == "-" ? Words{} : split(field, ",");
  for (const std::string& name : names) {
    codec.require(name == rank_name(rank_named(name)),
                  msgid("cards are written A, 2 to 10, J, Q, K, JK, or ? if hidden"));
  }
}

void encode_pieces(PositionCodec& codec, const Game& game, Pieces& pieces) {
  Squares taken = 0;
  for (Seat colour = 0; colour < seat_count; ++colour) {
    Squares& own = pieces.of[colour];
    codec.point_set(msgid("the pieces"), own);
    codec.shows({game.pawn_of(colour)});
    codec.limit_pieces(count(own), piece_count);
    codec.require((own & ~(track | camp_of(colour))) == 0,
                  msgid("a piece stands on the track or in its own camp"));
    codec.require((own & taken) == 0, msgid("a square holds one piece at most"));
    taken |= own;
  }
}

/// The cards that are in no hand and not in the stock, the one being used among them.
Words spent_cards(const State& state) {
  Words names;
  for (const Point rank : Points(every_rank)) {
    int spent = Cards::pack()[rank] - state.unseen[rank];
    for (const Cards& hand : state.hands) spent -= hand[rank];
    spent -= static_cast<int>(std::ranges::count(state.gifts, rank));
    names.insert(names.end(), spent, rank_name(static_cast<Rank>(rank)));
  }
  return names;
}

/// Reading builds the cards afresh, by taking each from the pack.
void encode_cards(PositionCodec& codec, State& state) {
  State read;
  const auto take = [&](const std::string& name) {
    const Rank rank = rank_named(name);
    codec.require(rank >= Hidden || read.unseen[rank] > 0,
                  msgid("the pack has too few such cards"));
    if (rank < Hidden) read.unseen.remove(rank);
    return rank;
  };
  for (Seat seat = 0; seat < seat_count; ++seat) {
    Words hand = hand_of(state, seat);
    encode_ranks(codec, msgid("a hand"), hand);
    codec.require(std::ssize(hand) <= Cards::pack().size(),
                  msgid("the pack has too few such cards"));
    if (!codec.reading()) continue;
    for (const std::string& name : hand) {
      if (rank_named(name) != NoCard) read.receive(seat, take(name));
    }
  }
  Words spent = spent_cards(state);
  encode_ranks(codec, msgid("the cards played"), spent);
  Words gifts;
  for (const Rank gift : state.gifts) gifts.push_back(rank_name(gift));
  encode_ranks(codec, msgid("the gifts"), gifts);
  if (!codec.reading()) return;
  for (const std::string& name : spent) {
    codec.require(take(name) != Hidden, msgid("a card that has been played is not hidden"));
  }
  codec.require(gifts.size() == seat_count, msgid("each seat has one gift, or - for none"));
  std::ranges::transform(gifts, state.gifts.begin(), take);
  state.hands = read.hands;
  state.hidden = read.hidden;
  state.unseen = read.unseen;
  codec.require(state.stock_size() >= 0, msgid("the pack has too few such cards"));
}

void encode_play(PositionCodec& codec, State& state) {
  std::string phase(phase_names[static_cast<std::size_t>(state.phase)]);
  codec.word(msgid("what is due"), phase);
  codec.offers({phase_names.begin(), phase_names.end()});
  const auto* const named = std::ranges::find(phase_names, phase);
  codec.require(named != phase_names.end(),
                msgid("what is due is deal, give, draw, play, use, bonus or again"));
  state.phase = static_cast<Phase>(named - phase_names.begin());
  if (state.phase != Phase::Use) return;
  Words card{rank_name(state.card)};
  encode_ranks(codec, msgid("the card being used"), card);
  codec.require(card.size() == 1 && rank_named(card[0]) < Hidden, msgid("one card is being used"));
  state.card = rank_named(card[0]);
  if (state.card != Seven) return;
  codec.number(msgid("the steps left"), state.steps_left, steps_of(Seven));
  codec.point_set(msgid("the pieces moved"), state.moved);
}

/// Whether hands, gifts and stock are as they must be for what is due.
bool cards_suit_phase(const State& state) {
  const bool dealing = state.phase == Phase::Deal;
  const bool giving = state.phase == Phase::Gift;
  const Seat first = dealing ? next_seat(state.dealer()) : state.dealer();
  const auto place = [&](Seat seat) { return (seat + seat_count - first) % seat_count; };
  const int round = state.held(state.seat);
  for (Seat seat = 0; seat < seat_count; ++seat) {
    const int served = place(seat) < place(state.seat) ? 1 : 0;
    if ((state.gifts[seat] != NoCard) != (giving && served == 1)) return false;
    if (dealing && state.held(seat) != round + served) return false;
    if (giving && state.held(seat) != hand_size - served) return false;
  }
  switch (state.phase) {
    case Phase::Deal:
      return round < hand_size &&
             state.stock_size() >= (hand_size - round) * seat_count - place(state.seat);
    case Phase::Draw:
    case Phase::JokerDraw: return state.stock_size() > 0;
    case Phase::Extra: return round > 0 && state.extra_plays[state.seat] > 0;
    default: return round > 0 || state.phase == Phase::Use;
  }
}

bool jokers_account_for_extra_plays(const State& state) {
  auto jokers = std::ranges::count(spent_cards(state), rank_name(Joker));
  for (const int plays : state.extra_plays) jokers -= plays;
  return jokers >= (state.card == Joker ? 1 : 0);
}

}  // namespace

void TocGame::encode(PositionCodec& codec, State& state) const {
  encode_pieces(codec, *this, state.pieces);
  codec.require(!rules().has_won(state, 0) || !rules().has_won(state, 1),
                msgid("only one side can have finished"));
  encode_cards(codec, state);
  codec.numbers(msgid("extra plays"), state.extra_plays, Cards::pack()[Joker]);
  codec.number(msgid("the deal"), state.deal, seat_count() * deals_by_a_dealer - 1);
  codec.seat(state.seat, seat_count());
  encode_play(codec, state);
  if (!codec.reading()) return;
  codec.require(cards_suit_phase(state), msgid("the cards do not fit what is due"));
  codec.require(jokers_account_for_extra_plays(state),
                msgid("each extra play comes from a joker that has been played"));
  codec.require(rules().outcome(state).over() || !legal(state).empty(),
                msgid("the card being used has no use"));
}

}  // namespace jeux::toc
