#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>

namespace jeux {

/// An index into a Board, and the number of the point's bit in a bitboard.
using Point = std::uint8_t;
inline constexpr Point no_point = 255;

/// Seats count from 0 in the code and from 1 in everything that users read.
using Seat = std::uint8_t;
inline constexpr int max_seats = 4;
inline constexpr Seat chance_seat = 4;
/// The actor of a finished game; as a viewer, a watcher who sees only what is open to all.
inline constexpr Seat no_seat = 5;
/// A viewer from whom nothing is hidden, as when a record is replayed.
inline constexpr Seat every_seat = 6;

constexpr Seat opponent(Seat seat) {
  return seat ^ 1U;
}

/// One decision, or one outcome of chance. It holds all that its token is spelled from.
class Action {
 public:
  /// A family numbers the kinds that it adds from `Custom` upward.
  enum Kind : std::uint8_t { None, Place, Move, Remove, Stop, Pass, Chance, Custom };

  /// Trivial, so that a list of actions costs nothing to create. `Action{}` is of kind None.
  Action() = default;
  constexpr Action(unsigned kind, unsigned from, unsigned to, unsigned detail = 0)
      : bits_(to | from << 8U | kind << 16U | detail << 24U) {}

  static constexpr Action place(unsigned to) { return {Place, no_point, to}; }
  static constexpr Action move(unsigned from, unsigned to, unsigned detail = 0) {
    return {Move, from, to, detail};
  }
  static constexpr Action remove(unsigned point) { return {Remove, no_point, point}; }
  static constexpr Action stop() { return {Stop, no_point, no_point}; }
  static constexpr Action pass() { return {Pass, no_point, no_point}; }
  static constexpr Action chance(unsigned value) { return {Chance, value >> 8U, value & 255U}; }

  constexpr unsigned kind() const { return bits_ >> 16U & 255U; }
  constexpr Point from() const { return static_cast<Point>(bits_ >> 8U); }
  constexpr Point to() const { return static_cast<Point>(bits_); }
  /// A byte for the family's own use, such as the point jumped over.
  constexpr std::uint8_t detail() const { return static_cast<std::uint8_t>(bits_ >> 24U); }
  /// The number that `chance` was given.
  constexpr unsigned value() const { return bits_ & 0xffffU; }
  constexpr std::uint32_t bits() const { return bits_; }

  friend constexpr bool operator==(Action, Action) = default;

 private:
  std::uint32_t bits_;
};

/// The legal actions of a position, on the stack. Each family proves its capacity.
template <std::size_t Capacity>
class ActionList {
 public:
  void push(Action action) {
    assert(size_ < Capacity);
    actions_[size_++] = action;
  }
  void clear() { size_ = 0; }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Action operator[](std::size_t index) const { return actions_[index]; }
  Action& operator[](std::size_t index) { return actions_[index]; }
  const Action* begin() const { return actions_.data(); }
  const Action* end() const { return actions_.data() + size_; }

 private:
  std::size_t size_ = 0;
  std::array<Action, Capacity> actions_;
};

}  // namespace jeux
