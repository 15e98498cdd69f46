#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/msgid.hpp"
#include "src/controller/seating.hpp"
#include "src/record/limits.hpp"
#include "src/record/record.hpp"

namespace jeux::controller {

struct Dice {
  /// With the number of throws so far, it decides the next one.
  std::uint64_t seed = 0;
  /// Whether people throw real ones, and play the outcome as an action.
  bool manual = false;
};

/// The course of one game, wherever it is played: whose turn it is, the dice, undo, resignation and
/// the result. It does no input or output. The main line of its tree is the line played.
/// Whatever throws an Error has changed nothing.
class Controller {
 public:
  /// A game that reaches `longest` actions is drawn.
  Controller(std::unique_ptr<Position> start, Dice dice, std::size_t longest = most_game_actions);
  /// Goes on from a record. A resignation in it stands.
  Controller(const record::Record& record, Dice dice);
  Controller(Controller&&) = default;
  Controller& operator=(Controller&&) = default;

  const Position& position() const { return tree_->position(); }
  const Game& game() const { return position().game(); }
  /// Without players. It shares the tree, so it is for use at once.
  record::Record record(std::vector<Tag> tags = {}) const;

  Outcome outcome() const;
  bool over() const { return actor() == no_seat; }
  /// Whether a seat has resigned or forfeited.
  bool conceded() const { return concession_.over(); }
  /// A seat, `chance_seat`, or `no_seat` after any end.
  Seat actor() const;
  void require_under_way() const;

  const Dice& dice() const { return dice_; }
  void set_dice(Dice dice);
  /// Makes the throw that is due, unless it is made by hand. False if there is none to make.
  bool throw_dice();
  /// A legal action, while the game is under way.
  void play(Action action);
  /// Every seat wins but this one and its partner. The reason is marked with `msgid`.
  void concede(Seat loser, const char* reason = msgid("resignation"));

  /// The length of the history before the last turn that one of these seats played, its first
  /// throw left standing; or before a throw just made by hand, which may have been mistyped.
  std::size_t undo_point(Seats seats) const;
  /// What follows that point stays in the tree, as a variation.
  void undo_to(std::size_t point);
  void withdraw_concession() { concession_ = {}; }
  /// Plays again what the last undo took back, if nothing has been played since.
  void redo();

  /// A new game from where this one began, with other dice.
  Controller rematch() const;

 private:
  std::shared_ptr<record::GameTree> tree_;
  Dice dice_;
  std::size_t longest_ = most_game_actions;
  Outcome concession_;
  /// The throws among the first `counted_` actions.
  std::size_t throws_ = 0;
  std::size_t counted_ = 0;
  /// The length of the history before each undo.
  std::vector<std::size_t> undone_;
};

/// Adds to a record the result of a game that the rules have not ended.
void adjudicate(record::Record& record, Outcome outcome);

}  // namespace jeux::controller
