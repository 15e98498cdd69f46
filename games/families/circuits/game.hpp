#pragma once

#include "games/families/circuits/rules.hpp"
#include "games/race/race_game.hpp"

namespace jeux::circuits {

class CircuitGame final : public race::RaceGame<Rules> {
 public:
  using RaceGame::RaceGame;

  std::string token(Action action) const override;
  Way way(const State& before, Action action) const override;

 private:
  Scene table(const State& state) const override;
  void encode_pieces(PositionCodec& codec, State& state) const override;
  std::string obstacle(const State& state, Point from) const override;
  Report move_report(const State& before, Action action, const State& after) const override;
  Point base_of(Seat seat) const override { return rules().course(rules().colour_of(seat)).base(); }

  /// Whether each colour has a path of its own over a grid.
  bool spirals() const { return board().column(0) >= 0; }
};

/// Adds a place for each colour to wait, in a column on the right, from the bottom up.
std::vector<Point> add_bases(Board& board, BoardPlan& plan, Vec size,
                             const std::vector<SeatInfo>& colours);
/// The points of a path over a grid where it starts, bends and ends.
Line corners_of(const Board& board, const Route& route);

Entry ashtapada_entry();
Entry sadurangam_entry();
Entry nyout_entry();

}  // namespace jeux::circuits
