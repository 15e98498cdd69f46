#pragma once

#include <doctest/doctest.h>

#include "base/letters.hpp"
#include "base/wrapping.hpp"
#include "src/ui/tui/game_screen.hpp"
#include "tests/support/seated.hpp"

namespace jeux::testing {

/// A game's screen with no terminal.
struct Watched : Seated {
  using Key = ui::tui::Key;

  explicit Watched(storage::PlayOptions wanted, Cell size = {80, 24})
      : Seated(std::move(wanted)), window(size), screen(*session, options, display) {
    catch_up();
  }

  void catch_up() {
    // On a busy machine, the screen stops for breath with events still to read.
    const auto behind = [&] {
      const auto deadline = screen.deadline();
      return deadline && *deadline <= ui::tui::Clock::now();
    };
    do {
      screen.advance(true);
    } while (behind() || (!session->status().awaited && !session->status().outcome.over()));
    screen.draw(window);
  }
  void press(std::initializer_list<Key::Kind> kinds) {
    for (const Key::Kind kind : kinds) {
      screen.press({kind});
      catch_up();
    }
  }
  void type(std::string_view line) {
    while (!line.empty()) screen.press({Key::Character, next_character(line)});
    screen.press({Key::Enter});
  }
  /// Types a line, and lets the game go on.
  void say(std::string_view line) {
    type(line);
    catch_up();
  }
  void click(Cell cell) {
    screen.press(followed(screen.draw(window).links, {Key::Press, 0, cell}));
    screen.press({Key::Release, 0, cell});
    catch_up();
  }
  void click(std::string_view part) { click(place_of(part)); }

  Words rows() { return screen.draw(window).canvas.lines(); }
  std::string text() { return join(rows(), "\n"); }
  bool shows(std::string_view part) { return mentions(text(), part); }
  /// Where it first begins.
  Cell place_of(std::string_view part) {
    int y = 0;
    for (const std::string& row : rows()) {
      if (mentions(row, part)) return {width_of(row.substr(0, row.find(part))), y};
      ++y;
    }
    FAIL("no '", part, "' in\n", text());
    return {};
  }
  /// Without its margins.
  std::string row_of(std::string_view part) {
    return std::string(trimmed(rows()[place_of(part).y]));
  }
  std::string last_token() const {
    return position().game().token(position().history().back().action);
  }

  Cell window;
  ui::tui::Display display;
  ui::tui::GameScreen screen;
};

}  // namespace jeux::testing
