#include "src/ui/tui/abilities.hpp"
#include "src/ui/tui/keys.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// What a terminal sends. The bytes FD to FF, which UTF-8 never has, are ever longer pauses.
void jeux::fuzzing::try_input(std::string_view input) {
  using namespace std::chrono_literals;
  using namespace ui::tui;
  constexpr std::array pauses{1ms, 200ms, 2000ms};
  KeyDecoder decoder;
  Abilities abilities{.colours = ui::render::ColourDepth::Indexed, .emulator = true};
  std::string line;
  Clock::time_point now;
  const auto take_keys = [&] {
    while (const std::optional<Key> key = decoder.next(now)) {
      if (key->kind == Key::Answer) abilities.learn(key->text);
      edit_line(line, *key, 20);
    }
    expect(decoder.deadline().value_or(now + 1ms) > now, "the screen would never sleep");
  };
  while (!input.empty()) {
    const std::size_t end = std::min(input.find_first_of("\xfd\xfe\xff"), input.size());
    decoder.feed(input.substr(0, end), now);
    take_keys();
    now += end < input.size() ? pauses.at(input[end] - '\xfd') : pauses.back();
    take_keys();
    input.remove_prefix(std::min(end + 1, input.size()));
  }
  expect(printable(line, line.size()) == line, "a control character was typed");
  expect(abilities.cell_pixels.x <= 64 && abilities.cell_pixels.y <= 192, "a cell is too large");
}
