#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/api/position.hpp"
#include "src/ui/tui/spots.hpp"

namespace jeux::ui::tui {

/// Turns the spots that a person picks, one after another, into a move.
class Picker {
 public:
  /// With nothing to pick.
  Picker() = default;
  /// For whoever is to act.
  explicit Picker(const Position& position);

  /// Gives the tokens once they make a move. Throws an Error that says which rule refuses a pick.
  std::optional<std::string> pick(Spot spot);
  /// A typed move with what is picked: the label of a button presses it, and the use of a card
  /// follows that card. Throws as `pick` does.
  std::string completed(const std::string& line) const;
  /// Drops the last thing picked. False if there was none.
  bool cancel();
  /// Puts back what is picked, sets aside the dice of a move, and gives the spots that make it.
  std::vector<Spot> prepare(const Gesture& gesture);

  /// What can be picked next.
  std::vector<Spot> choices() const;
  /// What has been picked: points, a card, or dice to keep.
  std::vector<Spot> picked() const;
  Words buttons() const;
  /// Where the picked piece can go, by the ways that its targets alone would not show.
  std::vector<Way> ways() const;
  /// Whether the points among the choices end a move, and do not begin one.
  bool shows_targets() const;
  /// With the card played, if one is picked. Null if there is nothing to pick.
  const Position* position() const { return carded_ ? carded_.get() : start_.get(); }

 private:
  struct Option {
    Action action;
    Gesture gesture;
  };

  void list_options();
  std::optional<Action> card_action(int index) const;
  std::vector<const Option*> button_options() const;
  void keep(std::vector<int> faces);
  std::vector<int> kept_faces() const;
  std::string tokens_for(Action action) const;
  std::optional<std::string> pick_point(Point point);
  std::optional<std::string> pick_card(int index);
  std::string press_button(int index) const;
  void toggle_die(int index);

  std::shared_ptr<const Position> start_;
  /// A card is only played along with its first use, so that it can be looked at and put back.
  std::shared_ptr<const Position> carded_;
  Words hand_;
  std::vector<int> dice_;
  std::vector<Option> options_;
  std::vector<Point> points_;
  /// How many of the points the rules have picked: a piece in the middle of its jumps.
  std::size_t fixed_points_ = 0;
  int card_ = 0;
  std::vector<int> kept_;
};

}  // namespace jeux::ui::tui
