#pragma once

#include <functional>
#include <memory>

#include "games/api/game.hpp"
#include "src/storage/options.hpp"
#include "src/ui/tui/overlay.hpp"

namespace jeux::ui::tui {

/// A page that scrolls.
class Pager final : public Overlay {
 public:
  /// Sets the page anew for each width and style.
  using Typesetter = std::function<render::Canvas(int width, const render::Style& style)>;

  explicit Pager(Typesetter typeset) : typeset_(std::move(typeset)) {}

  Picture draw(Cell window, const render::Style& style) override;
  bool press(const Key& key) override;

 private:
  Typesetter typeset_;
  render::Canvas page_{{}};
  int width_ = 0;
  render::Style style_;
  int top_ = 0;
  int rows_ = 1;
};

std::shared_ptr<Pager> page_of_lines(Words lines);
std::shared_ptr<Pager> page_of_rules(const Game& game);
/// The keys, then the rules, then the commands.
std::shared_ptr<Pager> page_of_help(const Game& game, const storage::PlayOptions& options,
                                    bool exercise);

}  // namespace jeux::ui::tui
