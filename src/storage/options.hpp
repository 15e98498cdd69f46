#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ai/player.hpp"
#include "base/spelling.hpp"
#include "src/controller/time_control.hpp"

namespace jeux::storage {

/// In place of a level: an opponent that follows the person's results.
inline constexpr int auto_level = 0;

/// All that a person may choose about play. It names no file: those belong to Storage.
struct PlayOptions {
  /// Empty for the menu, or for whichever game is resumed.
  std::string game;
  Words variants;
  std::optional<int> players;
  /// The seats of the computer, or else those of people, as they were typed.
  std::optional<std::string> ai;
  std::optional<std::string> side;
  /// Of the people who play, in the order of their seats.
  Words names;
  /// If unset, a saved game's own level, and otherwise the usual one. Either may be `auto_level`.
  std::optional<int> level;
  std::optional<int> usual_level;
  /// A cap on the level of opponents, hints and reviews alike.
  int level_cap = ai::highest_level;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> position;
  std::optional<std::string> moves;
  /// For a game that has none yet.
  std::optional<controller::TimeControl> clock;
  bool resume = false;
  int threads = 1;
  int hash_megabytes = ai::PlayerOptions().hash_megabytes;
  /// Whether the highest level may compute tables, and keep them on the disk.
  bool tables = true;
  bool manual_dice = false;
  /// Whether the person may name files, and talk at tables and in the lobby.
  bool files = true;
  bool chat = true;

  bool plain = false;
  /// By their names.
  std::string graphics = "auto";
  std::string theme = "default";
  /// Whether line mode draws the board before each turn.
  bool board = true;
  bool animation = true;
  /// Whether the full screen plays a person's only legal action, in games of chance.
  bool auto_play = true;
  /// Whether the full screen marks where a move may go.
  bool marks = true;
  bool mouse = true;
  /// What a guest must type to come back. It stays on the screen, since the line may drop.
  std::string reminder;
};

/// Less what applies to one game only, such as its seats: for the next one, from the menu.
PlayOptions without_game(PlayOptions options);

/// A number or a name, in either language. Throws a UsageError.
int read_level(std::string_view text);
/// The same, or "auto".
int read_opponent(std::string_view text);
/// Such as "2.35", from -1 to the highest level.
std::optional<double> parse_strength(std::string_view text);
/// To a tenth, as the language writes it.
std::string strength_text(double strength);
/// Throws a UsageError for a level above the cap.
void require_level(const PlayOptions& options, int level);
/// "beginner" to "expert": the nearest name of a level.
Translated level_name(int level);

}  // namespace jeux::storage
