#include <cstdio>

#include "games/core/error.hpp"
#include "src/analysis/judge.hpp"
#include "src/analysis/printout.hpp"
#include "src/cli/arguments.hpp"
#include "src/cli/command.hpp"
#include "src/cli/console.hpp"
#include "src/record/reader.hpp"
#include "src/session/search_options.hpp"

namespace jeux {
namespace {

void print_at_once(const std::string& line) {
  print_line(line);
  if (std::fflush(stdout) != 0) throw Error(tr("cannot write to the standard output"));
}

int analyze_file(const Arguments& arguments) {
  if (arguments.operands().empty())
    throw UsageError(tr("name a record, as in 'jeux analyze game.pgn'"));
  PlayOptions options;
  read_search_options(arguments, options);
  ai::PlayerOptions judge = player_options(options, options.level.value_or(default_review_level));
  judge.wait_for_tables = true;
  judge.notify = print_error;
  const bool named = arguments.has("game") || arguments.has("variant");
  RecordReader reader(arguments.operands().front(), {named ? arguments.game() : nullptr});
  int status = 0;
  while (const std::optional<ReadGame> read = reader.next()) {
    if (read->number > 1) print_line("");
    if (!read->warning.empty()) print_error(read->warning);
    if (read->record.position) print_analysis(*read->record.position, judge, true, print_at_once);
    if (read->error.empty()) continue;
    print_error(read->error);
    status = 1;
  }
  return status;
}

}  // namespace

Command analyze_command() {
  return {"analyze",
          msgid("Weighs each move of a record, and shows the mistakes and the better moves."),
          "FILE",
          {game_option,
           variant_option,
           {"level", "1-10", msgid("how hard it looks; 6 by default"), false, "difficulty"},
           threads_option,
           hash_option,
           ascii_option},
          analyze_file};
}

}  // namespace jeux
