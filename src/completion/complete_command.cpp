#include "games/core/text.hpp"
#include "src/cli/arguments.hpp"
#include "src/cli/console.hpp"
#include "src/commands.hpp"
#include "src/completion/candidates.hpp"

namespace jeux {
namespace {

/// The scripts in tools/completion read this: a word, a tab and its meaning, on each line.
int print_completions(const Arguments& arguments) {
  const auto offer = completion::complete_line(all_commands(), arguments.required("line"));
  if (offer.paths == completion::Paths::Files) print_line(":files");
  if (offer.paths == completion::Paths::Folders) print_line(":folders");
  for (const auto& [word, meaning] : offer.candidates)
    print_line(word + "\t" + printable(meaning, 70));
  return 0;
}

}  // namespace

Command complete_command() {
  return {"complete",
          msgid("Lists what may come next on a command line, for a shell."),
          "",
          {{"line", "TEXT", msgid("the command line, as far as the cursor")}},
          print_completions};
}

}  // namespace jeux
