#pragma once

#include <memory>
#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::study {

/// A position that is being set up, in any game: it edits the fields of the position's text. On the
/// way it may be impossible, and the game says why. Whatever throws an Error has changed nothing.
class Editor {
 public:
  /// From the start of the position's turn.
  explicit Editor(const Position& position);

  const Game& game() const { return *game_; }
  Scene scene() const;
  std::string text() const;
  /// Why the position is impossible; empty if it is not.
  std::string fault() const;

  /// A kind of piece that can be put on the board.
  struct Brush {
    Piece piece;
    std::string label;
  };
  const std::vector<Brush>& brushes() const { return brushes_; }
  /// One more, which comes out of its owner's hand or base if it must.
  void put(const Piece& piece, Point point);
  /// As a click does: takes the piece off if it is there, and alone can be.
  void toggle(const Piece& piece, Point point);
  /// One piece, or one seed.
  void take(Point point);
  void empty(Point point);
  void set_count(const Piece& piece, Point point, int count);
  /// The board, and the hands.
  void clear();

  /// What a position holds besides the board.
  struct Setting {
    std::string label;
    std::string value;
    std::size_t field;
    /// Which of the field's numbers it is, if it is one of several.
    std::optional<std::size_t> slot;
  };
  std::vector<Setting> settings() const;
  void set(const Setting& setting, const std::string& value);
  /// To the next number or choice, or to the one before.
  void nudge(const Setting& setting, int by);
  Seat turn() const;
  void set_turn(Seat seat);

 private:
  std::vector<Piece> pile_on(Point point) const;
  bool add(Field& field, const Piece& piece, Point point) const;
  void show_on_top(Point point, std::optional<Colour> colour);
  void make_up_for(const Piece& piece, Point point);

  std::shared_ptr<const Game> game_;
  std::vector<Field> fields_;
  std::vector<Brush> brushes_;
};

}  // namespace jeux::study
