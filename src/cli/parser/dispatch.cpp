#include "src/cli/parser/dispatch.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "base/version.hpp"
#include "games/catalogue.hpp"
#include "src/cli/parser/help.hpp"
#include "src/cli/parser/parser.hpp"

namespace jeux::cli::parser {
namespace {

/// Ahead of the parser, whose own errors are to be in that language.
void choose_language(const Words& words) {
  set_language(locale_language());
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (words[index].starts_with("--lang=")) set_language(read_language(words[index].substr(7)));
    if (words[index] == "--lang" && index + 1 < words.size()) {
      set_language(read_language(words[index + 1]));
    }
  }
}

/// Where the first word is, which `--lang` may precede.
Words::iterator first_word(Words& words) {
  if (words.empty() || !words[0].starts_with("--lang")) return words.begin();
  return words.begin() + std::min<std::ptrdiff_t>(words[0] == "--lang" ? 2 : 1, std::ssize(words));
}

/// Makes one word of those before the first option, if together they name a game.
void join_game_name(Words& words) {
  const auto first = first_word(words);
  const auto last = std::find_if(first, words.end(),
                                 [](const std::string& word) { return word.starts_with('-'); });
  const std::string name = join({first, last}, " ");
  if (last - first < 2 || !names_a_game(name)) return;
  *first = name;
  words.erase(first + 1, last);
}

/// Takes the name of the command, or of the game that stands for it, out of the words.
std::string take_command_name(Words& words) {
  const auto first = first_word(words);
  if (first == words.end() || first->starts_with('-')) return {};
  std::string name = *first;
  words.erase(first);
  return name;
}

[[noreturn]] void refuse_name(const std::vector<Subcommand>& commands, const std::string& name) {
  Words names;
  for (const Subcommand& known : commands) {
    if (!known.name.empty()) names.emplace_back(known.name);
  }
  for (const Entry& entry : catalogue()) names.emplace_back(entry.id);
  throw UsageError(tr("no command or game '{}'{}", printable(name), suggestion(name, names)));
}

int run_command(const std::vector<Subcommand>& commands, Words words) {
  choose_language(words);
  join_game_name(words);
  std::string name = take_command_name(words);
  if (name == "help") {
    name = take_command_name(words);
    words.emplace_back("--help");
  }
  if (std::ranges::count(commands, name, &Subcommand::name) == 0) {
    if (!names_a_game(name)) refuse_name(commands, name);
    words.insert(words.begin(), std::exchange(name, {}));
  }
  if (name.empty() && std::ranges::find(words, "--version") != words.end()) {
    print_line(fmt::format("jeux {}", version()));
    return 0;
  }
  const auto command = std::ranges::find(commands, name, &Subcommand::name);
  if (!command->operands.value) join_game_name(words);
  const Arguments arguments = parse_arguments(*command, words);
  if (arguments.has("ascii")) set_ascii_only(true);
  if (!arguments.has("help")) return command->run(arguments);
  const bool asks_more = std::ranges::any_of(
      command->options, [&](const Option& option) { return arguments.has(option.name); });
  print_line(command->overview != nullptr && !asks_more ? command->overview()
                                                        : help_text(*command));
  return 0;
}

}  // namespace

int dispatch(const std::vector<Subcommand>& commands, Words words) {
  try {
    const int status = run_command(commands, std::move(words));
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
      throw Error(tr("cannot write to the standard output"));
    }
    return status;
  } catch (const UsageError& error) {
    print_error(error.what());
    return 2;
  } catch (const std::bad_alloc&) {
    print_error(tr("out of memory"));
  } catch (const std::exception& error) {
    print_error(error.what());
  }
  return 1;
}

}  // namespace jeux::cli::parser
