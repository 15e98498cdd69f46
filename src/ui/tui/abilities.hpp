#pragma once

// What a terminal can do. It is guessed from the environment, so that the first screen waits for
// nothing, and put right as the terminal's answers come.

#include <string>
#include <string_view>

#include "src/ui/render/style.hpp"

namespace jeux::ui::tui {

struct Abilities {
  /// From the value of TERM, the number of colours that terminfo gives it, and the environment.
  static Abilities guess(std::string_view type, int colours);

  /// What to ask at the start. A terminal may show some of it, so the screen must then be cleared.
  std::string questions() const;
  /// What to ask when the window has changed, as its font may have.
  std::string_view questions_on_resize() const;
  /// Takes an answer, less its first Esc. One that makes no sense is ignored.
  void learn(std::string_view answer);
  /// Takes the size of a cell, if it is a likely one.
  void measure(Cell pixels);

  bool takes_pictures() const { return (kitty || sixel) && cell_pixels != Cell{}; }

  render::Repertoire repertoire = render::Repertoire::Full;
  render::ColourDepth colours = render::ColourDepth::None;
  bool kitty = false;
  bool sixel = false;
  Cell cell_pixels = {};
  /// Whether it is worth asking: a VT100 or a console has nothing to add to its name.
  bool emulator = false;
  /// tmux and screen, which hide the terminal that they run in.
  bool multiplexer = false;
  /// Whether the line has proved too slow for pictures.
  bool slow = false;
};

}  // namespace jeux::ui::tui
