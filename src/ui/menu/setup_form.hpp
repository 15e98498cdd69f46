#pragma once

#include <functional>

#include "src/controller/seating.hpp"
#include "src/storage/options.hpp"
#include "src/ui/menu/choice.hpp"
#include "src/ui/tui/overlay.hpp"

namespace jeux::ui::menu {

/// Asks for the variants, the seats and the level of a new game, or leads to its lessons and
/// puzzles.
class SetupForm final : public tui::Overlay {
 public:
  using Start = std::function<void(const storage::PlayOptions&)>;
  using Send = std::function<void(const Errand&)>;

  /// The options hold the level to propose.
  SetupForm(const Entry& entry, storage::PlayOptions options, Words results, Start start,
            Send send);

  tui::Picture draw(Cell window, const render::Style& style) override;
  bool press(const tui::Key& key) override;

 private:
  struct Field {
    enum Kind : uint8_t { Begin, Level, Other, Player, Variant } kind;
    /// Of a seat, a variant or an Activity.
    int index;
    std::string label;
    std::string value;
    std::string help;
  };

  /// Whether Enter on it starts the game, and does not change it.
  static bool starts(const Field& field) { return field.kind <= Field::Level; }
  std::vector<Field> fields() const;
  void change(const Field& field, int direction);
  void toggle_variant(const jeux::Variant& variant);
  void start() const;
  void draw_fields(render::Canvas& canvas, const std::vector<Field>& rows, int width);
  static void draw_notes(tui::Picture& picture, const Field& field);

  const Entry* entry_;
  storage::PlayOptions options_;
  Words results_;
  Start start_;
  Send send_;
  std::shared_ptr<const Game> game_;
  controller::Seats people_ = controller::Seats().set(0);
  int level_;
  int focus_ = 0;
  render::Rect fields_area_;
  /// Where the arrow that turns a value back is drawn.
  int value_column_ = 0;
  /// The rules, while they are open.
  std::shared_ptr<tui::Overlay> rules_;
  tui::EscapeGuard<std::shared_ptr<tui::Overlay>> guard_;
};

}  // namespace jeux::ui::menu
