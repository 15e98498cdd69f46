#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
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
  /// A parameter that it does no more than set.
  std::string_view sets = {};
  /// Whether no tradition stands behind it.
  bool house_rule = false;
};

/// A number of the rules, which a house rule may change: "captures=6".
struct Parameter {
  std::string_view id;
  /// What it counts, as a label.
  const char* summary;
  int least;
  int usual;
  int most;
};

using Parameters = std::vector<Parameter>;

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
  /// A range may depend on the variants, and on the numbers `given` to earlier parameters.
  Parameters (*parameters)(const Selection&);
  /// How many random actions open a game of a match: few enough to decide nothing.
  int opening_actions = 0;
  /// How other programs write it, if any do.
  const Foreign* foreign = nullptr;
  std::shared_ptr<Game> (*make)(const Selection&);
};

/// A game with its variants, and then the numbers that are not the usual ones, as NAME=N. Both are
/// in the order of the entry.
struct Selection {
  const Entry* entry = nullptr;
  std::vector<std::string> variants;

  bool has(std::string_view variant) const {
    return std::ranges::find(variants, variant) != variants.end();
  }
  /// Such as "tablut+linnaeus".
  std::string name() const;

  Parameters parameters() const { return entry->parameters(*this); }
  /// What a house rule sets a parameter to, if one does.
  std::optional<int> given(std::string_view parameter) const;
  /// The same, or else its usual value.
  int number(std::string_view parameter) const;
  /// The variant in play that `sets` it, or null.
  const Variant* setter_of(std::string_view parameter) const;
  /// Parameters are to be set in their order, and within their range.
  void set(const Parameter& parameter, int value);
  /// Whether any number is not the usual one. Nothing that was worked out beforehand then holds.
  bool has_numbers() const;
  Selection without_numbers() const;
};

}  // namespace jeux
