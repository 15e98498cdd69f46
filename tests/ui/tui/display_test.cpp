#include "src/ui/tui/display.hpp"

#include <doctest/doctest.h>

#include "base/error.hpp"
#include "src/ui/tui/line_gauge.hpp"

namespace jeux::ui::tui {
namespace {

Abilities after_answers(std::initializer_list<std::string_view> answers) {
  Abilities abilities{.colours = render::ColourDepth::Indexed, .emulator = true};
  for (const std::string_view answer : answers) abilities.learn(answer);
  return abilities;
}

}  // namespace

TEST_CASE("abilities: pictures need a protocol and a likely size of cell") {
  CHECK(after_answers({"[6;20;10t", "[?63;1;4;6c"}).takes_pictures());
  CHECK(after_answers({"[6;20;10t", "_Gi=31;OK"}).takes_pictures());
  CHECK_FALSE(after_answers({"[?63;1;4;6c"}).takes_pictures());
  for (const char* wrong : {"[6;0;0t", "[6;10;20t", "[6;9000;4000t", "[6;20t", "[4;20;10t"})
    CHECK_FALSE(after_answers({wrong, "[?63;4c"}).takes_pictures());
  for (const char* other : {"[?1;4c", "[?64;1;42c", "[?c", "[>63;4c", "_Gi=31;EINVAL", ""})
    CHECK_FALSE(after_answers({"[6;20;10t", other}).takes_pictures());
}

TEST_CASE("abilities: direct colour is believed when the terminal has kept one") {
  CHECK(after_answers({"P1$r0;48:2::1:2:3m"}).colours == render::ColourDepth::Direct);
  CHECK(after_answers({"P1$r0;48;5;16m"}).colours == render::ColourDepth::Indexed);
}

TEST_CASE("display: a mode that cannot be had is refused with its reason, or passed over") {
  Display display({.repertoire = render::Repertoire::Console}, render::Graphics::Blocks,
                  render::themes().front());
  CHECK(display.shortfall() == "No blocks: colours are off.");
  CHECK_THROWS_AS(display.set_graphics("pixels"), Error);
  CHECK(display.set_graphics("Text") == "Graphics: text.");
  CHECK(display.shortfall().empty());
  CHECK(display.set_graphics("") == "Graphics: auto.");
  CHECK(display.set_theme("") == "Theme: light.");
}

TEST_CASE("line: a slow one falls behind first, and a distant one is not slow") {
  using namespace std::chrono_literals;
  const auto gauge_after = [](Clock::duration round_trip) {
    LineGauge gauge;
    gauge.probed(Clock::time_point(-round_trip));
    gauge.answered({});
    gauge.sent(50'000);
    gauge.probed({});
    return gauge;
  };
  CHECK_FALSE(gauge_after(10ms).behind(Clock::time_point(300ms)));
  CHECK(gauge_after(10ms).behind(Clock::time_point(1s)));
  CHECK_FALSE(gauge_after(10ms).slow(Clock::time_point(1s)));
  CHECK(gauge_after(10ms).slow(Clock::time_point(3s)));
  CHECK_FALSE(gauge_after(2500ms).slow(Clock::time_point(3s)));
}

}  // namespace jeux::ui::tui
