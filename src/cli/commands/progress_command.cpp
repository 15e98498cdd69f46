#include "src/cli/commands/progress_command.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/console.hpp"
#include "games/catalogue.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/record/json.hpp"
#include "src/ui/progress/pages.hpp"

namespace jeux::cli::commands {
namespace {

void print_standing_as_json(const ui::progress::Standing& standing) {
  for (const std::string& warning : standing.warnings) print_error(warning);
  for (const auto& [entry, counts, lessons, puzzle_rating, ratings] : standing.games) {
    record::Json line{{"user", standing.user},
                      {"game", entry->id},
                      {"lessons", lessons},
                      {"lessons_done", counts.lessons_done},
                      {"puzzles_tried", counts.puzzles_tried},
                      {"puzzles_solved", counts.puzzles_solved},
                      {"wins", counts.won},
                      {"draws", counts.drawn},
                      {"losses", counts.lost},
                      {"ratings", record::Json::array()}};
    for (const ui::progress::DatedRating& each : ratings) line["ratings"].push_back(each.rating);
    if (puzzle_rating) line["puzzle_rating"] = *puzzle_rating;
    print_line(record::json_text(line));
  }
}

int show_progress(const parser::Arguments& arguments) {
  arguments.forbid_together("pupils", "user");
  storage::PlayOptions options;
  const storage::Storage storage = read_settings(arguments, options);
  read_drawing_options(arguments, options);
  return print_progress(arguments, options.plain || arguments.has("plain"), storage);
}

}  // namespace

int print_progress(const parser::Arguments& arguments, bool plain,
                   const storage::Storage& storage) {
  constexpr int width = 79;
  const Entry* only = arguments.has("game") ? &arguments.game()->entry() : nullptr;
  const bool everyone = arguments.has("pupils");
  const std::vector<ui::progress::Standing> standings =
      everyone ? ui::progress::pupils_of(storage, only)
               : std::vector{ui::progress::standing_of(storage, only)};
  if (arguments.has("json")) {
    std::ranges::for_each(standings, print_standing_as_json);
    return 0;
  }
  const bool graphs = isatty(STDOUT_FILENO) != 0 && !plain;
  const ui::render::Canvas page =
      everyone ? pupils_page(standings, width, ascii_only())
               : progress_page(standings.front(), width, ascii_only(), graphs);
  for (const std::string& line : page.lines()) print_line(line);
  return 0;
}

parser::Subcommand progress_command() {
  return {"progress",
          msgid("Shows your lessons, your puzzles and your rating in each game."),
          {},
          {parser::game_option,
           {"user", takes::text("NAME"), msgid("shows this person's progress")},
           {"pupils", takes::nothing, msgid("shows everyone on this account, in one table")},
           {"plain", takes::nothing, msgid("leaves out the graphs")},
           parser::ascii_option,
           parser::json_option},
          show_progress};
}

}  // namespace jeux::cli::commands
