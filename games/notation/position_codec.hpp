#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "base/spelling.hpp"
#include "games/api/field.hpp"
#include "games/board/bits.hpp"
#include "games/board/board.hpp"

namespace jeux {

/// A position as one line of fields. A family lists its fields once, and that one list writes a
/// state, reads it with every field checked, turns it by a symmetry of the board, and describes it
/// to an editor.
class PositionCodec {
 public:
  static PositionCodec writer(const Board& board, Symmetry symmetry = {});
  /// Reading throws an Error that names the faulty field.
  static PositionCodec reader(const Board& board, std::string_view text);

  /// A character for each point of the board but its places: `empty` or one of `alphabet`.
  /// Rows are parted by `/` if `row_breaks` is set; a reader takes them or leaves them.
  void symbols(std::string& points, std::string_view alphabet, char empty = '.',
               bool row_breaks = true);

  /// The same for bitboards, one for each letter.
  template <Bitboard Bits, std::same_as<Bits>... More>
  void pieces(std::string_view letters, Bits& first, More&... more) {
    const std::array<Bits*, 1 + sizeof...(More)> sets{&first, &more...};
    std::string points(grid_size(), '.');
    for (std::size_t kind = 0; kind < sets.size(); ++kind) {
      for (const Point point : Points(*sets[kind])) points[point] = letters[kind];
      *sets[kind] = 0;
    }
    symbols(points, letters);
    for (unsigned point = 0; point < points.size(); ++point) {
      if (points[point] != '.') *sets[letters.find(points[point])] |= bit<Bits>(point);
    }
  }

  /// Numbered from 1.
  void seat(Seat& seat, int seats = 2);
  /// A point's name, or `-` for `no_point`.
  void point(const char* what, Point& point);

  /// Names parted by commas, or `-` for none.
  void point_list(const char* what, std::vector<Point>& points);
  /// The same for a bitboard.
  template <Bitboard Bits>
  void point_set(const char* what, Bits& set) {
    std::vector<Point> listed = points_in(set);
    point_list(what, listed);
    set = set_of<Bits>(listed);
  }

  template <std::integral Number>
  void number(const char* what, Number& value, int most) {
    numbers(what, std::span(&value, 1), most);
  }

  /// Numbers from 0 to `most`, parted by commas.
  template <class Range>
  void numbers(const char* what, Range&& values, int most) {
    std::vector<int> wide(std::begin(values), std::end(values));
    number_list(what, wide, most);
    std::size_t index = 0;
    for (auto& value : values)
      value = static_cast<std::remove_cvref_t<decltype(value)>>(wide[index++]);
  }

  /// A field that the family spells and checks itself.
  void word(const char* what, std::string& text);

  /// Says which pieces the last field puts on the board: see Field. Without it, the letters W, B
  /// and R are men of those colours, and other fields put none.
  void shows(std::vector<Piece> pieces, Point point = no_point);
  /// Says all that the last field, a word, may be.
  void offers(Words choices) { last().choices = std::move(choices); }

  /// Refuses a position that breaks what the rules or their capacities rely on.
  void require(bool holds, const char* otherwise) const;
  /// The same, with a number for the `{}` of the message.
  void require(bool holds, const char* otherwise, int number) const;
  /// Refuses a side that has gained pieces since the start.
  void limit_pieces(int pieces, int at_start) const;

  bool reading() const { return reading_; }
  bool has_more() const { return next_ < fields_.size(); }
  const std::vector<Field>& fields() const { return fields_; }
  /// The line written; or, for a reader, a check that nothing is left over.
  std::string finish() const;

 private:
  explicit PositionCodec(const Board& board) : board_(&board) {}
  Field& last() { return fields_[next_ - 1]; }
  std::size_t grid_size() const;
  void number_list(const char* what, std::vector<int>& values, int most);
  Point image(Point point) const { return symmetry_.empty() ? point : symmetry_[point]; }

  const Board* board_;
  Symmetry symmetry_;
  std::vector<Field> fields_;
  std::size_t next_ = 0;
  bool reading_ = false;
};

}  // namespace jeux
