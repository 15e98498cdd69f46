#include "base/random.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// A game's name, then a position. One that is taken must be fit to show, to write and to play on.
void jeux::fuzzing::try_input(std::string_view input) {
  const auto game = take_game(input);
  const auto position = game->start_from(input);
  Random random(position->hash());
  for (int step = 0; step < 12; ++step) {
    const std::string text = position->text();
    try {
      expect(game->start_from(text)->text() == text, "the text changed: " + text);
    } catch (const Error& error) {
      expect(false, "play reached " + text + ", which is refused: " + error.what());
    }
    position->scene(every_seat);
    position->prompt();
    if (position->outcome().over()) break;
    const std::vector<Action> actions = position->actions();
    expect(!actions.empty(), "no action, and no end: " + text);
    position->play(actions[random.below(actions.size())]);
    position->report(every_seat);
    position->frames();
    position->last_way();
  }
}
