#pragma once

#include <vector>

#include "src/ui/render/canvas.hpp"
#include "src/ui/tui/keys.hpp"

namespace jeux::ui::tui {

using render::Rect;

/// A place where a click stands for a key.
struct Link {
  Rect area;
  Key key;
};

struct Picture {
  /// If it is larger than the window, the size that it needs is shown in its place.
  render::Canvas canvas;
  /// Where the terminal's own cursor rests, and whether it shows there.
  Cell caret;
  bool typing = false;
  std::vector<Link> links;
  /// Whether what is pasted should come as one key.
  bool takes_paste = false;
  /// To be put on the terminal's clipboard, if it is not empty.
  std::string clipboard = {};
};

bool lies_in(Cell cell, Rect area);
/// The key that a click on a link stands for. Any other key comes back as it is.
Key followed(const std::vector<Link>& links, const Key& key);

/// A part of the window, in its middle, that is no smaller than `least` and no larger than `most`.
Rect framed(Cell window, Cell least, Cell most);
/// Sets a picture in its frame.
Picture placed(const Picture& picture, Rect frame);

}  // namespace jeux::ui::tui
