#pragma once

#include "src/ui/render/style.hpp"
#include "src/ui/tui/picture.hpp"

namespace jeux::ui::tui {

/// A screen that lies over another until it is closed.
class Overlay {
 public:
  virtual ~Overlay() = default;

  virtual Picture draw(Cell window, const render::Style& style) = 0;
  /// False once it is closed. Escape must change nothing in it, since it may be retracted.
  virtual bool press(const Key& key) = 0;
};

}  // namespace jeux::ui::tui
