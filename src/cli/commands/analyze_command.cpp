#include <cstdio>

#include "base/console.hpp"
#include "base/error.hpp"
#include "src/analysis/judge.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/record/reader.hpp"
#include "src/session/search_options.hpp"
#include "src/ui/plain/printout.hpp"

namespace jeux::cli::commands {
namespace {

void print_at_once(const std::string& line) {
  print_line(line);
  if (std::fflush(stdout) != 0) throw Error(tr("cannot write to the standard output"));
}

int analyze_file(const parser::Arguments& arguments) {
  if (arguments.operands().empty())
    throw UsageError(tr("name a record, as in 'jeux analyze game.pgn'"));
  storage::PlayOptions options;
  read_search_options(arguments, options);
  ai::PlayerOptions judge =
      session::player_options(options, options.level.value_or(analysis::default_review_level));
  judge.wait_for_tables = true;
  judge.notify = print_error;
  const bool named = arguments.has("game") || arguments.has("variant");
  record::RecordReader reader(arguments.operands().front(), {named ? arguments.game() : nullptr});
  int status = 0;
  while (const std::optional<record::ReadGame> read = reader.next()) {
    if (read->number > 1) print_line("");
    for (const std::string& warning : read->warnings) print_error(warning);
    if (read->record.tree)
      ui::plain::print_analysis(read->record.position(), judge, true, print_at_once);
    if (read->error.empty()) continue;
    print_error(read->error);
    status = 1;
  }
  return status;
}

}  // namespace

parser::Subcommand analyze_command() {
  return {"analyze",
          msgid("Weighs each move of a record, and shows the mistakes and the better moves."),
          {takes::file},
          {parser::game_option,
           parser::variant_option,
           {"level", takes::level, msgid("how hard it looks; 6 by default"), false, "difficulty"},
           parser::threads_option,
           parser::hash_option,
           parser::ascii_option},
          analyze_file};
}

}  // namespace jeux::cli::commands
