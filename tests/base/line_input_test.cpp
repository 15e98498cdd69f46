#include "base/line_input.hpp"

#include <doctest/doctest.h>

#include <sstream>

#include "base/spelling.hpp"

namespace jeux::testing {
namespace {

Words lines_in(const std::string& bytes) {
  std::istringstream stream(bytes);
  LineInput input(stream);
  Words lines;
  for (std::string line; input.read(line);) lines.push_back(line);
  CHECK(input.number() == lines.size());
  return lines;
}

std::string in_utf16(std::u16string_view text, bool little_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    const auto low = static_cast<char>(unit % 256);
    const auto high = static_cast<char>(unit / 256);
    bytes += little_endian ? std::string{low, high} : std::string{high, low};
  }
  return bytes;
}

std::string in_latin1(std::string_view text) {
  std::string bytes;
  while (!text.empty()) bytes += static_cast<char>(next_character(text));
  return bytes;
}

TEST_CASE("lines: one accent is enough, whatever language the line resembles") {
  for (const std::string line : {"é", "user = zoé", "1. f5 {é}", "Müller", "Nuñez", "Bjørn", "«É»",
                                 "Zoé played the best move of the game and then lost"}) {
    CAPTURE(line);
    CHECK(lines_in(line) == Words{line});
    CHECK(lines_in("\ufeff" + line + "\r\n") == Words{line});
    CHECK(lines_in(in_latin1(line)) == Words{line});
  }
  CHECK(lines_in("\x93"
                 "C\x9cur\x94 \x81.") == Words{"“Cœur” \ufffd."});
}

TEST_CASE("lines: a number beyond Unicode is malformed, though it has the form of UTF-8") {
  CHECK(lines_in("Zoé \xf5\xa4\xa9\x9e.") == Words{"Zoé \ufffd."});
}

TEST_CASE("lines: UTF-16 is read in either order, with or without a mark") {
  for (const bool little_endian : {true, false}) {
    CHECK(lines_in(in_utf16(u"f5", little_endian)) == Words{"f5"});
    CHECK(lines_in(in_utf16(u"Zoé\r\n山田 🎲\r", little_endian)) == Words{"Zoé", "山田 🎲"});
    CHECK(lines_in(in_utf16(u"\ufeff山田\n\ufeffZoé", little_endian)) == Words{"山田", "Zoé"});
    CHECK(lines_in(in_utf16(u"f5\nd6", little_endian) + "c") == Words{"f5", "d6"});
  }
}

TEST_CASE("lines: a character or a line's end may straddle two blocks") {
  for (std::size_t length = 2044; length < 2050; ++length) {
    CHECK(lines_in(in_utf16(std::u16string(length, u'a') + u"🎲\r\nb", true)) ==
          Words{std::string(length, 'a') + "🎲", "b"});
    const std::string start(length + 2046, 'a');
    CHECK(lines_in(start + "é\r\nb") == Words{start + "é", "b"});
  }
}

TEST_CASE("lines: the first accent may come late, and joined files may differ") {
  const Words lines = lines_in(std::string(100'000, '\n') + "Zo\xe9\n\ufeffZoé\nZo\xe9");
  CHECK(Words(lines.begin() + 100'000, lines.end()) == Words{"Zoé", "Zoé", "Zoé"});
}

TEST_CASE("lines: malformed UTF-16 is refused on its own line") {
  std::istringstream stream(
      in_utf16(std::u16string(u"\ufefff5\n") + char16_t{0xdc00} + u"d6", true));
  LineInput input(stream);
  std::string line;
  CHECK(input.read(line));
  CHECK_THROWS_WITH(input.read(line), "this is not text: its UTF-16 is malformed");
  CHECK(input.number() == 2);
}

TEST_CASE("lines: no more of a file is read than the line needs") {
  std::istringstream stream("Zoé\n" + std::string(100'000, '\n'));
  std::string line;
  LineInput(stream).read(line);
  CHECK(stream.tellg() < 10'000);
}

}  // namespace
}  // namespace jeux::testing
