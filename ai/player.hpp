#pragma once

// The AI as the rest of the program sees it.

#include <array>
#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::ai {

class Probe;

inline constexpr int lowest_level = 1;
inline constexpr int default_level = 4;
inline constexpr int highest_level = 10;
inline constexpr int most_threads = 256;
inline constexpr int most_hash_megabytes = 65536;

/// A search stops at the first limit that it meets. A limit of 0 does not apply.
struct Limits {
  std::uint64_t nodes = 0;
  int depth = 0;
  std::chrono::milliseconds movetime{0};

  bool any() const { return nodes != 0 || depth != 0 || movetime.count() != 0; }
};

enum class Method : std::uint8_t { Best, AlphaBeta, Mcts, Uct, Random };

struct PlayerOptions {
  Method method = Method::Best;
  /// Only counts where no limit is given.
  int level = default_level;
  /// Replaces `level` on a continuous scale, which goes on below level 1 to random play at 0, and
  /// to play that tries to lose at -1.
  std::optional<double> strength;
  Limits limits;
  int threads = 1;
  int hash_megabytes = 16;
  /// A file made by `jeux train`; "none" for the hand-written evaluation; empty for what ships.
  std::string weights;
  /// Whether to use computed tables. If unset, only at the highest level.
  std::optional<bool> tables;
  /// Whether a missing table is built before the first move, which keeps play repeatable, or in
  /// the background while play goes on without it.
  bool wait_for_tables = true;

  /// Without it, alpha-beta gives exactly the score of minimax to the same depth.
  bool selective = true;
  /// Takes a line for the user, such as a table's progress. Any thread may call it.
  std::function<void(const std::string&)> notify;
};

struct Choice {
  Action action{};
  /// What the seat to act expects of the game, from 0 for a loss to 1 for a win.
  double expectation = 0.5;
  /// What each seat expects. Only the searches that play three seats or more give it.
  std::optional<std::array<float, max_seats>> outlooks;
  /// `expectation` on the scale of the evaluation.
  int score = 0;
  /// The actions until a forced end: above 0 for a win, below 0 for a loss, and 0 if none is seen.
  int end_in = 0;
  /// The lead with which that seat expects to end, in a game that is won by a count.
  std::optional<double> margin;
  /// Whether the value is that of a table, of the solver or of a forced end, and no estimate.
  bool exact = false;
  int depth = 0;
  std::uint64_t nodes = 0;
  std::chrono::microseconds time{0};
  /// The actions that a search expects, from the one chosen.
  std::vector<Action> line;
};

/// A best action, and the final margin that it leads to for the seat that plays it.
struct Margin {
  Action action;
  int margin;
};

struct Request {
  /// With limits other than time and one thread, the seed and the games so far decide the choice.
  std::uint64_t seed = 0;
  /// Replaces the player's level and limits. With none set in it, only `stop` ends the search.
  std::optional<Limits> limits;
  /// If not empty, the only actions to choose among. Even a lone one is then searched and valued.
  std::vector<Action> among;
  /// Ends the search within a few milliseconds, with the best action so far.
  std::stop_token stop;
  std::function<void(const Choice&)> on_progress;
  /// The game's table of endings, for the search to look positions up in. Set by the player itself.
  const Probe* probe = nullptr;

  std::vector<Action> candidates(const Position& position) const {
    return among.empty() ? position.actions() : among;
  }
};

/// Plays any seat of one game, on one thread at a time, knowing only what that seat may know.
class Player {
 public:
  virtual ~Player() = default;

  /// A seat, and not chance, must be to act.
  virtual Choice choose(const Position& position, const Request& request) = 0;
  /// Forgets all that earlier searches found.
  virtual void new_game() {}
  /// Changes whenever anything but the options changes its play, such as the search or the weights.
  virtual std::uint64_t fingerprint() const { return 0; }
};

}  // namespace jeux::ai
