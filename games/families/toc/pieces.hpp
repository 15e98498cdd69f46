#pragma once

#include <array>
#include <cstdint>

#include "games/families/toc/track.hpp"

namespace jeux::toc {

/// What stops a move.
enum class Bar : std::uint8_t { None, Overshoot, InCamp, Camp, Team, Guard };

/// Where the pieces stand, and what a move may pass. Those that are on no square are waiting.
struct Pieces {
  std::array<Squares, seat_count> of{};

  Squares all() const { return of[0] | of[1] | of[2] | of[3]; }
  Squares team(Seat seat) const { return of[seat] | of[partner_of(seat)]; }
  int waiting(Seat colour) const { return piece_count - count(of[colour]); }
  bool home(Seat colour) const { return of[colour] == camp_of(colour); }
  /// The pieces that a seat plays as its own.
  Seat colour_of(Seat seat) const { return home(seat) ? partner_of(seat) : seat; }

  /// Of an occupied square.
  Seat owner(Point square) const {
    Seat colour = 0;
    while (!contains(of[colour], square)) ++colour;
    return colour;
  }

  Squares on_own_starts() const {
    Squares found = 0;
    for (Seat colour = 0; colour < seat_count; ++colour) {
      found |= of[colour] & bit<Squares>(start_of(colour));
    }
    return found;
  }

  static Point ahead(Seat colour, Point from, int steps) {
    return courses[colour].squares[courses[colour].stages[from] + steps];
  }

  /// The squares after `from`, as far as `to` and with it.
  static Squares way(Seat colour, Point from, Point to) {
    const Course& course = courses[colour];
    return course.up_to[course.stages[to]] ^ course.up_to[course.stages[from]];
  }

  /// `guards` can be neither passed nor landed on.
  Bar bar_ahead(Seat colour, Point from, int steps, Squares guards, bool king = false) const {
    if (courses[colour].stages[from] + steps >= Course::length) return Bar::Overshoot;
    const Point to = ahead(colour, from, steps);
    const Squares walked = way(colour, from, to);
    if ((walked & of[colour] & ~track) != 0) return Bar::Camp;
    if ((walked & guards) != 0) return Bar::Guard;
    return !king && (walked & team(colour) & ~bit<Squares>(to)) != 0 ? Bar::Team : Bar::None;
  }

  Bar bar_behind(Seat colour, Point from, Squares guards) const {
    if (from >= track_length) return Bar::InCamp;
    Squares passed = 0;
    for (const int steps : {1, 2, 3}) passed |= bit<Squares>(behind(from, steps));
    if (((passed | bit<Squares>(behind(from, 4))) & guards) != 0) return Bar::Guard;
    return (passed & team(colour)) != 0 ? Bar::Team : Bar::None;
  }

  void clear(Squares squares) {
    for (Squares& colour : of) colour &= ~squares;
  }

  void enter(Seat colour) {
    clear(bit<Squares>(start_of(colour)));
    of[colour] |= bit<Squares>(start_of(colour));
  }

  void move(Point from, Point to, bool sweeps = false) {
    const Seat colour = owner(from);
    clear(bit<Squares>(from) | (sweeps ? way(colour, from, to) : bit<Squares>(to)));
    of[colour] |= bit<Squares>(to);
  }

  void swap(Point one, Point other) {
    const Squares both = bit<Squares>(one) | bit<Squares>(other);
    for (Squares& colour : of) colour ^= (colour & both) != 0 ? both : 0;
  }
};

}  // namespace jeux::toc
