#include "src/cli/parser/arguments.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/record/move_text.hpp"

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

std::optional<std::uint64_t> Arguments::number(std::string_view option, std::uint64_t least,
                                               std::uint64_t most) const {
  if (!has(option)) return std::nullopt;
  return read_number("--" + std::string(option), required(option), least, most);
}

void Arguments::forbid_together(std::string_view one, std::string_view other) const {
  if (has(one) && has(other)) throw UsageError(tr("--{} and --{} exclude each other", one, other));
}

std::shared_ptr<const Game> Arguments::game() const {
  return make_game(required("game"), all("variant"));
}

std::unique_ptr<Position> Arguments::position(const Game& game) const {
  std::unique_ptr<Position> position;
  try {
    position = has("position") ? game.start_from(required("position")) : game.start();
  } catch (const Error& error) {
    throw UsageError(fmt::format("--position: {}", error.what()));
  }
  try {
    record::play_moves(*position, text("moves").value_or(""));
  } catch (const Error& error) {
    throw UsageError(fmt::format("--moves: {}", error.what()));
  }
  return position;
}

}  // namespace jeux::cli::parser
