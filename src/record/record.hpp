#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/notation/transcript.hpp"
#include "src/record/game_tree.hpp"

namespace jeux::record {

/// The newest format that this release reads, and the one that it writes.
inline constexpr int record_format = 1;

/// A game as a file keeps it.
struct Record {
  /// At the end of its main line. It is shared with whoever plays it.
  std::shared_ptr<GameTree> tree;
  /// In the file's order, less those that the other members stand for: Game, Variant, Format,
  /// Position and Result.
  std::vector<Tag> tags;

  /// The result token of a game that stopped early, by resignation, forfeit or agreement.
  std::string verdict;

  const Position& position() const { return tree->position(); }
  std::optional<std::string> tag(std::string_view name) const;
  void set_tag(std::string_view name, std::string value);
  /// Empty if no tag names that seat's player.
  std::string player(Seat seat) const;
  void set_player(Seat seat, std::string name);

  /// That of the rules if the game is over; otherwise the verdict, or "none".
  std::string result() const;
  /// In English: that of the rules if the game is over; otherwise the Termination tag, if any.
  std::string reason() const;
};

/// The name of the tag for a seat's player, such as "White".
std::string seat_tag(const SeatInfo& seat);

/// The seats, a bit each, that win by a token such as "p1p3win" or "draw". Nothing if the token is
/// not the result of a finished game with that many seats.
std::optional<std::uint8_t> winners_of(std::string_view result, int seats);

}  // namespace jeux::record
