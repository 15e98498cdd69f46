#include "base/console.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/cli/completion/candidates.hpp"
#include "src/cli/parser/arguments.hpp"

namespace jeux::cli::commands {
namespace {

/// The scripts in tools/completion read this: a word, a tab and its meaning, on each line.
int print_completions(const parser::Arguments& arguments) {
  const auto offer = completion::complete_line(all_subcommands(), arguments.required("line"));
  if (offer.paths == completion::Paths::Files) print_line(":files");
  if (offer.paths == completion::Paths::Folders) print_line(":folders");
  for (const auto& [word, meaning] : offer.candidates)
    print_line(word + "\t" + printable(meaning, 70));
  return 0;
}

}  // namespace

parser::Subcommand complete_command() {
  return {"complete",
          msgid("Lists what may come next on a command line, for a shell."),
          {},
          {{"line", takes::text("TEXT"), msgid("the command line, as far as the cursor")}},
          print_completions};
}

}  // namespace jeux::cli::commands
