#include "games/notation/typed_move.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// A game's name, then a typed move a line. Each is either played lawfully or refused with a
/// reason.
void jeux::fuzzing::try_input(std::string_view input) {
  const auto position = take_game(input)->start();
  for (const std::string& line : split(input, "\n")) {
    const TypedMove typed = read_typed_move(*position, line);
    expect(typed.actions.empty() != typed.refusal.empty(), "no reason is given for " + line);
    for (const Action action : typed.actions) {
      expect(position->find(position->game().token(action)) == action,
             "an illegal action: " + line);
      position->play(action);
    }
  }
}
