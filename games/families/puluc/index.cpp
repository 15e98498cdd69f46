#include "games/families/puluc/index.hpp"

#include <algorithm>

namespace jeux::puluc {

Index::Index(const Rules& /*rules*/, const Board& /*board*/) {
  list_piles();
  for (int square = squares; square > 0; --square) {
    for (int own = 0; own <= piece_count; ++own) {
      for (int enemy = 0; enemy <= piece_count; ++enemy) count_tracks(square, {own, enemy});
    }
  }
  Number size = 0;
  const auto add = [&](Force force) {
    starts_[force.own][force.enemy] = size;
    blocks_.push_back({size, force});
    size += tracks(1, force);
  };
  for (int more = 1; more <= piece_count; ++more) {
    for (int fewer = 1; fewer <= more; ++fewer) {
      add({more, fewer});
      if (fewer != more) add({fewer, more});
      slices_.push_back(size);
    }
  }
}

Rules::State Index::state_at(Number number) const {
  auto [start, left] = *(std::ranges::upper_bound(blocks_, number, {}, &Block::start) - 1);
  Number rank = number - start;
  Rules::State state;
  const auto put = [&](int point, const Pile& pile) {
    state.pieces[0][point] = pile.force.own;
    state.pieces[1][point] = pile.force.enemy;
    if (pile.force.own + pile.force.enemy == 0) return;
    state.piles[pile.ours ? 0 : 1] |= bit<Rules::Piles>(point);
  };
  for (int square = 1; square <= squares; ++square) {
    const auto& below = below_[square][left.own][left.enemy];
    int digit = 0;
    while (below[digit + 1] <= rank) ++digit;
    rank -= below[digit];
    const Pile& pile = piles_[digit];
    put(square, pile);
    left = {left.own - pile.force.own, left.enemy - pile.force.enemy};
  }
  put(home_of(0), {{left.own, 0}, true});
  put(home_of(1), {{0, left.enemy}, false});
  return state;
}

void Index::list_piles() {
  piles_ = {{}, {{1, 0}, true}, {{0, 1}, false}};
  for (int own = 1; own <= piece_count; ++own) {
    for (int enemy = 1; enemy <= piece_count; ++enemy) {
      for (const bool ours : {true, false}) piles_.push_back({{own, enemy}, ours});
    }
  }
  for (auto& by_force : digits_) {
    for (auto& by_enemy : by_force) by_enemy.fill(no_digit);
  }
  for (int digit = 0; digit < digit_count; ++digit) {
    const Pile& pile = piles_[digit];
    digits_[pile.ours ? 1 : 0][pile.force.own][pile.force.enemy] = digit;
  }
}

void Index::count_tracks(int square, Force force) {
  auto& below = below_[square][force.own][force.enemy];
  for (int digit = 0; digit < digit_count; ++digit) {
    const Force used = piles_[digit].force;
    below[digit + 1] =
        below[digit] + tracks(square + 1, {force.own - used.own, force.enemy - used.enemy});
  }
}

/// The ways to fill the squares from this one on, with at most so many pieces.
Number Index::tracks(int square, Force force) const {
  if (force.own < 0 || force.enemy < 0) return 0;
  return square > squares ? 1 : below_[square][force.own][force.enemy].back();
}

}  // namespace jeux::puluc
