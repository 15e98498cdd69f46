#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "ai/player.hpp"
#include "base/spelling.hpp"

namespace jeux::cli::parser {

/// What an option or an operand takes. The parser checks it, the help names it, and completion
/// offers it.
struct ValueType {
  enum class Kind : std::uint8_t {
    Nothing,
    Text,
    Number,
    Level,
    Word,
    File,
    Folder,
    Game,
    Variants,
    Moves,
    Seat,
    Seats,
    Player
  };

  Kind kind = Kind::Nothing;
  /// For the help. Without one, a number shows its bounds.
  std::string_view label = {};
  std::uint64_t least = 0;
  std::uint64_t most = 0;
  /// Fixed words that it takes, besides or instead.
  std::array<std::string_view, 6> fixed = {};

  explicit constexpr operator bool() const { return kind != Kind::Nothing; }
  constexpr ValueType or_one_of(std::initializer_list<std::string_view> more) const {
    ValueType type = *this;
    std::ranges::copy(more, type.fixed.begin());
    return type;
  }
  constexpr ValueType shown_as(std::string_view shown) const {
    ValueType type = *this;
    type.label = shown;
    return type;
  }

  Words words() const;
  /// Such as "FILE", "1-10" or "GAME|all".
  std::string usage() const;
  /// As far as that can be told without a game. Throws a UsageError.
  void check(std::string_view option, std::string_view value) const;
};

}  // namespace jeux::cli::parser

namespace jeux::cli::takes {

using Type = parser::ValueType;
using Kind = Type::Kind;

inline constexpr Type nothing{};
inline constexpr Type level{Kind::Level, "", ai::lowest_level, ai::highest_level};
inline constexpr Type file{Kind::File, "FILE"};
inline constexpr Type folder{Kind::Folder, "DIR"};
inline constexpr Type game{Kind::Game, "GAME"};
inline constexpr Type variants{Kind::Variants, "A,B"};
inline constexpr Type moves{Kind::Moves, "MOVES"};
inline constexpr Type seat{Kind::Seat, "SEAT"};
inline constexpr Type seats = Type{Kind::Seats, "SEATS"}.or_one_of({"all", "none"});
inline constexpr Type player{Kind::Player, "KIND:KEY=VALUE,..."};

constexpr Type text(std::string_view label) {
  return {Kind::Text, label};
}
constexpr Type number(std::uint64_t least, std::uint64_t most, std::string_view label = "N") {
  return {Kind::Number, label, least, most};
}
constexpr Type one_of(std::span<const std::string_view> words) {
  Type type{Kind::Word};
  std::ranges::copy(words, type.fixed.begin());
  return type;
}
constexpr Type one_of(std::initializer_list<std::string_view> words) {
  return one_of(std::span(words));
}

}  // namespace jeux::cli::takes
