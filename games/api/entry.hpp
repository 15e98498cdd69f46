#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace jeux {

class Game;
struct Foreign;
struct Selection;

enum class Category : std::uint8_t { Alignment, Hunt, Battle, Arrangement, Race, Chance };

struct Variant {
  std::string_view id;
  /// What it changes, in a sentence or two.
  const char* summary;
  /// A variant that cannot go with it. One of the two names the other.
  std::string_view excludes = {};
  /// A variant that it builds on, and so brings with it.
  std::string_view implies = {};
};

/// A game's page in the catalogue. Each `const char*` is English marked with `msgid`.
struct Entry {
  std::string_view id;
  const char* name;
  std::vector<std::string_view> aliases;
  const char* origin;
  Category category;
  /// One line for the menu, of at most 76 characters.
  const char* summary;
  const char* aim;
  /// A paragraph each.
  std::vector<const char*> rules;
  /// How moves are typed, with an example.
  const char* notation;
  /// Where these rules are a reconstruction, or differ from the usual form.
  const char* readings = nullptr;
  std::vector<Variant> variants = {};
  /// Those that change so little that the weights learned without them serve.
  std::vector<std::string_view> slight_variants = {};
  /// One line that says how the default rules are lopsided, and the variant that is fairer.
  const char* imbalance = nullptr;
  std::string_view fairer_variant = {};
  /// How many random actions open a game of a match: few enough to decide nothing.
  int opening_actions = 0;
  /// How other programs write it, if any do.
  const Foreign* foreign = nullptr;
  std::shared_ptr<Game> (*make)(const Selection&);
};

/// A game with its variants, which are in the order of the entry.
struct Selection {
  const Entry* entry = nullptr;
  std::vector<std::string> variants;

  bool has(std::string_view variant) const {
    return std::ranges::find(variants, variant) != variants.end();
  }
  /// Such as "tablut+linnaeus".
  std::string name() const {
    std::string text(entry->id);
    for (const std::string& variant : variants) text += "+" + variant;
    return text;
  }
};

}  // namespace jeux
