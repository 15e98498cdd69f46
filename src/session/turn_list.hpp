#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::session {

struct Turn {
  Seat seat;
  /// The lengths of the history at its start and at its end.
  std::size_t begin;
  std::size_t end;
};

/// A history by turns, as one viewer knows it, and without the cards dealt. It grows with the game
/// and spells only what is asked for, so a long game costs no more to follow than a short one.
class TurnList {
 public:
  /// Gives what is written after the token of an action, from its place in the history.
  using Sign = std::function<std::string(std::size_t index)>;

  TurnList(const Position& position, Seat viewer);

  /// Takes in the actions that have been played since. The earlier ones must not have changed.
  void extend(const Position& position);

  const std::vector<Turn>& turns() const { return turns_; }
  /// How many turns begin within the first so many actions.
  std::size_t begun_by(std::size_t length) const;
  /// Its last tokens, and no more than `most`.
  Words tokens(const Turn& turn, std::size_t most = SIZE_MAX, const Sign& sign = {}) const;

 private:
  bool is_dealt(std::size_t index) const;
  void add(const Played& played, Seat turn_seat);

  std::shared_ptr<const Game> game_;
  Seat viewer_;
  std::vector<Played> seen_;
  std::vector<Turn> turns_;
  bool open_ = false;
  /// Whether the last turn has more than throws.
  bool chosen_ = false;
};

}  // namespace jeux::session
