#include "src/ui/tui/keys.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace jeux::testing {
namespace {

using namespace std::chrono_literals;

/// The keys of pieces of input that arrive a fifth of a second apart.
std::vector<ui::tui::Key> keys_of(std::initializer_list<std::string_view> pieces) {
  ui::tui::KeyDecoder decoder;
  std::vector<ui::tui::Key> keys;
  ui::tui::Clock::time_point now;
  for (const std::string_view piece : pieces) {
    decoder.feed(piece, now);
    now += 200ms;
    while (const std::optional<ui::tui::Key> key = decoder.next(now)) keys.push_back(*key);
  }
  return keys;
}

ui::tui::Key only_key(std::initializer_list<std::string_view> pieces) {
  const std::vector<ui::tui::Key> keys = keys_of(pieces);
  REQUIRE(keys.size() == 1);
  return keys.front();
}

}  // namespace

TEST_CASE("keys: each terminal's spelling is understood") {
  for (const char* up : {"\x1b[A", "\x1bOA", "\x1b[1;5A"})
    CHECK(only_key({up}).kind == ui::tui::Key::Up);
  for (const char* second : {"\x1bOQ", "\x1b[12~", "\x1b[[B"})
    CHECK(only_key({second}).is(ui::tui::Key::Function, 2));
  for (const char* enter : {"\r", "\n", "\r\n"})
    CHECK(only_key({enter}).kind == ui::tui::Key::Enter);
  for (const char* click : {"\x1b[<0;3;5M", "\x1b[M #%"})
    CHECK(only_key({click}).mouse == Cell{2, 4});
  CHECK(only_key({"\x1b[99999999999999999999~\x1b[?1;2c\xff"
                  "a"})
            .is(ui::tui::Key::Character, U'a'));
}

TEST_CASE("keys: a key may arrive in pieces") {
  CHECK(only_key({"\x1b[", "A"}).kind == ui::tui::Key::Up);
  CHECK(only_key({"\xc3", "\xa9"}).is(ui::tui::Key::Character, U'é'));
  const std::vector<ui::tui::Key> keys = keys_of({"\x1b", "[", "D"});
  REQUIRE(keys.size() == 2);
  CHECK(keys[0].kind == ui::tui::Key::Escape);
  CHECK(keys[1].kind == ui::tui::Key::Left);
  CHECK(keys[1].retracts_escape);
}

TEST_CASE("keys: what is typed after Escape is not swallowed") {
  const std::vector<ui::tui::Key> keys = keys_of({"\x1b", "O", "t"});
  REQUIRE(keys.size() == 3);
  CHECK(keys[1].is(ui::tui::Key::Character, U'O'));
  CHECK_FALSE(keys[1].retracts_escape);
}

TEST_CASE("keys: Escape answers at once, and then nothing is waited for") {
  ui::tui::KeyDecoder decoder;
  decoder.feed("\x1b", {});
  CHECK(decoder.next(ui::tui::Clock::time_point(30ms)));
  CHECK_FALSE(decoder.deadline());
}

}  // namespace jeux::testing
