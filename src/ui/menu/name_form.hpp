#pragma once

#include <functional>

#include "src/ui/tui/overlay.hpp"

namespace jeux::ui::menu {

/// Asks who is playing: a new name, or one that has been used before.
class NameForm final : public tui::Overlay {
 public:
  using Choose = std::function<void(const std::string&)>;

  NameForm(Words known, Choose choose) : known_(std::move(known)), choose_(std::move(choose)) {}

  tui::Picture draw(Cell window, const render::Style& style) override;
  bool press(const tui::Key& key) override;

 private:
  Words known_;
  Choose choose_;
  std::string name_;
  /// Among the known names; -1 for none.
  int selected_ = -1;
};

}  // namespace jeux::ui::menu
