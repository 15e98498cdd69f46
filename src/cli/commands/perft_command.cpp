#include "ai/factory/family.hpp"
#include "base/console.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::commands {
namespace {

int count_sequences(const parser::Arguments& arguments) {
  const auto game = arguments.game();
  const auto position = arguments.position(*game);
  const auto depth = static_cast<int>(*parse_decimal(arguments.required("depth")));
  const ai::factory::Family& family = ai::factory::family_of(*game);
  if (!arguments.has("divide") || depth == 0) {
    print_line(std::to_string(family.perft(*position, depth)));
    return 0;
  }
  std::uint64_t total = 0;
  for (const Action action : position->actions()) {
    position->play(action);
    const std::uint64_t sequences = family.perft(*position, depth - 1);
    position->undo();
    print_line(fmt::format("{} {}", game->token(action), sequences));
    total += sequences;
  }
  print_line(std::to_string(total));
  return 0;
}

}  // namespace

parser::Subcommand perft_command() {
  return {"perft",
          msgid("Counts the sequences of actions of a given length."),
          {},
          {parser::game_option,
           parser::variant_option,
           {"depth", takes::number(0, 100), msgid("the number of actions")},
           {"divide", takes::nothing, msgid("also counts after each first action")},
           parser::position_option,
           parser::moves_option,
           parser::seed_option},
          count_sequences};
}

}  // namespace jeux::cli::commands
