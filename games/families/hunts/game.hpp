#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/hunts/rules.hpp"

namespace jeux::hunts {

/// One of the two sides. The words are marked with `msgid`.
struct Side {
  const char* seat;
  const char* piece;
  Colour colour;
  Figure figure;
  /// Stands for a piece in the text of a position.
  char letter;

  Piece pieces(int count = 1) const { return {colour, figure, piece, count}; }
};

struct Cast {
  Side chiefs;
  Side men;
};

class HuntGame final : public GameOf<Rules> {
 public:
  HuntGame(const Selection& selection, const Board& board, Look look, const Cast& cast,
           const Settings& settings);

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  std::string prompt(const State& state) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;

 private:
  const Settings& settings() const { return rules().settings(); }
  const Terrain& terrain() const { return rules().terrain(); }
  void encode_pieces(PositionCodec& codec, State& state) const;
  void check_pieces(const PositionCodec& codec, const State& state) const;
  void check_turn(const PositionCodec& codec, const State& state) const;
  std::string mans_refusal(Point from, Point to) const;
  std::string chiefs_refusal(const State& state, Point from, Point to) const;
  std::string notice(const State& before, Action action, const State& after) const;

  Cast cast_;
};

}  // namespace jeux::hunts
