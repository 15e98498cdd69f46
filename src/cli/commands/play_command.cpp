#include <algorithm>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/cli/commands/kiosk_options.hpp"
#include "src/cli/commands/kiosk_visit.hpp"
#include "src/cli/commands/opponent_option.hpp"
#include "src/cli/commands/overview.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/server/lobby/client.hpp"
#include "src/ui/visit.hpp"

namespace jeux::cli::commands {
namespace {

constexpr const char* play_summary =
    msgid("Plays traditional games of the world. Without --game, it opens their menu.");

int play(const parser::Arguments& arguments) {
  if (arguments.has("kiosk")) return serve_visitor(arguments);
  for (const parser::Option& option : kiosk_option_list())
    arguments.forbid_without(option.name, "kiosk");
  const auto table = read_table_request(arguments);
  storage::PlayOptions options;
  const storage::Storage storage = read_settings(arguments, options);
  read_play_options(arguments, options);
  server::lobby::Client lobby(storage);
  if (table) {
    return ui::visit(lobby.enter(*table, options, storage), options, storage, lobby);
  }
  const auto file = arguments.text("load");
  std::optional<session::GameStart> start =
      file ? session::open_file(storage.named_file(*file), options, storage)
           : ui::start_for(options, storage);
  if (start && arguments.has("manual-dice") && !start->saved->controller.dice().manual) {
    throw UsageError(tr("--manual-dice needs a game with sticks or dice"));
  }
  if (arguments.has("opponent")) {
    if (!start) throw UsageError(tr("--opponent needs --game, --resume or --load"));
    seat_opponent(arguments, *start);
  }
  return ui::visit(std::move(start), options, storage, lobby, arguments.text("save"));
}

}  // namespace

parser::Subcommand play_command() {
  return {"play", play_summary, {}, play_option_list(), play};
}

parser::Subcommand unnamed_command() {
  std::vector<parser::Option> options = play_option_list();
  std::ranges::copy(kiosk_option_list(), std::back_inserter(options));
  return {"", play_summary, {}, std::move(options), play, overview};
}

}  // namespace jeux::cli::commands
