#include "src/cli/commands/desk_options.hpp"

#include <algorithm>
#include <array>

#include "src/cli/commands/play_options.hpp"
#include "src/server/lobby/client.hpp"
#include "src/ui/visit.hpp"

namespace jeux::cli::commands {
namespace {

int begin_at_desk(const DeskErrand& errand, storage::PlayOptions& options,
                  const storage::Storage& storage, session::Lobby& lobby) {
  options = storage::without_game(options);
  ui::front::FrontEnd front(options);
  ui::desk::Desk desk(front, options, storage);
  ui::desk::Departure departure = errand(desk);
  if (departure.parting != session::Parting::Menu) return front.close(departure.last_words);
  return ui::visit(front, std::move(departure.game), options, storage, lobby);
}

}  // namespace

std::vector<parser::Option> with_desk_options(std::vector<parser::Option> options) {
  std::ranges::copy(screen_option_list({"threads", "hash"}), std::back_inserter(options));
  return options;
}

DeskSetting::DeskSetting(const parser::Arguments& arguments)
    : storage(read_settings(arguments, options)) {
  read_search_options(arguments, options);
  read_drawing_options(arguments, options);
  read_switches(arguments, options);
}

int DeskSetting::run(const DeskErrand& errand) {
  server::lobby::Client lobby(storage);
  return begin_at_desk(errand, options, storage, lobby);
}

int study_as_visitor(const parser::Arguments& arguments, storage::PlayOptions& options,
                     const storage::Storage& storage, session::Lobby& lobby) {
  if (!arguments.has("game")) return browse_as_visitor(arguments, options, storage, lobby);
  const std::unique_ptr<Position> position = arguments.position(*arguments.game());
  return begin_at_desk([&](ui::desk::Desk& desk) { return desk.open(*position); }, options, storage,
                       lobby);
}

int browse_as_visitor(const parser::Arguments& arguments, storage::PlayOptions& options,
                      const storage::Storage& storage, session::Lobby& lobby) {
  const std::string sought = arguments.has("game") ? arguments.game()->selection().name() : "";
  return begin_at_desk([&](ui::desk::Desk& desk) { return desk.browse(sought); }, options, storage,
                       lobby);
}

}  // namespace jeux::cli::commands
