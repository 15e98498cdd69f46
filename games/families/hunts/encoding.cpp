// A position's fields: the board, the seat to move, and those that the settings call for.

#include "games/families/hunts/game.hpp"

namespace jeux::hunts {

void HuntGame::encode(PositionCodec& codec, State& state) const {
  encode_pieces(codec, state);
  codec.seat(state.actor);
  const Capture capture = settings().capture;
  if (settings().in_hand > 0)
    codec.number(msgid("pieces in hand"), state.in_hand, settings().in_hand);
  if (capture != Capture::Jump && capture != Capture::AllPairs) {
    codec.point(msgid("the capturing piece"), state.chain);
  }
  if (capture == Capture::HuffedChain) {
    codec.point_set(msgid("the pieces that may be huffed"), state.offenders);
  }
  if (terrain().summit != 0) codec.number(msgid("flights made"), state.flown, 1);
  check_pieces(codec, state);
  check_turn(codec, state);
}

/// A pile is written as its height.
void HuntGame::encode_pieces(PositionCodec& codec, State& state) const {
  std::string symbols(board().size(), '.');
  for (const Point point : Points(state.chiefs)) symbols[point] = cast_.chiefs.letter;
  for (const Point point : Points(state.men)) {
    const int buried = terrain().buried_at(state, point);
    symbols[point] = buried == 0 ? cast_.men.letter : static_cast<char>('1' + buried);
  }
  codec.symbols(symbols, std::string{cast_.chiefs.letter, cast_.men.letter} +
                             (terrain().piles != 0 ? "2345" : ""));
  std::vector<Piece> pieces{cast_.chiefs.pieces()};
  for (int men = 1; men <= (terrain().piles != 0 ? 5 : 1); ++men)
    pieces.push_back(cast_.men.pieces(men));
  codec.shows(std::move(pieces));
  if (!codec.reading()) return;
  state.chiefs = state.men = 0;
  state.buried = {};
  for (int point = 0; point < board().size(); ++point) {
    const char symbol = symbols[point];
    if (symbol == '.') continue;
    (symbol == cast_.chiefs.letter ? state.chiefs : state.men) |= bit<Bits64>(point);
    if (symbol == cast_.chiefs.letter || symbol == cast_.men.letter) continue;
    codec.require(contains(terrain().piles, point), msgid("a pile stands only where it started"));
    state.buried[terrain().pile_index(point)] = symbol - '1';
  }
}

void HuntGame::check_pieces(const PositionCodec& codec, const State& state) const {
  const State start = rules().start();
  const int chiefs = terrain().chiefs_left(state);
  codec.limit_pieces(chiefs, terrain().chiefs_left(start));
  codec.limit_pieces(terrain().men_left(state), terrain().men_left(start));
  codec.require(
      chiefs == terrain().chiefs_left(start) || settings().capture == Capture::HuffedChain,
      msgid("a piece that cannot be taken is missing"));
  codec.require((state.men & terrain().sanctuary) == 0, msgid("no rebel may enter the sanctuary"));
}

void HuntGame::check_turn(const PositionCodec& codec, const State& state) const {
  const bool chiefs_act = rules().chiefs_act(state);
  if (terrain().fortress != 0 && state.in_hand > 0) {
    codec.require(chiefs_act && state.chain == no_point,
                  msgid("both officers are put down before anything else"));
  }
  codec.require((state.offenders & ~(chiefs_act ? 0 : state.chiefs)) == 0,
                msgid("only a piece of the side that has just moved can be huffed"));
  if (state.chain == no_point) return;
  codec.require(chiefs_act && contains(state.chiefs, state.chain),
                msgid("the capturing piece must belong to the seat to move"));
  if (rules().flies(state)) {
    codec.require(state.flown == 0, msgid("the general flies only once"));
  } else if (rules().chooses_pair(state)) {
    codec.require(count(terrain().geometry.flankers(state.chain, state.men)) > 2,
                  msgid("the general has no pairs to choose from"));
  } else {
    codec.require(terrain().landings(state, state.chain) != 0,
                  msgid("the capturing piece has nothing more to take"));
  }
}

}  // namespace jeux::hunts
