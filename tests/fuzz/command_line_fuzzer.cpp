#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/dispatch.hpp"
#include "src/cli/parser/parser.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace jeux::fuzzing {
namespace {

using namespace cli;
using namespace cli::parser;

int read_arguments(const Arguments& arguments) try {
  expect(arguments.seed().has_value() == arguments.has("seed"), "a seed is lost");
  const int threads = arguments.number("threads").value_or(1);
  expect(threads >= 1 && threads <= ai::most_threads, "a number is out of its bounds");
  if (const auto game = arguments.game_if_named()) arguments.position(*game);
  return 0;
} catch (const Error& error) {
  expect_printable(error);
  return 0;
}

/// They take each kind of value that the parser checks. The real ones would write files and play.
std::vector<Subcommand> harmless_commands() {
  const std::vector<Option> options{
      game_option,
      variant_option,
      seed_option,
      position_option,
      moves_option,
      json_option,
      ascii_option,
      threads_option,
      {"level", takes::level.or_one_of({"auto"}), "a level", false, "difficulty"},
      {"ai", takes::seats, "seats"},
      {"format", takes::one_of({"pgn", "text"}), "a word"},
      {"player", takes::player, "players", true},
      {"out", takes::file, nullptr}};
  return {{"", "takes a game", {}, options, read_arguments},
          {"file", "takes a file", {takes::file}, options, read_arguments},
          {"files", "takes several", {takes::file, true}, options, read_arguments}};
}

}  // namespace

/// A word on each line.
void try_input(std::string_view input) {
  static const std::vector<Subcommand> commands = harmless_commands();
  if (input.find('\0') != std::string_view::npos) throw Error("no word of a command can hold it");
  Words words;
  while (!input.empty()) words.emplace_back(take_line(input));
  expect(dispatch(commands, words) != 1, "a fault of the line is not one of usage");
  parse_arguments(commands.front(), words);
}

}  // namespace jeux::fuzzing
