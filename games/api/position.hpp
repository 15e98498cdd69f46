#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "games/api/field.hpp"
#include "games/api/game.hpp"

namespace jeux {

/// An action of the history.
struct Played {
  Action action;
  /// A seat, or `chance_seat`.
  Seat actor;
  bool ends_turn;
};

/// A game under way, with the actions that led here, whatever its family.
class Position {
 public:
  virtual ~Position() = default;

  virtual const Game& game() const = 0;
  virtual std::unique_ptr<Position> clone() const = 0;
  /// A copy that can undo only its last so many actions, and so costs little in a long game.
  virtual std::unique_ptr<Position> recent(std::size_t actions) const = 0;

  /// A seat, `chance_seat`, or `no_seat` after the end.
  virtual Seat actor() const = 0;
  /// Whose turn it is: at a throw, the seat that throws.
  virtual Seat turn_seat() const = 0;
  /// None after the end.
  virtual std::vector<Action> actions() const = 0;
  /// Of an outcome of chance.
  virtual int weight(Action action) const = 0;
  virtual Outcome outcome() const = 0;
  /// Each seat's final score, or else what it has so far; empty in a game that keeps no score.
  virtual std::vector<int> score() const = 0;

  /// The action must be legal.
  virtual void play(Action action) = 0;
  virtual void undo() = 0;
  virtual const std::vector<Played>& history() const = 0;
  /// The history's actions, with whatever the viewer has not learned blanked out.
  virtual std::vector<Action> history_seen_by(Seat viewer) const = 0;

  /// The legal action with exactly this token.
  virtual std::optional<Action> find(std::string_view token) const = 0;
  /// One line, which `Game::start_from` takes back; turned by a symmetry, if one is given.
  virtual std::string text(const Symmetry& symmetry) const = 0;
  std::string text() const { return text({}); }
  /// Those of its text, less the count of quiet turns.
  virtual std::vector<Field> fields() const = 0;
  /// The text of the position where the history starts; empty if that is the usual start.
  virtual std::string origin() const = 0;
  /// Of the state alone, not of its history.
  virtual std::uint64_t hash() const = 0;

  virtual Scene scene(Seat viewer) const = 0;
  /// What the seat to act is asked for, when that is not simply a move: "take an enemy piece".
  virtual std::string prompt() const = 0;
  virtual Gesture gesture(Action action) const = 0;
  /// Of a legal action. A sowing's is its first lap.
  virtual Way way(Action action) const = 0;
  /// Of the last action; empty if there is none.
  virtual Way last_way() const = 0;
  /// Which rule refuses an attempt.
  virtual std::string refusal(const Attempt& attempt) const = 0;
  /// Typed text with the game's own loose spellings put right, such as dice in any order.
  virtual std::string respelled(std::string_view typed) const = 0;
  /// The last action in words. There must be one.
  virtual Report report(Seat viewer) const = 0;
  /// The moments that the last action went through, if it has any to show.
  virtual std::vector<Frame> frames() const = 0;
  /// A sentence when repetition or the quiet limit is about to end the game.
  virtual std::string stall_warning() const = 0;

  /// Undoes all but the first so many actions.
  void rewind(std::size_t kept);
  /// The tokens of the legal actions.
  Words tokens() const;
  /// Those of `history_seen_by`.
  Words tokens_seen_by(Seat viewer) const;
  /// Whether the seat to act has already acted in this turn, with no throw since.
  bool mid_turn() const;
};

}  // namespace jeux
