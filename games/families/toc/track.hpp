#pragma once

// The squares of Toc. Square n of the track is point n - 1; the camps follow, four points each.

#include <array>

#include "games/board/bits.hpp"

namespace jeux::toc {

using Squares = Bits128;

inline constexpr int seat_count = 4;
inline constexpr int piece_count = 4;
inline constexpr int track_length = 72;
inline constexpr int square_count = track_length + seat_count * piece_count;
inline constexpr Squares track = bit<Squares>(track_length) - 1;

constexpr Seat partner_of(Seat seat) {
  return seat ^ 2U;
}
constexpr Seat next_seat(Seat seat) {
  return (seat + 1) % seat_count;
}
constexpr Point start_of(Seat colour) {
  return static_cast<Point>(colour * track_length / seat_count);
}
constexpr Squares camp_of(Seat colour) {
  return Squares{15} << (track_length + piece_count * colour);
}
/// The place beside the board where a colour's pieces wait.
constexpr Point base_of(Seat colour) {
  return static_cast<Point>(square_count + colour);
}
constexpr Point behind(Point square, int steps) {
  return static_cast<Point>((square + track_length - steps) % track_length);
}

/// A colour's way, in stages: 0 is the square before its start, 71 its gate, and the rest its camp.
struct Course {
  static constexpr int length = track_length + piece_count;

  std::array<Point, length> squares{};
  std::array<std::uint8_t, square_count> stages{};
  /// The squares of each stage and of all those before it.
  std::array<Squares, length> up_to{};
};

inline constexpr std::array<Course, seat_count> courses = [] {
  std::array<Course, seat_count> all{};
  for (Seat colour = 0; colour < seat_count; ++colour) {
    Squares walked = 0;
    for (int stage = 0; stage < Course::length; ++stage) {
      const Point square =
          stage < track_length ? behind(start_of(colour) + stage, 1) : stage + piece_count * colour;
      walked |= bit<Squares>(square);
      all[colour].squares[stage] = square;
      all[colour].stages[square] = stage;
      all[colour].up_to[stage] = walked;
    }
  }
  return all;
}();

}  // namespace jeux::toc
