#include "src/cli/parser/arguments.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/storage/saved_game.hpp"

namespace jeux::cli::parser {

void Arguments::add(std::string_view option, std::string value) {
  values_[std::string(option)].push_back(std::move(value));
}

Words Arguments::all(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? Words{} : found->second;
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  if (!has(option)) return std::nullopt;
  return all(option).back();
}

std::string Arguments::required(std::string_view option) const {
  if (!has(option)) throw UsageError(tr("--{} is required", option));
  return all(option).back();
}

void Arguments::forbid_together(std::string_view one, std::string_view other) const {
  if (has(one) && has(other)) throw UsageError(tr("--{} and --{} exclude each other", one, other));
}

void Arguments::forbid_without(std::string_view option, std::string_view needed) const {
  if (has(option) && !has(needed)) throw UsageError(tr("--{} needs --{}", option, needed));
}

std::shared_ptr<const Game> Arguments::game() const {
  return make_game(required("game"), all("variant"));
}

std::shared_ptr<const Game> Arguments::game_if_named() const {
  return has("game") || has("variant") ? game() : nullptr;
}

std::unique_ptr<Position> Arguments::position(const Game& game) const {
  return storage::set_position(game, text("position"), text("moves"));
}

}  // namespace jeux::cli::parser
