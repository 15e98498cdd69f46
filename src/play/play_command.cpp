#include <algorithm>

#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/kiosk/caps.hpp"
#include "src/play/kiosk_visit.hpp"
#include "src/play/play_options.hpp"
#include "src/play/visit.hpp"
#include "src/table/tables.hpp"

namespace jeux {
namespace {

int play(const Arguments& arguments) {
  if (arguments.has("kiosk")) return serve_visitor(arguments);
  for (const Option& option : kiosk::kiosk_option_list()) {
    if (arguments.has(option.name)) throw UsageError(tr("--{} needs --kiosk", option.name));
  }
  table::check_table_options(arguments);
  PlayOptions options;
  Storage storage = Storage::of_account();
  read_settings(arguments, options, storage);
  read_play_options(arguments, options);
  if (const auto user = arguments.text("user")) storage = storage.as_user(*user);
  table::Tables tables(table::Venue::of_account(storage));
  if (arguments.has("table")) {
    return visit(tables.enter(arguments, options, storage), options, storage, tables);
  }
  const auto file = arguments.text("load");
  std::optional<Opening> opening =
      file ? open_file(storage.named_file(*file), options, storage) : opening_for(options, storage);
  if (opening && arguments.has("manual-dice") && !opening->sitting.manual_dice) {
    throw UsageError(tr("--manual-dice needs a game with sticks or dice"));
  }
  return visit(std::move(opening), options, storage, tables, arguments.text("save"));
}

}  // namespace

Command play_command() {
  std::vector<Option> options = play_option_list();
  std::ranges::copy(kiosk::kiosk_option_list(), std::back_inserter(options));
  return {"", msgid("Plays traditional games of the world. Without --game, it opens their menu."),
          "", std::move(options), play};
}

}  // namespace jeux
