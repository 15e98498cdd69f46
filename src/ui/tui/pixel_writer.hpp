#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "src/ui/render/cairo.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/tui/terminfo.hpp"

namespace jeux::ui::tui {

/// Gives the bytes that lay a canvas's inlays on the screen: each is sent once, and from then on
/// only the cells in which it has changed.
class PixelWriter {
 public:
  /// Of all kitty's images. Other terminals skip it.
  static constexpr std::string_view deletion = "\x1b_Ga=d,d=A,q=2\x1b\\";

  explicit PixelWriter(Terminfo terminfo) : terminfo_(std::move(terminfo)) {}

  /// For a screen that is about to be wiped. It is then sent sixels, unless it takes kitty's
  /// images.
  std::string clear(Cell size, Cell cell_pixels, bool kitty);
  /// Before the text is written: takes away what lies on cells that are no longer of a picture.
  std::string withdraw(const render::Canvas& canvas);
  /// After the text is written.
  std::string update(const render::Canvas& canvas);

 private:
  struct Shown {
    render::Inlay inlay;
    /// Without the cursor.
    render::Image image;
    /// Whether it may differ from the last that was sent.
    bool changed = true;
  };
  /// What a cell shows.
  struct Tile {
    /// The image that it is a part of; 0 for none.
    int image = 0;
    std::size_t hash = 0;
  };

  Tile& tile(Cell cell) { return tiles_[cell.y * size_.x + cell.x]; }
  Shown painted(const render::Inlay& inlay);
  std::string send_changes(const Shown& shown, const render::Canvas& canvas);
  std::string erase_cursor(const render::Canvas& canvas);
  std::string send_cursor(const Shown& shown, const render::Canvas& canvas, bool erasing);
  std::string placed(const render::Image& image, Cell cell, int id, int depth) const;
  std::string release(int image);

  Terminfo terminfo_;
  Cell size_;
  Cell cell_pixels_;
  bool kitty_ = false;
  std::vector<Shown> shown_;
  std::vector<Tile> tiles_;
  /// How many cells each image still has.
  std::map<int, int> cells_of_;
  int last_image_ = 0;
  /// The inlay whose cursor is on the screen.
  std::optional<render::Inlay> cursor_;
};

}  // namespace jeux::ui::tui
