#pragma once

#include "src/ui/lobby/commands.hpp"
#include "src/ui/render/style.hpp"
#include "src/ui/tui/picture.hpp"

namespace jeux::ui::lobby {

/// Asks for the terms of a table, for `next`, `open` or `challenge`.
class TermsForm {
 public:
  TermsForm(Command purpose, session::Terms terms, int level_cap);

  const Command& purpose() const { return purpose_; }
  const session::Terms& terms() const { return terms_; }
  tui::Picture draw(Cell window, const render::Style& style, const std::string& complaint);
  /// True once the person is done.
  bool press(const tui::Key& key);
  /// False if nothing was being typed.
  bool drop_search() { return !std::exchange(typed_, {}).empty(); }

 private:
  struct Field {
    enum Kind : std::uint8_t {
      Begin,
      GameName,
      Rules,
      Clock,
      Rated,
      Access,
      Side,
      Player,
      Level
    } kind;
    std::string label;
    std::string value;
    std::string help;
    Seat seat = no_seat;
  };

  std::vector<Field> fields() const;
  void change(const Field& field, int direction);
  void search();
  void set_rules(const Selection& rules);

  Command purpose_;
  session::Terms terms_;
  int level_cap_;
  std::shared_ptr<const Game> game_;
  /// What has been typed of the game's name, or of the clock.
  std::string typed_;
  int focus_ = 0;
  render::Rect area_;
};

}  // namespace jeux::ui::lobby
