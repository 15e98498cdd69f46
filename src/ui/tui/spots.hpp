#pragma once

// What the cursor and the mouse can reach, and how the arrows go from one to another.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "src/ui/tui/picture.hpp"

namespace jeux::ui::tui {

struct Spot {
  /// Only the mouse reaches a `Step`, which is a turn of the list or a column of the graph, and a
  /// `Row` of a table.
  enum Kind : std::uint8_t { OnBoard, Card, Die, Button, Step, Row };
  Kind kind = OnBoard;
  /// The point, the place in its row, or how many actions lead to the step.
  int index = 0;

  friend bool operator==(Spot, Spot) = default;
};

inline constexpr std::array<Cell, 4> arrow_directions{{{0, -1}, {0, 1}, {-1, 0}, {1, 0}}};

class SpotMap {
 public:
  void add(Spot spot, Rect area) { places_.push_back({spot, area}); }
  void add(const SpotMap& other, Cell offset);

  int count(Spot::Kind kind) const;
  std::optional<Rect> area_of(Spot spot) const;
  /// A click need not be exact.
  std::optional<Spot> at(Cell cell) const;
  /// The number of actions of the `Step` that the key is a click on, if it is.
  std::optional<std::size_t> step_clicked(const Key& key) const;
  /// The next one in a direction, such as {0, -1} for up; the same one at an edge.
  Spot step(Spot from, Cell direction) const;
  /// Of the choices, which must not be empty.
  Spot nearest(Spot from, const std::vector<Spot>& choices) const;
  /// The choice after this one, or before it, in the order of reading and round again.
  Spot following(Spot from, std::vector<Spot> choices, bool backward) const;

 private:
  struct Place {
    Spot spot;
    Rect area;
  };

  Spot straightest(Spot from, Cell direction) const;
  bool is_passed_by(Spot spot) const;
  Cell centre_of(Spot spot) const { return area_of(spot).value_or(Rect{}).centre(); }

  std::vector<Place> places_;
};

}  // namespace jeux::ui::tui
