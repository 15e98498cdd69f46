#include "src/cli/commands/puzzle_command.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/status_line.hpp"
#include "games/catalogue.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/commands/print_options.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/learn/puzzles/collection.hpp"
#include "src/record/json.hpp"
#include "src/server/lobby/client.hpp"
#include "src/storage/results.hpp"
#include "src/ui/puzzles/sitting.hpp"
#include "src/ui/puzzles/worksheet.hpp"
#include "src/ui/visit.hpp"

namespace jeux::cli::commands {
namespace {

using learn::puzzles::Puzzle;

constexpr std::uint64_t most_puzzles = 10'000;

std::optional<Puzzle> named_puzzle(const parser::Arguments& arguments) {
  const std::optional<std::string> id = arguments.text("id");
  if (!id) return std::nullopt;
  const std::shared_ptr<const Game> game = arguments.game();
  Words ids;
  for (const Puzzle& puzzle : learn::puzzles::ready_puzzles(*game)) {
    if (puzzle.id == fold(*id)) return puzzle;
    ids.push_back(puzzle.id);
  }
  throw UsageError(tr("{} has no puzzle '{}'{}", game->selection().name(), printable(*id),
                      suggestion(*id, ids)));
}

/// That of the person's last puzzle, or else of their last result, or else of the day.
const Entry& usual_game(const storage::Storage& storage) {
  std::string id;
  for (const storage::Result& result : storage::read_results(storage)) id = result.game;
  const auto journal = learn::progress::Journal::peek(storage);
  if (!journal.puzzles().empty()) id = journal.puzzles().back().game;
  const auto found = std::ranges::find(catalogue(), id, &Entry::id);
  return found != catalogue().end() ? *found : learn::puzzles::game_of_day(learn::puzzles::today());
}

ui::puzzles::Sitting read_sitting(const parser::Arguments& arguments,
                                  const storage::Storage& storage) {
  ui::puzzles::Sitting sitting{.daily = arguments.has("daily"),
                               .first = named_puzzle(arguments),
                               .seed = arguments.seed().value_or(fresh_seed())};
  if (const auto game = arguments.game_if_named()) {
    sitting.game = game;
  } else if (sitting.daily) {
    sitting.game = make_game(learn::puzzles::game_of_day(learn::puzzles::today()).id);
  } else {
    sitting.game = make_game(usual_game(storage).id);
  }
  return sitting;
}

learn::puzzles::Order order_of(const Game& game, std::size_t count, std::uint64_t seed,
                               StatusLine& status) {
  const auto tell = [&](std::size_t found) {
    if (status.due()) status.show(tr("{}: {} new puzzles", game.selection().name(), found));
    return true;
  };
  return {.count = count, .seed = seed, .tables = true, .goes_on = tell};
}

std::vector<Puzzle> gathered(const ui::puzzles::Sitting& sitting, std::size_t count) {
  const Game& game = *sitting.game;
  std::optional<Puzzle> lone = sitting.first;
  if (sitting.daily) lone = learn::puzzles::puzzle_of_day(game, learn::puzzles::today());
  if (lone) return {*lone};
  StatusLine status;
  std::vector<Puzzle> puzzles = gather(game, order_of(game, count, sitting.seed, status));
  status.wipe();
  if (puzzles.empty()) throw Error(tr("no puzzle was found for {}", game.selection().name()));
  if (puzzles.size() < count)
    print_error(tr("{} has only {} puzzles", game.selection().name(), puzzles.size()));
  return puzzles;
}

void export_puzzle(const Game& game, const Puzzle& puzzle) {
  const std::unique_ptr<Position> position = puzzle.position(game);
  record::Json line{{"id", puzzle.id},
                    {"game", game.entry().id},
                    {"variants", game.selection().variants},
                    {"moves", position->tokens_seen_by(every_seat)},
                    {"position", position->text()},
                    {"goal", name_of(puzzle.aim)},
                    {"rating", puzzle.rating},
                    {"solutions", record::Json::array()}};
  for (const Words& solution : puzzle.solutions) line["solutions"].push_back(solution);
  if (puzzle.aim == learn::puzzles::Aim::Win) line["turns"] = puzzle.turns;
  print_line(record::json_text(line));
}

/// Each game's file is written whole, so a run that was stopped goes on with those still missing.
void mine_ready_puzzles(const parser::Arguments& arguments) {
  std::vector<std::shared_ptr<const Game>> games;
  for (const Entry& entry : catalogue()) games.push_back(make_game(entry.id));
  if (const auto named = arguments.game_if_named()) games = {named};
  const std::filesystem::path folder = arguments.required("mine");
  make_folder(folder);
  for (const auto& game : games) {
    const std::filesystem::path file = folder / (game->selection().name() + ".puzzles");
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) continue;
    StatusLine status;
    const std::vector<Puzzle> puzzles = mine(
        *game, order_of(*game, learn::puzzles::ready_count, arguments.seed().value_or(1), status));
    status.wipe();
    save_file(file, write_puzzles(game->selection(), puzzles));
    print_line(file.string());
  }
}

void check_puzzle_options(const parser::Arguments& arguments) {
  for (const char* needy : {"format", "paper", "out"}) arguments.forbid_without(needy, "sheet");
  for (const char* job : {"export", "sheet", "mine"}) {
    for (const char* idle : {"user", "plain", "graphics", "ascii", "no-board"})
      arguments.forbid_together(job, idle);
  }
  for (const char* other : {"export", "sheet", "daily", "id"})
    arguments.forbid_together("mine", other);
  arguments.forbid_together("export", "sheet");
  const bool lists = arguments.has("export") || arguments.has("sheet");
  if (lists && !arguments.has("daily") && !arguments.has("id")) arguments.required("game");
}

int give_puzzles(const parser::Arguments& arguments) {
  check_puzzle_options(arguments);
  check_puzzle(arguments);
  const storage::Storage account = storage::Storage::of_account();
  if (arguments.has("mine")) {
    mine_ready_puzzles(arguments);
  } else if (const auto lines = arguments.number<std::size_t>("export")) {
    const ui::puzzles::Sitting sitting = read_sitting(arguments, account);
    for (const Puzzle& puzzle : gathered(sitting, *lines)) export_puzzle(*sitting.game, puzzle);
  } else if (const auto diagrams = arguments.number<std::size_t>("sheet")) {
    const ui::print::Edition edition = chosen_edition(arguments, "pdf");
    const ui::puzzles::Sitting sitting = read_sitting(arguments, account);
    for (const auto& file :
         ui::puzzles::worksheet(*sitting.game, gathered(sitting, *diagrams), edition))
      write_printed(arguments.text("out").value_or("."), file);
  } else {
    storage::PlayOptions options;
    const storage::Storage storage = read_settings(arguments, options);
    read_play_options(arguments, options);
    server::lobby::Client lobby(storage);
    return solve_and_play(arguments, options, storage, lobby);
  }
  return 0;
}

}  // namespace

