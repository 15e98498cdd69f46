// A position's fields: the board, the seat to move, and those that the settings call for.

#include "games/families/leaps/game.hpp"

namespace jeux::leaps {

void LeapGame::encode(PositionCodec& codec, State& state) const {
  encode_pieces(codec, state);
  codec.seat(state.actor);
  if (settings().in_hand > 0) {
    codec.numbers(msgid("pieces in hand"), state.in_hand, settings().in_hand);
  }
  if (settings().chains || settings().second_capture) {
    codec.point(msgid("the capturing piece"), state.chain);
  }
  if (settings().second_capture) codec.number(msgid("second capture due"), state.removing, 1);
  if (settings().huff) codec.point_set(msgid("the pieces that may be huffed"), state.offenders);
  const int most = std::max(state.army(0), state.army(1));
  codec.limit_pieces(most, rules().start().army(0));
  codec.require(most > settings().beaten_at, msgid("both sides cannot have lost"));
  check_turn(codec, state);
}

void LeapGame::encode_pieces(PositionCodec& codec, State& state) const {
  if (rules().crowns(0) == 0) return codec.pieces("WB", state.pieces[0], state.pieces[1]);
  std::array<Bits64, 2> kings{state.pieces[0] & state.kings, state.pieces[1] & state.kings};
  std::array<Bits64, 2> men{state.pieces[0] ^ kings[0], state.pieces[1] ^ kings[1]};
  codec.pieces("WBKQ", men[0], men[1], kings[0], kings[1]);
  codec.shows({man_of(0), man_of(1), king_of(0), king_of(1)});
  state.pieces = {men[0] | kings[0], men[1] | kings[1]};
  state.kings = kings[0] | kings[1];
}

void LeapGame::check_turn(const PositionCodec& codec, const State& state) const {
  const bool in_chain = state.chain != no_point;
  const Bits64 chain = in_chain ? bit<Bits64>(state.chain) : 0;
  codec.require((chain & ~state.own()) == 0,
                msgid("the capturing piece must belong to the seat to move"));
  if (state.removing != 0) {
    codec.require(in_chain && state.enemy() != 0,
                  msgid("a second capture needs a piece that has jumped and a piece to take"));
  } else if (in_chain) {
    codec.require(settings().chains && rules().movement().goes_on(state),
                  msgid("the capturing piece has nothing more to take"));
  }
  codec.require((state.offenders & ~(in_chain ? state.own() : state.enemy())) == 0,
                msgid("only a piece of the side that has just moved can be huffed"));
  const Bits64 arrived =
      (state.pieces[0] & rules().crowns(0)) | (state.pieces[1] & rules().crowns(1));
  codec.require((arrived & ~(chain | state.kings)) == 0,
                msgid("a piece that has reached its goal must be crowned"));
}

}  // namespace jeux::leaps
