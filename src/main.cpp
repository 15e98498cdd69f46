#include "src/cli/dispatch.hpp"
#include "src/commands.hpp"

int main(int argc, char** argv) {
  return jeux::dispatch(jeux::all_commands(), {argv + 1, argv + argc});
}
