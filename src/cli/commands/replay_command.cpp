#include <fmt/ranges.h>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/match/results/game_line.hpp"
#include "src/record/reader.hpp"
#include "src/ui/tui/replay_screen.hpp"

namespace jeux::cli::commands {
namespace {

std::string result_in_words(const Game& game, const std::string& result) {
  const std::optional<std::uint8_t> winners = record::winners_of(result, game.seat_count());
  if (!winners) return tr("unfinished");
  if (*winners == 0) return game.seat_count() == 1 ? tr("not solved") : tr("drawn");
  Words names;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if ((*winners >> seat & 1U) != 0) names.push_back(game.seat_name(seat));
  }
  return tr("won by {}", join(names, ", "));
}

std::string game_in_words(const record::Record& record, const match::results::GameLine& line) {
  const Game& game = record.position().game();
  Words parts{line.rules()};
  Words players;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (!record.player(seat).empty()) players.push_back(printable(record.player(seat)));
  }
  if (!players.empty()) parts.push_back(join(players, " - "));
  parts.push_back(trn("{} action", "{} actions", std::ssize(line.actions)));
  parts.push_back(result_in_words(game, line.result));
  if (!line.reason.empty()) parts.back() += " (" + printable(tr(line.reason)) + ")";
  if (record.position().outcome().over() && !line.score.empty()) {
    parts.push_back(fmt::format("{}", fmt::join(line.score, "-")));
  }
  return fmt::format("{}. {}", line.index + 1, join(parts, ", "));
}

/// Prints each sound game, and gives false if any is not. `index` runs on from file to file.
bool check_file(record::RecordReader reader, bool json, std::uint64_t& index,
                ui::tui::ReplayScreen& screen) {
  bool sound = true;
  for (; const std::optional<record::ReadGame> game = reader.next(); ++index) {
    if (!game->warning.empty()) print_error(game->warning);
    if (game->error.empty()) {
      const match::results::GameLine line = match::results::line_of(game->record, index);
      print_line(json ? match::results::to_json_line(line) : game_in_words(game->record, line));
    } else {
      print_error(game->error);
      sound = false;
    }
    if (!json && game->record.tree) screen.add(game->record, game->error);
  }
  return sound;
}

/// The settings are only read for the screen, so that a fault in them stops no script.
ui::tui::TerminalOptions terminal_options(const parser::Arguments& arguments) {
  storage::PlayOptions options;
  storage::Storage storage = storage::Storage::of_account();
  read_settings(arguments, options, storage);
  read_drawing_options(arguments, options);
  return {ui::render::find_graphics(options.graphics), &ui::render::find_theme(options.theme),
          options.mouse};
}

int replay_records(const parser::Arguments& arguments) {
  if (arguments.operands().empty()) throw UsageError(tr("name at least one file"));
  const bool named = arguments.has("game") || arguments.has("variant");
  const record::ReadOptions options{named ? arguments.game() : nullptr};
  storage::PlayOptions checked;
  read_drawing_options(arguments, checked);
  bool sound = true;
  std::uint64_t index = 0;
  ui::tui::ReplayScreen screen;
  for (const std::string& path : arguments.operands()) {
    try {
      sound =
          check_file(record::RecordReader(path, options), arguments.has("json"), index, screen) &&
          sound;
    } catch (const Error& error) {
      print_error(error.what());
      sound = false;
    }
  }
  if (!screen.empty()) screen.show(terminal_options(arguments));
  return sound ? 0 : 1;
}

}  // namespace

parser::Subcommand replay_command() {
  return {"replay",
          msgid("Checks every game of a record file; on a terminal, steps through them."),
          {takes::file, true},
          {{"game", takes::game, msgid("the game, if the file does not name it")},
           parser::variant_option,
           parser::json_option,
           parser::ascii_option,
           graphics_option,
           theme_option},
          replay_records};
}

}  // namespace jeux::cli::commands
