#pragma once

// Images as a terminal takes them, at its cursor. libchafa is loaded when first asked for, so it
// costs the other modes nothing.

#include <string>

#include "src/ui/render/image.hpp"

namespace jeux::ui::tui {

/// Why this program cannot draw or send pixels, in the user's language; empty if it can. The other
/// functions are only for when it is.
std::string lack_of_picture_libraries();

/// Transparent pixels leave what the terminal shows.
std::string to_sixel(const render::Image& image);
/// It lies over the text and over the images of a lesser `depth`, until it is deleted.
std::string to_kitty(const render::Image& image, int id, int depth);
std::string kitty_deletion(int id);

/// The request, OSC 52, to put a text on the clipboard. Empty without the library that encodes it.
std::string to_clipboard(const std::string& text);

}  // namespace jeux::ui::tui
