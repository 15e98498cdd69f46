#pragma once

#include <cstddef>
#include <cstdint>

#include "games/families/mills/geometry.hpp"

namespace jeux::mills {

/// The legal actions as a bitboard, to be counted or picked from without being listed.
struct ActionSet {
  enum class Kind : std::uint8_t { Steps, Placings, Removals, Flights };

  std::size_t size() const { return count(choices) * (kind == Kind::Flights ? count(own) : 1); }

  Action operator[](std::size_t index) const {
    if (kind != Kind::Flights) return chosen(nth(choices, index));
    const auto flight = static_cast<unsigned>(index);
    const unsigned targets = count(choices);
    return Action::move(nth(own, flight / targets), nth(choices, flight % targets));
  }

  template <class Visit>
  void for_each(Visit visit) const {
    if (kind != Kind::Flights) {
      for (const Point choice : Points(choices)) visit(chosen(choice));
      return;
    }
    for (const Point from : Points(own)) {
      for (const Point to : Points(choices)) visit(Action::move(from, to));
    }
  }

  Action chosen(Point choice) const {
    if (kind == Kind::Steps) {
      const Bits32 ends = geometry->link_points[choice];
      return Action::move(lowest(ends & own), lowest(ends & ~own));
    }
    return kind == Kind::Placings ? Action::place(choice) : Action::remove(choice);
  }

  Kind kind;
  Bits32 own;
  /// Links for steps; otherwise the points to go to or to clear.
  Bits64 choices;
  const Geometry* geometry;
};

}  // namespace jeux::mills
