#include "src/match/runner/entrant.hpp"

#include <algorithm>
#include <set>

#include "ai/factory/make_player.hpp"
#include "base/console.hpp"
#include "base/encoding.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/match/engines/forfeit.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::string_view option_prefix = "option.";
constexpr std::uint64_t most_milliseconds = 1'000'000'000;

struct Kind {
  std::string_view name;
  std::string_view keys;
  ai::Method method = ai::Method::Best;
  std::optional<engines::Protocol> protocol = {};
};

constexpr std::array<Kind, 7> kinds{{
    {"ai", "name level nodes depth movetime tc threads hash weights tables"},
    {"alphabeta", "name nodes depth movetime tc threads hash weights tables",
     ai::Method::AlphaBeta},
    {"mcts", "name nodes depth movetime tc threads hash weights tables", ai::Method::Mcts},
    {"uct", "name nodes movetime tc", ai::Method::Uct},
    {"random", "name", ai::Method::Random},
    {"ugi", "name movetime tc nodes depth timeout option.NAME cmd", {}, engines::Protocol::Ugi},
    {"gtp", "name movetime tc timeout cmd", {}, engines::Protocol::Gtp},
}};

const Kind& find_kind(std::string_view name) {
  for (const Kind& kind : kinds) {
    if (kind.name == fold(name)) return kind;
  }
  throw UsageError(
      tr("no kind of player '{}'{}", printable(name), suggestion(name, entrant_kinds())));
}

/// A value runs to the comma before the next key, so a name or a path may hold commas. That of
/// `cmd` takes all the rest.
std::vector<std::pair<std::string, std::string>> read_settings(std::string_view text,
                                                               const Words& keys) {
  std::vector<std::pair<std::string, std::string>> settings;
  while (!text.empty()) {
    const std::string_view piece = text.substr(0, text.find(','));
    const std::size_t equals = piece.find('=');
    const std::string key = join(split(piece.substr(0, equals)), " ");
    const bool free_text = !settings.empty() &&
                           (settings.back().first == "name" || settings.back().first == "weights");
    const std::size_t end = key == "cmd" ? text.size() : piece.size();
    if (equals != std::string_view::npos) {
      settings.emplace_back(key, text.substr(equals + 1, end - equals - 1));
    } else if (free_text && std::ranges::count(keys, key) == 0) {
      settings.back().second += "," + std::string(piece);
    } else {
      settings.emplace_back(key, "");
    }
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return settings;
}

void apply_setting(Entrant& entrant, const std::string& key, const std::string& value) {
  ai::PlayerOptions& options = entrant.options;
  ai::Limits& limits = entrant.engine ? entrant.engine->limits : options.limits;
  const auto number = [&](std::uint64_t most) { return read_number(key, value, 1, most); };
  if (key == "name") entrant.name = value;
  if (key == "level") options.level = static_cast<int>(number(ai::highest_level));
  if (key == "nodes") limits.nodes = number(1'000'000'000'000);
  if (key == "depth") limits.depth = static_cast<int>(number(1000));
  if (key == "movetime") limits.movetime = std::chrono::milliseconds(number(most_milliseconds));
  if (key == "tc")
    entrant.timing.clock = controller::read_time_control(value, std::chrono::seconds(1));
  if (key == "threads") options.threads = static_cast<int>(number(ai::most_threads));
  if (key == "hash") options.hash_megabytes = static_cast<int>(number(ai::most_hash_megabytes));
  if (key == "weights") options.weights = value;
  if (key == "timeout")
    entrant.engine->timeout = std::chrono::milliseconds(number(most_milliseconds));
  if (key == "cmd") entrant.engine->command = value;
  if (key.starts_with(option_prefix)) {
    entrant.engine->settings.emplace_back(key.substr(option_prefix.size()), value);
  }
  if (key != "tables") return;
  if (value != "on" && value != "off") {
    throw UsageError(tr("tables takes 'on' or 'off', not '{}'", printable(value)));
  }
  options.tables = value == "on";
}

Entrant entrant_of(const std::string& text, const Timing& timing) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const Kind& kind = find_kind(text.substr(0, colon));
  const Words keys = split(kind.keys);
  Entrant entrant{text, {.method = kind.method, .notify = print_error}, {}, timing};
  if (kind.protocol) entrant.engine = {.protocol = *kind.protocol, .margin = timing.margin};
  std::set<std::string> given;
  for (const auto& [key, value] :
       read_settings(text.substr(std::min(colon + 1, text.size())), keys)) {
    if (std::ranges::count(keys, key.starts_with(option_prefix) ? "option.NAME" : key) == 0) {
      throw UsageError(
          tr("{} has no key '{}'{}", kind.name, printable(key), suggestion(key, keys)));
    }
    if (value.empty()) throw UsageError(tr("{} needs a value", printable(key)));
    if (!given.insert(key).second) throw UsageError(tr("{} is given twice", printable(key)));
    apply_setting(entrant, key, value);
  }
  entrant.has_level = given.contains("level");
  if (entrant.has_level && entrant.options.limits.any()) {
    throw UsageError(tr("level excludes nodes, depth and movetime"));
  }
  if (kind.protocol && !given.contains("cmd")) throw UsageError(tr("cmd= must name the program"));
  // As JSON will give it back.
  entrant.name = well_formed(entrant.name);
  return entrant;
}

