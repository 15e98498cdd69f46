#pragma once

// A game as one terminal sees it. The screens know nothing else of it, so it may as well be played
// in another process.

#include <optional>
#include <string>

#include "games/api/position.hpp"
#include "src/controller/clocks.hpp"
#include "src/controller/seating.hpp"
#include "src/session/commands.hpp"

namespace jeux::session {

/// What a lesson or a puzzle asks. Each try ends as a game does, with a verdict for its result.
struct Task {
  std::string title;
  std::string text;
  /// The hint or the solution, once it has been given.
  std::string help;
  std::string verdict = {};
  bool met = false;
  /// The label of the button that leads on from a success.
  std::string onward = {};
};

struct GameStatus {
  /// Who has each seat, for people to read: a name, "you", "level 4".
  Words players;
  /// The seats that are played from this terminal.
  controller::Seats own;
  /// Whose secrets may be shown now; `no_seat` for nobody's.
  Seat viewer = no_seat;
  /// Whether this terminal must now give an action, or a throw that was made by hand.
  bool awaited = false;
  /// The position's own, unless the game has been conceded or a draw agreed.
  Outcome outcome;
  /// A fault that lasts, such as a save that cannot be written.
  std::string warning;
  /// Whether people at other terminals play too, so that a person may have to speak out of turn.
  bool shared = false;
  /// What the table is waiting for, other than a move.
  std::string notice;
  std::optional<Task> task;
  /// They go on running.
  controller::Clocks clocks;

  // At a shared table.
  /// The seats that nobody has taken, and those whose player is away.
  controller::Seats vacant;
  controller::Seats absent;
  /// For each seat, or none at all. That of a player who has none is empty.
  Words ratings;
  /// Whether hints, undo and study are refused.
  bool rated = false;
  bool chat = false;
  /// The last lines that were said, the earliest first.
  Words talk;
  bool from_lobby = false;

  /// A game of a match, which can only be looked at.
  bool spectacle = false;
};

/// What comes with a hint.
struct Advice {
  /// Where to look, which is told before the move: "look at the soldier on e3". It may be empty.
  std::string clue = {};
  std::vector<Point> points = {};
  /// Sentences: why, and which moves are as good.
  std::string explanation = {};
};

struct Event {
  enum class Kind : std::uint8_t {
    /// The position has one more action.
    Played,
    /// The position or the status has changed in some other way, which the text tells.
    Changed,
    Hint,
    Note,
    /// A line of talk, which the status holds too.
    Said,
    /// The person is awaited at a table, and the front end leaves for the menu.
    Called,
  };
  Kind kind;
  std::string text;
  /// What a hint suggests, unless it is only words.
  Action action{};
  Advice advice = {};
};

/// Why a front end has left a game. Only an exercise is left for the `Next`, and only a
/// game for the `Lobby`, or for `Practice` against the computer.
enum class Parting : std::uint8_t { Quit, Menu, CutOff, Next, Lobby, Practice };

class GameClient {
 public:
  virtual ~GameClient() = default;

  /// Only `next` and `execute` change it, or replace it.
  virtual const Position& position() const = 0;
  virtual GameStatus status() const = 0;

  /// Takes tokens, or a move as people type it, for `next` to play. Throws an Error that says
  /// which rule refuses it.
  virtual void submit(std::string_view move) = 0;
  /// Tells of a try that the front end has itself found to be against the rules.
  virtual void count_refusal() {}
  /// Tells that the person has been shown what the search thinks of the game. Throws an Error
  /// where they may not be.
  virtual void note_help() {}
  /// Takes the verbs from `Hint` on, and answers through `next`. Throws an Error.
  virtual void execute(const Command& command) = 0;

  /// Moves on by one event, if one is ready, so that the screen sets the pace. It never waits.
  virtual std::optional<Event> next() = 0;
  /// Once `next` has given nothing, this becomes readable when it is worth calling again.
  virtual int descriptor() const = 0;
  /// Tells that the person has left the board. A game alone stops its clocks until `next`.
  virtual void pause() {}
  /// Waits until the files of this process hold the game as it stands.
  virtual void settle() {}
};

}  // namespace jeux::session
