#include "ai/factory/family.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::ai::factory {

void refuse_hidden_cards(const Game& game) {
  throw UsageError(
      tr("this search would see the hidden cards of {}; use ai or mcts", game.entry().id));
}

void refuse_many_seats(const Game& game) {
  throw UsageError(
      tr("alphabeta is for two seats, and {} has {}", game.selection().name(), game.seat_count()));
}

}  // namespace jeux::ai::factory