std::chrono::milliseconds movetime_of(const Entrant& entrant) {
  const bool unlimited = !entrant.limits().any() && !entrant.timing.clock;
  return unlimited && entrant.engine && entrant.engine->protocol == engines::Protocol::Ugi
             ? engines::default_ugi_movetime
             : entrant.limits().movetime;
}

}  // namespace

std::optional<ai::Limits> Entrant::limits_on_clock() const {
  return timing.clock && !has_level ? std::optional(limits()) : std::nullopt;
}

bool Entrant::timed() const {
  return timing.clock || limits().movetime.count() != 0 || (engine && !limits().any());
}

record::TimeAllowed Entrant::time_allowed() const {
  record::TimeAllowed allowed{.movetime = static_cast<std::uint64_t>(movetime_of(*this).count())};
  if (!timing.clock) return allowed;
  allowed.control = controller::time_control_text(*timing.clock, std::chrono::seconds(1));
  allowed.margin = timing.margin.count();
  return allowed;
}

std::unique_ptr<ai::Player> Entrant::make_player(const Game& game) const {
  if (engine) return engines::make_engine_player(game, *engine);
  ai::PlayerOptions chosen = options;
  // Without a limit it would be made for the default level, and load the other weights on its time.
  if (limits_on_clock() && !chosen.limits.any()) chosen.limits.nodes = 1;
  return ai::factory::make_player(game, chosen, ai::factory::OnShortage::Fail);
}

void Entrant::check_start_can_be_told(const Game& game) const {
  if (!engine) return;
  if (engine->protocol == engines::Protocol::Gtp)
    throw UsageError(tr("GTP cannot start from a position"));
  if (game.has_secrets())
    throw UsageError(tr("a starting position would show an engine what its seat may not know"));
}

void Entrant::begin_game(ai::Player& player, const Game& game, bool audition) const {
  try {
    player.new_game();
    if (audition) engines::audition(player, game);
  } catch (const engines::Unfit& unfit) {
    throw engines::Unfit(
        tr("{} cannot play {}: {}", printable(name), game.selection().name(), unfit.what()));
  } catch (const UsageError& error) {
    throw UsageError(tr("{}: {}", printable(name), error.what()));
  }
}

std::string Entrant::identity() const {
  std::string text =
      fmt::format("{}\n{} {} {}", name, limits().nodes, limits().depth, movetime_of(*this).count());
  if (timing.clock)
    text += fmt::format(" tc {} {} {}", time_allowed().control, timing.margin.count(), has_level);
  if (!engine) {
    // The player's own fingerprint covers the weights, wherever their file lies.
    return text + fmt::format(" {} {} {} {} {} {}", static_cast<int>(options.method), options.level,
                              options.threads, options.hash_megabytes, options.weights == "none",
                              options.tables ? static_cast<int>(*options.tables) : -1);
  }
  // Release 1.0.0 gave only the overtime, which some engines do not read.
  if (engine->protocol == engines::Protocol::Gtp && limits().any()) text += " main time";
  for (const auto& [key, value] : engine->settings) text += fmt::format(" {}={}", key, value);
  return text + fmt::format(" {} {}", static_cast<int>(engine->protocol), engine->command);
}

Words entrant_kinds() {
  Words names;
  for (const Kind& kind : kinds) names.emplace_back(kind.name);
  return names;
}

Entrant read_entrant(const std::string& text, const Timing& timing, std::string_view option) {
  try {
    return entrant_of(text, timing);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("{} {}: {}", option, printable(text), error.what()));
  }
}

std::vector<Entrant> read_entrants(const Words& texts, const Timing& timing) {
  std::vector<Entrant> entrants;
  std::set<std::string> taken;
  for (const std::string& text : texts) {
    Entrant entrant = read_entrant(text, timing);
    const std::string name = entrant.name;
    for (int copy = 2; !taken.insert(entrant.name).second; ++copy) {
      entrant.name = fmt::format("{}#{}", name, copy);
    }
    entrants.push_back(std::move(entrant));
  }
  return entrants;
}

}  // namespace jeux::match::runner
