#include "src/match/runner/entrant.hpp"

#include <algorithm>
#include <set>

#include "ai/factory/make_player.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::string_view option_prefix = "option.";
constexpr std::chrono::milliseconds default_ugi_movetime{100};
constexpr std::uint64_t most_milliseconds = 1'000'000'000;

struct Kind {
  std::string_view name;
  std::string_view keys;
  ai::Method method = ai::Method::Best;
  std::optional<engines::Protocol> protocol = {};
};

constexpr std::array<Kind, 7> kinds{{
    {"ai", "name level nodes depth movetime threads hash weights tables"},
    {"alphabeta", "name nodes depth movetime threads hash weights tables", ai::Method::AlphaBeta},
    {"mcts", "name nodes depth movetime threads hash weights tables", ai::Method::Mcts},
    {"uct", "name nodes movetime", ai::Method::Uct},
    {"random", "name", ai::Method::Random},
    {"ugi", "name movetime nodes depth timeout option.NAME cmd", {}, engines::Protocol::Ugi},
    {"gtp", "name movetime timeout cmd", {}, engines::Protocol::Gtp},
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

/// As JSON will give it back.
std::string well_formed(std::string_view text) {
  std::string utf8;
  while (!text.empty()) utf8 += to_utf8(next_character(text));
  return utf8;
}

Entrant entrant_of(const std::string& text) {
  const std::size_t colon = std::min(text.find(':'), text.size());
  const Kind& kind = find_kind(text.substr(0, colon));
  const Words keys = split(kind.keys);
  Entrant entrant{text, {.method = kind.method, .notify = print_error}};
  if (kind.protocol) entrant.engine = engines::EngineOptions{*kind.protocol};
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
  if (given.contains("level") && entrant.options.limits.any()) {
    throw UsageError(tr("level excludes nodes, depth and movetime"));
  }
  if (kind.protocol && !given.contains("cmd")) throw UsageError(tr("cmd= must name the program"));
  if (kind.protocol == engines::Protocol::Ugi && !entrant.engine->limits.any()) {
    entrant.engine->limits.movetime = default_ugi_movetime;
  }
  entrant.name = well_formed(entrant.name);
  return entrant;
}

}  // namespace

std::unique_ptr<ai::Player> Entrant::make_player(const Game& game) const {
  return engine ? engines::make_engine_player(game, *engine)
                : ai::factory::make_player(game, options, ai::factory::OnShortage::Fail);
}

std::string Entrant::identity() const {
  const ai::Limits& limits = engine ? engine->limits : options.limits;
  std::string text =
      fmt::format("{}\n{} {} {}", name, limits.nodes, limits.depth, limits.movetime.count());
  if (!engine) {
    // The player's own fingerprint covers the weights, wherever their file lies.
    return text + fmt::format(" {} {} {} {} {} {}", static_cast<int>(options.method), options.level,
                              options.threads, options.hash_megabytes, options.weights == "none",
                              options.tables ? static_cast<int>(*options.tables) : -1);
  }
  for (const auto& [key, value] : engine->settings) text += fmt::format(" {}={}", key, value);
  return text + fmt::format(" {} {}", static_cast<int>(engine->protocol), engine->command);
}

Words entrant_kinds() {
  Words names;
  for (const Kind& kind : kinds) names.emplace_back(kind.name);
  return names;
}

Entrant read_entrant(const std::string& text) {
  try {
    return entrant_of(text);
  } catch (const UsageError& error) {
    throw UsageError(fmt::format("--player {}: {}", printable(text), error.what()));
  }
}

std::vector<Entrant> read_entrants(const Words& texts) {
  std::vector<Entrant> entrants;
  std::set<std::string> taken;
  for (const std::string& text : texts) {
    Entrant entrant = read_entrant(text);
    const std::string name = entrant.name;
    for (int copy = 2; !taken.insert(entrant.name).second; ++copy) {
      entrant.name = fmt::format("{}#{}", name, copy);
    }
    entrants.push_back(std::move(entrant));
  }
  return entrants;
}

}  // namespace jeux::match::runner
