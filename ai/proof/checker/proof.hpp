#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "ai/proof/checker/checker.hpp"
#include "ai/proof/checker/script.hpp"
#include "ai/tablebase/tablebase.hpp"

namespace jeux::ai::proof {

/// For the seat to act.
enum class Result : std::uint8_t { Loss, Draw, Win };

/// "loss", "draw" or "win".
const char* token_of(Result result);

/// What a proof is about, as `--game`, `--position` and `--moves` would give it.
struct Subject {
  static Subject of(const Position& position);
  /// Throws an Error.
  std::unique_ptr<Position> position() const;

  std::string game;
  /// Empty for the usual start.
  std::string origin;
  std::string moves;

  friend bool operator==(const Subject&, const Subject&) = default;
};

struct Proof {
  /// Throws an Error that says what is wrong with the bytes.
  static Proof decode(std::string_view bytes);
  std::string encode() const;
  /// In a win or a loss, given the subject's position.
  Seat winner(const Position& position) const {
    return result == Result::Win ? position.actor() : opponent(position.actor());
  }

  Subject subject;
  Result result = Result::Draw;
  /// The size of the table that it rests on; 0 if it rests on none.
  Number table_size = 0;
  /// The winner's strategy; in a draw, those that keep the first seat and then the second from
  /// winning; or none, if the table has the position itself.
  std::vector<Script> scripts;
};

/// Throws an Error that names the flaw, or else says how many positions it went through. The table
/// is taken at its word; it may be null for a proof that rests on none.
std::size_t check(const Proof& proof, const tablebase::Tablebase* table);

}  // namespace jeux::ai::proof
