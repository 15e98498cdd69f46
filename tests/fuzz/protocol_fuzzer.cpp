#include "ai/factory/make_player.hpp"
#include "ai/random_player.hpp"
#include "src/protocol/engine.hpp"
#include "tests/fuzz/fuzzing.hpp"

std::unique_ptr<jeux::ai::Player> jeux::ai::factory::make_player(
    const Game& /*game*/, const ai::PlayerOptions& /*options*/, OnShortage /*on_shortage*/) {
  return std::make_unique<ai::RandomPlayer>();
}

/// A game's name, then commands. No answer may spill over its line.
void jeux::fuzzing::try_input(std::string_view input) {
  protocol::Engine engine(take_game(input), {}, 1, [](const std::string& line) {
    expect(line.find_first_of("\r\n\x1b") == std::string::npos, line);
  });
  for (const std::string& line : split(input, "\n")) {
    if (!engine.handle(line)) break;
  }
}
