#include "src/tui/keys.hpp"

#include <doctest/doctest.h>

#include <vector>

namespace jeux::testing {
namespace {

using namespace std::chrono_literals;

/// The keys of pieces of input that arrive a fifth of a second apart.
std::vector<Key> keys_of(std::initializer_list<std::string_view> pieces) {
  KeyDecoder decoder;
  std::vector<Key> keys;
  Clock::time_point now;
  for (const std::string_view piece : pieces) {
    decoder.feed(piece, now);
    now += 200ms;
    while (const std::optional<Key> key = decoder.next(now)) keys.push_back(*key);
  }
  return keys;
}

Key only_key(std::initializer_list<std::string_view> pieces) {
  const std::vector<Key> keys = keys_of(pieces);
  REQUIRE(keys.size() == 1);
  return keys.front();
}

}  // namespace

TEST_CASE("keys: each terminal's spelling is understood") {
  for (const char* up : {"\x1b[A", "\x1bOA", "\x1b[1;5A"}) CHECK(only_key({up}).kind == Key::Up);
  for (const char* second : {"\x1bOQ", "\x1b[12~", "\x1b[[B"})
    CHECK(only_key({second}).is(Key::Function, 2));
  for (const char* enter : {"\r", "\n", "\r\n"}) CHECK(only_key({enter}).kind == Key::Enter);
  for (const char* click : {"\x1b[<0;3;5M", "\x1b[M #%"})
    CHECK(only_key({click}).mouse == Cell{2, 4});
  CHECK(only_key({"\x1b[99999999999999999999~\x1b[?1;2c\xff"
                  "a"})
            .is(Key::Character, U'a'));
}

TEST_CASE("keys: a key may arrive in pieces") {
  CHECK(only_key({"\x1b[", "A"}).kind == Key::Up);
  CHECK(only_key({"\xc3", "\xa9"}).is(Key::Character, U'é'));
  const std::vector<Key> keys = keys_of({"\x1b", "[", "D"});
  REQUIRE(keys.size() == 2);
  CHECK(keys[0].kind == Key::Escape);
  CHECK(keys[1].kind == Key::Left);
  CHECK(keys[1].retracts_escape);
}

TEST_CASE("keys: what is typed after Escape is not swallowed") {
  const std::vector<Key> keys = keys_of({"\x1b", "O", "t"});
  REQUIRE(keys.size() == 3);
  CHECK(keys[1].is(Key::Character, U'O'));
  CHECK_FALSE(keys[1].retracts_escape);
}

TEST_CASE("keys: Escape answers at once, and then nothing is waited for") {
  KeyDecoder decoder;
  decoder.feed("\x1b", {});
  CHECK(decoder.next(Clock::time_point(30ms)));
  CHECK_FALSE(decoder.deadline());
}

}  // namespace jeux::testing
