#pragma once

// How a game describes itself to the front ends. A std::string here is already in the user's
// language; a `const char*` is English marked with `msgid`.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/board/bits.hpp"

namespace jeux {

enum class Colour : std::uint8_t { White, Black, Red, Blue, Neutral };

/// A piece's role. A `Disc` turns over, and a `Pawn` runs a race.
enum class Figure : std::uint8_t {
  Man,
  Seed,
  Disc,
  Pawn,
  Soldier,
  Goat,
  Hunter,
  King,
  Captain,
  General,
  Tiger,
  Hare
};

/// Whether it stands out from the men.
constexpr bool is_chief(Figure figure) {
  return figure >= Figure::King;
}

/// One piece, or several alike on one point.
struct Piece {
  Colour colour = Colour::Neutral;
  Figure figure = Figure::Man;
  /// In the singular: "soldier", "goat".
  const char* name = nullptr;
  int count = 1;

  friend bool operator==(const Piece& left, const Piece& right) {
    return left.colour == right.colour && left.figure == right.figure && left.count == right.count;
  }
};

/// A number kept for a seat, such as its pieces in hand.
struct Tally {
  Seat seat;
  const char* label;
  int count;
};

/// The sticks, shells or dice as they lie.
struct Throw {
  enum class Kind : std::uint8_t { Sticks, Cowries, Dice };
  Kind kind;
  /// The pips of each die; for a stick or a shell, 1 if the side that counts is up and else 0.
  std::vector<int> faces;
  /// What sticks or shells are worth.
  int value = 0;
};

/// A position as one viewer may see it.
struct Scene {
  explicit Scene(int point_count = 0) : points(point_count) {}

  /// What stands on each point, from the bottom up.
  std::vector<std::vector<Piece>> points;
  /// Points that are out of play for now.
  std::vector<Point> closed;
  /// Points that deserve the player's eye, such as the squares that the dice suit.
  std::vector<Point> highlighted;
  std::vector<Tally> tallies;
  std::optional<Throw> thrown;
  /// The viewer's own cards, by rank.
  std::vector<std::string> hand;
  /// What each of those cards does: "moves a piece back 4".
  std::vector<std::string> hand_meanings;
  /// Takes the place of the position's prompt, when that would tell others of the viewer's cards.
  std::string own_prompt;
  /// Short facts that hold for now, such as "Round 2 of 10".
  std::vector<std::string> notes;

  template <Bitboard Bits>
  void put(Bits set, const Piece& piece) {
    for (const Point point : Points(set)) points[point].push_back(piece);
  }
};

/// What a person picks, with the cursor or the mouse, to play an action: points, then a button.
/// A button that follows points is only asked for when the points leave a choice.
struct Gesture {
  std::vector<Point> points;
  std::string button;
  /// The card of the hand that the action plays, gives or drops.
  std::string card;
  /// The dice, by their pips, that are set aside before the button is pressed.
  std::optional<std::vector<int>> kept_dice;
};

/// An input that is no legal action, for the game to say which rule refuses it.
struct Attempt {
  /// The points picked or named. One point alone may be the start of a move.
  std::vector<Point> points;
  /// The rest of what was typed, in lower case: "x" in "xd7", "pass", "=30" in "A=30".
  std::string word;
};

/// An action in words.
struct Report {
  /// Without the seat's name: "e3 to h3, taking h4".
  std::string words;
  /// Announcements, and lawful events that may surprise: a sentence each.
  std::vector<std::string> notices;
  /// Where pieces were taken or turned over.
  std::vector<Point> taken;
  /// What else it gains for its seat, in the infinitive: "close a mill at g1".
  std::string feat = {};
  /// What it costs its seat, in the same form.
  std::string setback = {};
};

/// A moment in the course of an action, such as one seed dropped.
struct Frame {
  Scene scene;
  Point focus = no_point;
};

}  // namespace jeux
