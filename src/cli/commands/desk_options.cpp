#include "src/cli/commands/desk_options.hpp"

#include <algorithm>
#include <array>

#include "src/cli/commands/play_options.hpp"
#include "src/server/tables/tables.hpp"
#include "src/ui/visit.hpp"

namespace jeux::cli::commands {

std::vector<parser::Option> with_desk_options(std::vector<parser::Option> options) {
  constexpr std::array shared{"user",     "threads",      "hash",    "plain",
                              "no-plain", "graphics",     "theme",   "ascii",
                              "no-board", "no-animation", "no-mouse"};
  std::ranges::copy_if(
      play_option_list(), std::back_inserter(options),
      [&](const parser::Option& option) { return std::ranges::count(shared, option.name) > 0; });
  return options;
}

DeskSetting::DeskSetting(const parser::Arguments& arguments) {
  read_settings(arguments, options, storage);
  read_search_options(arguments, options);
  read_drawing_options(arguments, options);
  read_switches(arguments, options);
  if (const auto user = arguments.text("user")) storage = storage.as_user(*user);
}

int DeskSetting::run(const std::function<ui::desk::Departure(ui::desk::Desk&)>& errand) {
  ui::front::FrontEnd front(options);
  ui::desk::Desk desk(front, options, storage);
  ui::desk::Departure departure = errand(desk);
  if (departure.parting != session::Parting::Menu) return front.close(departure.last_words);
  server::tables::Tables tables(server::tables::TableDirectory::of_account(storage));
  return ui::visit(front, std::move(departure.game), options, storage, tables);
}

}  // namespace jeux::cli::commands
