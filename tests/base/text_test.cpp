#include <doctest/doctest.h>

#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/wrapping.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("text: a wide character takes two cells, and an accent none") {
  CHECK(width_of("山田太郎") == 8);
  CHECK(width_of("Zoe\u0301 ● ♔ ┼") == 9);
  CHECK(padded("山田", 6) == "山田  ");
  CHECK(clipped("山田太郎", 6, "…") == "山田…");
  CHECK(clipped("Zoe\u0301 B", 3, "") == "Zoe\u0301");
  CHECK(wrap("山田 太郎 a", 7) == Words{"山田", "太郎 a"});
}

TEST_CASE("text: a line does not break before French punctuation, or a per cent sign") {
  CHECK(wrap("avec 55 % en tout ; oui", 7) == Words{"avec", "55 % en", "tout ;", "oui"});
}

TEST_CASE("text: any Latin letter loses its accents, and the rest keeps its width") {
  CHECK(to_ascii("Šárka Nguyễn Zoe\u0301 Œuf") == "Sarka Nguyen Zoe OEuf");
  CHECK(to_ascii("山 ≠ й") == "?? ? ?");
  CHECK(fold("Ōtsuka Dvořák-2") == "otsukadvorak2");
}

TEST_CASE("text: every alphabet has its capitals") {
  CHECK(capitalized("œil") == "Œil");
  CHECK(capitalized("żubr") == "Żubr");
  CHECK(capitalized("÷") == "÷");
  CHECK(equal_ignoring_case("ÉVÉNEMENT", "événement"));
  CHECK_FALSE(equal_ignoring_case("event", "évent"));
  CHECK_FALSE(equal_ignoring_case("event", "events"));
}

TEST_CASE("text: malformed UTF-8 and characters that steer a terminal are not shown") {
  CHECK(printable("a\xe2\x82 \xed\xa0\x80 \xc0\xaf \xf4\x90\x80\x80 🎲") == "a? ? ?? ? 🎲");
  CHECK(printable("\x1b\u009b\u200f\u061c") == "????");
}

TEST_CASE("text: the key of a name is the one that release 1.0.0 stored") {
  CHECK(name_key("Zoé") == "zoe");
  CHECK(name_key("Zoe\u0301") == "zoe");
  CHECK(name_key("Lætitia d’Œuf") == "laetitiadoeuf");
  for (const char* name : {"Šárka", "Ñu", "Ýr", "山田 1", "Who?", "#", "a\u200bb"}) {
    CHECK(name_key(name) == name);
  }
}

}  // namespace
}  // namespace jeux::testing
