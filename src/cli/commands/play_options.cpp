#include "src/cli/commands/play_options.hpp"

#include <algorithm>
#include <array>

#include "ai/book/openings.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "src/storage/loose_settings.hpp"
#include "src/storage/names.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::cli::commands {
namespace {

/// An option that the settings may turn on or off, and a flag for each way.
struct Switch {
  std::string_view on;
  std::string_view off;
  bool storage::PlayOptions::*member;
};

constexpr std::array<Switch, 7> switches{
    {{"plain", "no-plain", &storage::PlayOptions::plain},
     {"board", "no-board", &storage::PlayOptions::board},
     {"animation", "no-animation", &storage::PlayOptions::animation},
     {"auto-play", "no-auto-play", &storage::PlayOptions::auto_play},
     {"marks", "no-marks", &storage::PlayOptions::marks},
     {"mouse", "no-mouse", &storage::PlayOptions::mouse},
     {"manual-dice", "no-manual-dice", &storage::PlayOptions::manual_dice}}};

bool read_truth(std::string_view key, std::string_view value) {
  const std::string word = fold(value);
  if (word == "true" || word == "on" || word == "yes" || word == "1") return true;
  if (word == "false" || word == "off" || word == "no" || word == "0") return false;
  throw UsageError(tr("{} takes true or false, not '{}'", key, printable(value)));
}

std::string level_moves(const storage::PlayOptions& options) {
  const std::shared_ptr<const Game> game = storage::chosen_game(options);
  const std::uint64_t seed = options.seed.value_or(fresh_seed());
  return join(ai::book::level_opening(*game, seed, seed)->tokens_seen_by(every_seat), " ");
}

void apply_setting(const std::string& key, const std::string& value,
                   const parser::Arguments& arguments, storage::PlayOptions& options) {
  Words keys{"level", "difficulty", "threads",  "hash",  "user",
             "lang",  "ascii",      "graphics", "theme", "chat"};
  for (const Switch& known : switches) {
    keys.emplace_back(known.on);
    if (key != known.on) continue;
    options.*known.member = read_truth(key, value);
    return;
  }
  if (key == "chat") {
    options.chat = read_truth(key, value);
  } else if (key == "level" || key == "difficulty") {
    options.usual_level = storage::read_opponent(value);
  } else if (key == "threads") {
    options.threads = static_cast<int>(read_number(key, value, 1, ai::most_threads));
  } else if (key == "hash") {
    options.hash_megabytes = static_cast<int>(read_number(key, value, 1, ai::most_hash_megabytes));
  } else if (key == "lang") {
    const Language wanted = read_language(value);
    if (!arguments.has("lang")) set_language(wanted);
  } else if (key == "ascii") {
    if (read_truth(key, value) && !arguments.has("no-ascii")) options.graphics = "ascii";
  } else if (key == "graphics") {
    options.graphics = ui::render::name_of(ui::render::find_graphics(value));
  } else if (key == "theme") {
    options.theme = ui::render::find_theme(value).id;
  } else {
    throw UsageError(tr("no setting '{}'{}", printable(key), suggestion(key, keys)));
  }
}

}  // namespace

std::vector<parser::Option> play_option_list() {
  std::vector<parser::Option> options{
      parser::game_option,
      parser::variant_option,
      {"players", takes::number(0, 99), msgid("the number of seats, in a game that has a choice")},
      {"ai", takes::seats,
       msgid("the computer's seats, 'all' or 'none'; by default all but the first")},
      {"side", takes::seat, msgid("your seat; the computer takes the others")},
      {"names", takes::text("A,B"), msgid("the names of the people who share the keyboard")},
      {"level", takes::level.shown_as("1-10").or_one_of({"auto"}),
       msgid("the computer's strength, 4 by default; or beginner, easy, medium, hard, expert; "
             "'auto' follows your results"),
       false, "difficulty"},
      {"clock", takes::text("M+S"), msgid("minutes each, and seconds added a turn")},
      {"opponent", takes::player,
       msgid("another program, or any player of a match, takes the computer's seats")},
      {"resume", takes::nothing, msgid("goes on with the last unfinished game")},
      {"load", takes::file, msgid("goes on from a record")},
      {"save", takes::file, msgid("keeps the record in this file too")},
      parser::position_option,
      parser::moves_option,
      {"openings", takes::one_of({"level"}), msgid("starts from a random opening that is even")},
      {"user", takes::text("NAME"), msgid("keeps your saves and results apart")},
      parser::seed_option,
      parser::threads_option,
      parser::hash_option,
      {"manual-dice", takes::nothing, msgid("you throw real sticks or dice, and type the outcome")},
      {"plain", takes::nothing, msgid("line mode, for screen readers and scripts")},
      graphics_option,
      theme_option,
      parser::ascii_option,
      {"no-board", takes::nothing, msgid("line mode draws the board only when asked")},
      {"no-animation", takes::nothing, msgid("moves are shown at once")},
      {"no-auto-play", takes::nothing, msgid("your only legal move still waits for you")},
      {"no-marks", takes::nothing, msgid("the legal moves are not marked on the board")},
      {"no-mouse", takes::nothing, msgid("leaves the mouse to the terminal")},
      // The opposites of the above, which only serve to override a setting, stay out of the help.
      {"no-manual-dice"},
      {"no-plain"},
      {"no-ascii"},
      {"board"},
      {"animation"},
      {"auto-play"},
      {"marks"},
      {"mouse"}};
  options.insert(
      options.end(),
      {{"table", takes::text("NAME"),
        msgid("joins a game shared between terminals, or opens it with --game")},
       {"allow", takes::text("WHO"), msgid("the accounts and @groups that may join your table"),
        true},
       {"open", takes::nothing, msgid("anyone here may join your table")},
       {"invite", takes::text("CODE"), msgid("the code of a table that is by invitation")},
       {"watch", takes::nothing, msgid("joins a table without taking a seat")}});
  return options;
}

