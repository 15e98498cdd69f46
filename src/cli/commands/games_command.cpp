#include "src/cli/commands/games_command.hpp"

#include <unistd.h>

#include <array>

#include "base/console.hpp"
#include "base/dates.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/cli/commands/desk_options.hpp"
#include "src/record/json.hpp"

namespace jeux::cli::commands {
namespace {

std::string kept_as_json(const study::KeptGame& kept, std::uint64_t index,
                         const storage::Storage& storage) {
  constexpr std::array shelves{"unfinished", "finished", "study"};
  record::GameLine line = kept.line;
  line.index = index;
  auto json = record::json_of(line);
  json["id"] = kept.id;
  if (!storage.is_confined()) json["file"] = kept.path.string();
  json["date"] = format_time("%FT%TZ", kept.time, gmtime_r);
  json["status"] = shelves[static_cast<std::size_t>(kept.shelf)];
  json["turns"] = kept.turns;
  json["helped"] = kept.helped;
  if (!kept.fault.empty()) json["damage"] = kept.fault;
  return record::json_text(json);
}

int print_own_games(const parser::Arguments& arguments, const storage::Storage& storage) {
  const std::shared_ptr<const Game> game = arguments.game_if_named();
  const study::Library library = study::read_library(storage);
  for (const std::string& fault : library.faults) print_error(fault);
  std::vector<const study::KeptGame*> found =
      study::search(library, arguments.text("search").value_or(""));
  std::erase_if(found, [&](const study::KeptGame* kept) {
    if (!game) return false;
    const Selection& wanted = game->selection();
    return wanted.name() != (wanted.variants.empty() ? kept->line.game : kept->line.rules());
  });
  if (const auto file = arguments.text("out")) {
    print_line(*file == "-" ? study::records_of(found)
                            : study::export_games(found, *file, storage));
    return 0;
  }
  for (std::size_t index = 0; index < found.size(); ++index)
    print_line(arguments.has("json") ? kept_as_json(*found[index], index, storage)
                                     : found[index]->row());
  if (found.empty() && !arguments.has("json")) print_line(tr("No game is found."));
  return 0;
}

int list_own_games(const parser::Arguments& arguments) {
  arguments.forbid_together("json", "out");
  DeskSetting setting(arguments);
  const std::shared_ptr<const Game> game = arguments.game_if_named();
  const std::string words = arguments.text("search").value_or("");
  const bool at_terminal = isatty(STDIN_FILENO) != 0 && isatty(STDOUT_FILENO) != 0;
  if (!arguments.has("json") && !arguments.has("out") && (at_terminal || arguments.has("plain"))) {
    const std::string sought = game ? game->selection().name() + " " + words : words;
    return setting.run([&](ui::desk::Desk& desk) { return desk.browse(sought); });
  }
  return print_own_games(arguments, setting.storage);
}

}  // namespace

void check_listing(const parser::Arguments& arguments) {
  arguments.forbid_together("json", "out");
  if (arguments.text("out").value_or("-") != "-")
    throw UsageError(tr("no file can be named here; '--out -' prints the records"));
}

int list_as_visitor(const parser::Arguments& arguments, storage::PlayOptions& options,
                    const storage::Storage& storage, session::Lobby& lobby) {
  const bool prints = arguments.has("json") || arguments.has("out") || arguments.has("search");
  return prints ? print_own_games(arguments, storage)
                : browse_as_visitor(arguments, options, storage, lobby);
}

parser::Subcommand games_command() {
  return {"games",
          msgid("Lists your games and studies, to search, reopen, study and export them."),
          {},
          with_desk_options({parser::game_option,
                             parser::variant_option,
                             {"search", takes::text("WORDS"),
                              msgid("only those with these names, date or result")},
                             {"out", takes::file,
                              msgid("write the games there as records; - is the standard output")},
                             parser::json_option}),
          list_own_games};
}

}  // namespace jeux::cli::commands