void check_puzzle(const parser::Arguments& arguments) {
  arguments.forbid_together("daily", "id");
  named_puzzle(arguments);
}

int solve_and_play(const parser::Arguments& arguments, storage::PlayOptions& options,
                   const storage::Storage& storage, session::Lobby& lobby) {
  const ui::puzzles::Sitting sitting = read_sitting(arguments, storage);
  options = storage::without_game(options);
  ui::front::FrontEnd front(options);
  if (solve_puzzles(front, sitting, storage) != session::Parting::Menu) return front.close();
  return ui::visit(front, std::nullopt, options, storage, lobby);
}

parser::Subcommand puzzle_command() {
  std::vector<parser::Option> options = screen_option_list({"game", "variant"});
  options.insert(
      options.end(),
      {{"daily", takes::nothing, msgid("the puzzle of the day, the same for everyone")},
       {"id", takes::text("ID"), msgid("begins with this puzzle")},
       parser::seed_option,
       {"export", takes::number(1, most_puzzles), msgid("prints so many puzzles as JSON")},
       {"sheet", takes::number(1, most_puzzles),
        msgid("writes a sheet of so many puzzles to print, and their answers apart")},
       {"format", takes::one_of({"pdf", "svg", "png"}), msgid("that of the sheet; PDF by default")},
       paper_option,
       {"out", takes::folder, msgid("where to write the sheet")},
       {"mine", takes::folder, msgid("makes there the ready puzzles of each game that has none")}});
  return {"puzzle",
          msgid("Gives puzzles that suit you: win, hold the draw, or find the best move."),
          {},
          std::move(options),
          give_puzzles};
}

}  // namespace jeux::cli::commands
