#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "base/spelling.hpp"
#include "games/api/position.hpp"

namespace jeux::cli::parser {

/// What a command was given. Options are named without their dashes. A wrong or missing value
/// throws a UsageError that names the option.
class Arguments {
 public:
  void add(std::string_view option, std::string value);
  void add_operand(std::string operand) { operands_.push_back(std::move(operand)); }

  bool has(std::string_view option) const { return values_.contains(option); }
  Words all(std::string_view option) const;
  std::optional<std::string> text(std::string_view option) const;
  std::string required(std::string_view option) const;
  /// The parser has checked it against the option's bounds.
  template <class Number = int>
  std::optional<Number> number(std::string_view option) const {
    return has(option) ? std::optional(static_cast<Number>(*parse_decimal(required(option))))
                       : std::nullopt;
  }
  const Words& operands() const { return operands_; }
  void forbid_together(std::string_view one, std::string_view other) const;
  void forbid_without(std::string_view option, std::string_view needed) const;

  std::optional<std::uint64_t> seed() const { return number<std::uint64_t>("seed"); }
  /// From `--game` and `--variant`.
  std::shared_ptr<const Game> game() const;
  /// Null if neither is given.
  std::shared_ptr<const Game> game_if_named() const;
  /// The start of the game, or `--position`, after any `--moves`.
  std::unique_ptr<Position> position(const Game& game) const;

 private:
  std::map<std::string, Words, std::less<>> values_;
  Words operands_;
};

}  // namespace jeux::cli::parser
