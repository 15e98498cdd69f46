#include "ai/factory/make_player.hpp"
#include "ai/random_player.hpp"
#include "games/api/dice.hpp"
#include "src/match/engines/forfeit.hpp"
#include "src/match/engines/process.hpp"
#include "src/match/runner/entrant.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace {

std::string_view answers;

}  // namespace

std::unique_ptr<jeux::ai::Player> jeux::ai::factory::make_player(
    const Game& /*game*/, const ai::PlayerOptions& /*options*/, OnShortage /*on_shortage*/) {
  return std::make_unique<ai::RandomPlayer>();
}

// In place of process.cpp, so that no command is ever run.
// NOLINTBEGIN(readability-convert-member-functions-to-static,performance-unnecessary-value-param)
namespace jeux::match::engines {

Process::Process(const std::string& /*command*/, Tap /*tap*/) {}
Process::~Process() = default;
void Process::allow(std::chrono::milliseconds /*time*/, std::stop_token /*stop*/) {}
void Process::send(std::string_view /*line*/) {}
void Process::dismiss() {}

std::string Process::receive() {
  if (answers.empty()) throw Forfeit("engine ended", "it has no more to say");
  return std::string(fuzzing::take_line(answers));
}

Words Process::last_words() {
  return {};
}

}  // namespace jeux::match::engines
// NOLINTEND(readability-convert-member-functions-to-static,performance-unnecessary-value-param)

/// A game's name, a player as `--player` takes it, and then the answers of its engine.
void jeux::fuzzing::try_input(std::string_view input) {
  const auto game = take_game(input);
  const match::runner::Entrant entrant = match::runner::read_entrant(std::string(take_line(input)));
  entrant.identity();
  if (!entrant.engine) return;
  answers = input;
  const std::unique_ptr<ai::Player> player = entrant.make_player(*game);
  entrant.begin_game(*player, *game);
  const std::unique_ptr<Position> position = game->start();
  for (std::size_t throws = 0; position->actor() != no_seat;) {
    const Action action = position->actor() == chance_seat ? throw_dice(*position, 0, throws++)
                                                           : player->choose(*position, {}).action;
    expect(std::ranges::count(position->actions(), action) > 0, "an illegal action was taken");
    position->play(action);
  }
}
