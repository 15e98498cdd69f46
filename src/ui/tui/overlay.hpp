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
  /// Becomes readable when it has something new to draw; -1 if it never does.
  virtual int descriptor() const { return -1; }
  /// When its animation has something new to draw.
  virtual std::optional<Clock::time_point> deadline() const { return std::nullopt; }
  virtual void skip_animation() {}
};

}  // namespace jeux::ui::tui
