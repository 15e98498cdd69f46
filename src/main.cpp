#include "base/standard_streams.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/cli/parser/dispatch.hpp"

int main(int argc, char** argv) {
  jeux::occupy_closed_streams();
  return jeux::cli::parser::dispatch(jeux::cli::commands::all_subcommands(),
                                     {argv + 1, argv + argc});
}
