#pragma once

// What a terminal and a table say to each other: one JSON object a line.

#include <optional>
#include <string>
#include <string_view>

#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "games/board/action.hpp"

namespace jeux::server::tables {

inline constexpr int protocol_format = 1;
inline constexpr std::size_t longest_request = 4096;
/// Room for the longest game that a record may hold.
inline constexpr std::size_t longest_message = std::size_t{2} << 20U;

/// How someone presents themselves. Their account is not in it: the kernel vouches for that.
struct Greeting {
  Language language = Language::English;
  /// Tells apart the people of one account. It is never shown.
  std::string key;
  std::string name;
  /// If given, the game that the table must be playing.
  std::string game;
  /// As typed; empty for any.
  std::string seat;
  std::string invitation;
  bool watch = false;
  /// Whether to take one's seat over from a terminal that still seems to be there.
  bool resume = false;
};

struct Request {
  enum class Kind : std::uint8_t { Describe, Join, Play, Command };
  Kind kind = Kind::Describe;
  /// To describe or to join.
  Greeting greeting;
  /// To play: tokens, and the length of the history that they were chosen after.
  Words actions;
  std::size_t after = 0;
  /// A command, such as "level 3".
  std::string command;
};

/// The table as one terminal may know it, in its language.
struct View {
  std::string game;
  std::string origin;
  /// The history is so many tokens of the last view's, and then `actions`.
  std::size_t kept = 0;
  Words actions;
  /// Whether the game has done anything but go on.
  bool changed = false;
  Words players;
  Seat seat = no_seat;
  /// False while the computer plays that seat.
  bool plays = false;
  /// After a resignation, a bit for each seat that has won.
  std::optional<std::uint8_t> conceded_to;
  std::string notice;
  std::string warning;
};

struct Message {
  /// Each request gets one reply.
  bool reply = false;
  /// In a reply, why nothing was done; otherwise, why the table is sending this terminal away.
  std::string refusal;
  std::string note;
  std::optional<View> view;
};

std::string encode(const Request& request);
std::string encode(const Message& message);

// Neither side trusts the other: text comes out fit for a terminal, and a fault throws an Error.
Request decode_request(std::string_view line);
Message decode_message(std::string_view line);

}  // namespace jeux::server::tables
