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
  for (const char* back : {"\x1b[Z", "\x1b\t"})
    CHECK(only_key({back}).kind == ui::tui::Key::BackTab);
  CHECK(only_key({"\x1b[99999999999999999999~\xff"
                  "a"})
            .is(ui::tui::Key::Character, U'a'));
}

TEST_CASE("keys: a terminal's answer is no key, wherever it is split") {
  for (const std::string_view answer :
       {"\x1b[?1;2c", "\x1b[1;1R", "\x1b[6;20;10t", "\x1b[?2026;2$y", "\x1b[?1;0;256S",
        "\x1b_Gi=31;OK\x1b\\", "\x1bP1$r0m\x1b\\", "\x1b]11;rgb:0/0/0\a"}) {
    for (std::size_t cut = 1; cut < answer.size(); ++cut) {
      CAPTURE(answer.substr(1));
      CAPTURE(cut);
      const auto keys = keys_of({answer.substr(0, cut), answer.substr(cut)});
      REQUIRE(keys.size() == (keys.back().retracts_escape ? 2 : 1));
      CHECK(keys.back().kind == ui::tui::Key::Answer);
    }
  }
}

TEST_CASE("keys: an answer that is cut short swallows no key after it") {
  for (const char* start : {"\x1b[?62;", "\x1b_Gi=31;O", "\x1bP1$r"})
    CHECK(keys_of({start, "\x1b[A"}).back().kind == ui::tui::Key::Up);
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