std::vector<parser::Option> screen_option_list(const Words& others) {
  constexpr auto of_screens = std::to_array<std::string_view>(
      {"user", "plain", "graphics", "theme", "ascii", "no-board", "no-animation", "no-marks",
       "no-mouse", "no-plain", "no-ascii", "board", "animation", "marks", "mouse"});
  std::vector<parser::Option> options = play_option_list();
  std::erase_if(options, [&](const parser::Option& option) {
    return std::ranges::count(of_screens, option.name) + std::ranges::count(others, option.name) ==
           0;
  });
  return options;
}

void read_drawing_options(const parser::Arguments& arguments, storage::PlayOptions& options) {
  if (const auto name = arguments.text("theme")) options.theme = ui::render::find_theme(*name).id;
  if (arguments.has("no-ascii") && options.graphics == "ascii") options.graphics = "auto";
  if (arguments.has("ascii")) options.graphics = "ascii";
  if (const auto name = arguments.text("graphics")) {
    options.graphics = ui::render::name_of(ui::render::find_graphics(*name));
    if (options.graphics != "ascii") arguments.forbid_together("ascii", "graphics");
  }
  if (options.graphics == "ascii") set_ascii_only(true);
}

void read_search_options(const parser::Arguments& arguments, storage::PlayOptions& options) {
  if (const auto level = arguments.text("level")) options.level = storage::read_opponent(*level);
  options.threads = arguments.number("threads").value_or(options.threads);
  options.hash_megabytes = arguments.number("hash").value_or(options.hash_megabytes);
}

std::optional<server::tables::TableRequest> read_table_request(const parser::Arguments& arguments) {
  for (const char* needy : {"allow", "open", "watch", "invite"})
    arguments.forbid_without(needy, "table");
  for (const char* alone : {"load", "save", "manual-dice", "names", "opponent"})
    arguments.forbid_together("table", alone);
  arguments.forbid_together("watch", "side");
  arguments.forbid_together("open", "allow");
  if (!arguments.has("table")) return std::nullopt;
  if (storage::read_opponent(arguments.text("level").value_or("1")) == storage::auto_level)
    throw UsageError(tr("--level auto follows one person's results, so it is not for a table"));
  return server::tables::TableRequest{
      .name = server::tables::read_table_name(arguments.required("table")),
      .watch = arguments.has("watch"),
      .invitation = arguments.text("invite"),
      .policy = {.allowed = split(join(arguments.all("allow"), ","), ", "),
                 .open = arguments.has("open")}};
}

void read_play_options(const parser::Arguments& arguments, storage::PlayOptions& options) {
  arguments.forbid_together("ai", "side");
  arguments.forbid_together("level", "opponent");
  arguments.forbid_together("resume", "load");
  arguments.forbid_together("openings", "position");
  arguments.forbid_together("openings", "moves");
  for (const char* exercise : {"position", "moves", "openings"}) {
    arguments.forbid_together(exercise, "resume");
    arguments.forbid_together(exercise, "load");
  }
  for (const char* needy : {"variant", "players", "position", "moves", "openings"})
    arguments.forbid_without(needy, "game");
  options.game = arguments.text("game").value_or("");
  options.variants = arguments.all("variant");
  options.players = arguments.number("players");
  options.ai = arguments.text("ai");
  options.side = arguments.text("side");
  options.names = storage::read_names(arguments.text("names").value_or(""));
  options.seed = arguments.seed();
  options.position = arguments.text("position");
  options.moves = arguments.text("moves");
  if (arguments.has("openings")) options.moves = level_moves(options);
  if (const auto clock = arguments.text("clock"))
    options.clock = controller::read_time_control(*clock, std::chrono::minutes(1));
  options.resume = arguments.has("resume");
  read_search_options(arguments, options);
  read_drawing_options(arguments, options);
  read_switches(arguments, options);
}

void read_switches(const parser::Arguments& arguments, storage::PlayOptions& options) {
  for (const auto& [on, off, member] : switches) {
    arguments.forbid_together(on, off);
    options.*member = arguments.has(on) || (options.*member && !arguments.has(off));
  }
}

storage::Storage read_settings(const parser::Arguments& arguments, storage::PlayOptions& options) {
  storage::Storage storage = storage::Storage::of_account();
  storage::read_settings_file(storage.settings_file(), [&](const storage::Setting& setting) {
    if (setting.key == "user") {
      storage = user_of_setting(storage, setting);
    } else {
      apply_setting(setting.key, setting.value, arguments, options);
    }
  });
  return arguments.has("user") ? storage.as_user(arguments.required("user")) : storage;
}

}  // namespace jeux::cli::commands
