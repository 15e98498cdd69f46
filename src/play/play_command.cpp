#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/play/play_options.hpp"
#include "src/play/visit.hpp"

namespace jeux {
namespace {

int play(const Arguments& arguments) {
  PlayOptions options;
  Storage storage = Storage::of_account();
  read_settings(arguments, options, storage);
  read_play_options(arguments, options);
  if (const auto user = arguments.text("user")) storage = storage.as_user(*user);
  const auto file = arguments.text("load");
  std::optional<Opening> opening =
      file ? open_file(storage.named_file(*file), options, storage) : opening_for(options, storage);
  if (opening && arguments.has("manual-dice") && !opening->sitting.manual_dice) {
    throw UsageError(tr("--manual-dice needs a game with sticks or dice"));
  }
  return visit(std::move(opening), options, storage, arguments.text("save"));
}

}  // namespace

Command play_command() {
  return {"", msgid("Plays traditional games of the world. Without --game, it opens their menu."),
          "", play_option_list(), play};
}

}  // namespace jeux
