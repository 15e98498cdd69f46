#pragma once

// The screen of a game or of its review: a board, a panel beside or below it, and a few lines.

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "src/session/game_client.hpp"
#include "src/session/narration.hpp"
#include "src/ui/render/picture.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/move_list.hpp"

namespace jeux::ui::tui {

struct Marks {
  std::optional<Spot> cursor;
  std::vector<Spot> picked;
  /// Where a move may end, and what may be picked.
  std::vector<Spot> targets;
  /// Those that only a board has: the last move, ways and flights.
  render::Marks board;
};

struct Remark {
  std::string text;
  render::Ink ink = render::Ink::Text;
  /// Whether it may be left out when room is short.
  bool minor = false;
  /// Whether it has its rows to itself, as an error or a hint does.
  bool apart = false;

  static Remark alone(std::string text, render::Ink ink) {
    return {std::move(text), ink, false, true};
  }
};

/// A few characters over a point of the board.
struct Label {
  enum class Tone : std::uint8_t { Best, Fair, Poor, Bad };

  Point point;
  std::string text;
  Tone tone;
};

/// Draws a part of the panel in the room given, and says where its spots lie.
using Inset = std::function<render::Canvas(Cell room, SpotMap& spots)>;

struct ScreenModel {
  const Game* game;
  Scene scene;
  Marks marks;
  bool turned = false;
  render::Style style;

  Words players;
  /// Whose turn it is, or `no_seat`.
  Seat turn = no_seat;
  MoveList moves;
  Inset inset;
  std::vector<Label> labels;

  std::vector<Remark> remarks;
  Remark prompt;
  Words buttons;
  /// While something is being typed, it takes the place of the hints.
  std::optional<std::string> typed;
  std::vector<KeyHint> hints;
  /// A notice in a box, over the middle of the screen.
  std::string cover;
  /// Takes the place of the title and of the turns.
  std::optional<session::Task> task;

  controller::Clocks clocks;
  /// By seat, or none.
  Words ratings;
  /// The end of it goes under the turns.
  Words talk;
  /// Whether its last line goes among the remarks, should the panel have no room for it.
  bool fresh_talk = false;
  /// Whether even a small panel gives the aim of the game.
  bool aim_aside = false;
};

/// Also says where the spots have come to lie.
Picture draw_screen(const ScreenModel& model, Cell window, SpotMap& spots);

/// The way of the piece that moved last, and where its turn took pieces.
render::Marks marks_of_last_turn(const Position& position, Seat viewer);

}  // namespace jeux::ui::tui
