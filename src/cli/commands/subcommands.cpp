#include "src/cli/commands/subcommands.hpp"

namespace jeux::cli::commands {

// Each is defined in the file of its name.
parser::Subcommand analyze_command();
parser::Subcommand bench_command();
parser::Subcommand complete_command();
parser::Subcommand engine_command();
parser::Subcommand list_command();
parser::Subcommand match_command();
parser::Subcommand perft_command();
parser::Subcommand play_command();
parser::Subcommand print_command();
parser::Subcommand replay_command();
parser::Subcommand report_command();
parser::Subcommand rules_command();
parser::Subcommand solve_command();
parser::Subcommand train_command();

std::vector<parser::Subcommand> all_subcommands() {
  return {analyze_command(), bench_command(),  complete_command(), engine_command(),
          list_command(),    match_command(),  perft_command(),    play_command(),
          print_command(),   replay_command(), report_command(),   rules_command(),
          solve_command(),   train_command()};
}

}  // namespace jeux::cli::commands
