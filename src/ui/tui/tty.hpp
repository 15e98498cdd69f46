#pragma once

// The line to the terminal: its modes, and its bytes.

#include <optional>
#include <string>
#include <string_view>

#include "games/board/plan.hpp"

namespace jeux::ui::tui::tty {

/// Remembers the modes of the shell. False if the input or the output is no terminal.
bool find();
/// Keys then come one by one, unechoed.
void take();
/// Restores the modes of the shell.
void give_back();

/// What `rescue` is to send: `always`, after `for_pictures` once `expect_pictures` has been called.
void prepare_rescue(std::string for_pictures, std::string always);
void expect_pictures();
std::string parting_bytes();
/// Gives the terminal back without waiting for it. A signal handler may call this.
void rescue();

void send(std::string_view bytes);
bool takes_output();
/// Whether it is a serial line of less than 9600 bauds.
bool is_slow_serial();

struct Window {
  Cell cells;
  /// Nought if the terminal does not say.
  Cell pixels;
};
std::optional<Window> window();

}  // namespace jeux::ui::tui::tty
