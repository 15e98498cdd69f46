#include "src/storage/options.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::storage {
namespace {

struct NamedLevel {
  const char* name;
  int level;
};

constexpr std::array<NamedLevel, 5> named_levels{{{msgid("beginner"), 1},
                                                  {msgid("easy"), 2},
                                                  {msgid("medium"), 4},
                                                  {msgid("hard"), 7},
                                                  {msgid("expert"), 10}}};

}  // namespace

PlayOptions without_game(PlayOptions options) {
  // A clock that came with no game is for those of the menu.
  if (!options.game.empty() || options.resume) options.clock.reset();
  options.game.clear();
  options.variants.clear();
  options.names.clear();
  options.players.reset();
  options.ai = options.side = options.position = options.moves = std::nullopt;
  options.resume = false;
  return options;
}

int read_level(std::string_view text) {
  const auto number = parse_decimal(text);
  if (number && *number >= ai::lowest_level && *number <= ai::highest_level) {
    return static_cast<int>(*number);
  }
  Words names;
  for (const auto& [name, level] : named_levels) {
    if (fold(text) == name || fold(text) == fold(translate(name, Language::French))) return level;
    names.push_back(tr(name));
  }
  throw UsageError(tr_all("no level '{}' (levels run from {} to {}){}", printable(text),
                          ai::lowest_level, ai::highest_level, suggestion_all(text, names)));
}

int read_opponent(std::string_view text) {
  return fold(text) == "auto" ? auto_level : read_level(text);
}

std::optional<double> parse_strength(std::string_view text) {
  const std::optional<double> strength = parse_real(text);
  return strength && *strength >= -1 && *strength <= ai::highest_level ? strength : std::nullopt;
}

std::string strength_text(double strength) {
  const long tenths = std::lround(10 * std::max(strength, 0.0));
  return tr("{}.{}", tenths / 10, tenths % 10);
}

void require_level(const PlayOptions& options, int level) {
  if (level <= options.level_cap) return;
  throw UsageError(tr_all("the highest level here is {}", options.level_cap));
}

Translated level_name(int level) {
  return tr_all(std::ranges::min(named_levels, {}, [&](const NamedLevel& named) {
                  return std::abs(named.level - level);
                }).name);
}

}  // namespace jeux::storage
