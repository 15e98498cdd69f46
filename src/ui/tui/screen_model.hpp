#pragma once

// The screen of a game or of its review: a board, a panel beside or below it, and a few lines.

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "src/session/narration.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/spots.hpp"

namespace jeux::ui::tui {

struct Marks {
  std::optional<Spot> cursor;
  std::vector<Spot> picked;
  /// Where a move may end, and what may be picked.
  std::vector<Spot> targets;
  std::vector<Point> moved;
  std::vector<Point> taken;
};

struct Remark {
  std::string text;
  render::Ink ink = render::Ink::Text;
  /// Whether it may be left out when room is short.
  bool minor = false;
};

struct ScreenModel {
  const Game* game;
  Scene scene;
  Marks marks;
  bool turned = false;
  render::Style style;

  Words players;
  /// Whose turn it is, or `no_seat`.
  Seat turn = no_seat;
  std::span<const session::Turn> turns;

  /// More for the panel, drawn at the width given.
  std::function<render::Canvas(int)> inset;

  std::vector<Remark> remarks;
  Remark prompt;
  Words buttons;
  /// While something is being typed, it takes the place of the hints.
  std::optional<std::string> typed;
  std::vector<KeyHint> hints;
  /// A notice in a box, over the middle of the screen.
  Words cover;
};

/// Also says where the spots have come to lie.
Picture draw_screen(const ScreenModel& model, Cell window, SpotMap& spots);

/// The points that the last turn went through, and those where it took pieces.
void mark_last_turn(Marks& marks, const Position& position, Seat viewer);

}  // namespace jeux::ui::tui
