#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "games/api/entry.hpp"
#include "games/api/game.hpp"

namespace jeux {

/// Every game, by category and then by id.
const std::vector<Entry>& catalogue();

/// English, marked with `msgid`.
const char* category_name(Category category);

/// By id, alias or name, whatever the case, accents, spaces and hyphens. Throws a UsageError.
const Entry& find_entry(std::string_view name);

/// With or without variants, whose faults are for `select_game` to report.
bool names_a_game(std::string_view word);

/// Takes "tablut+linnaeus" too, variants parted by commas, and NAME=N. Throws a UsageError.
Selection select_game(std::string_view name, const Words& variants = {});
std::shared_ptr<const Game> make_game(std::string_view name, const Words& variants = {});

}  // namespace jeux
