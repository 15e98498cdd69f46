#include "games/families/leaps/index.hpp"

#include <numeric>

namespace jeux::leaps {

Index::Index(const Rules& rules, const Board& board) : rules_(rules), pieces_(board.size()) {
  const Settings& settings = rules.settings();
  const bool plain = settings.in_hand == 0 && !settings.huff && !settings.second_capture &&
                     settings.retreat_ban == RetreatBan::None;
  if (!plain || board.size() > 16) return;
  pieces_ = Arrangements(board.size(), board.symmetries());
  for (int more = settings.beaten_at + 1; more <= rules.start().army(0); ++more) {
    for (int fewer = settings.beaten_at + 1; fewer <= more; ++fewer) {
      pieces_.add_both_ways(more, fewer);
    }
  }
  slices_ = pieces_.slices();
  if (!has_kings()) return;
  Symmetry reversal(board.size());
  std::iota(reversal.rbegin(), reversal.rend(), 0);
  half_turn_ = Permutation(reversal);
  lay_out_runs();
}

void Index::lay_out_runs() {
  runs_ = {0};
  for (Number number = 0; number < size_of(pieces_.slices()); ++number) {
    const Arrangements::Sets sets = pieces_.at(number);
    const bool used = pieces_.number_of(sets.first, sets.second) == number;
    runs_.push_back(runs_.back() + (used ? bit<Number>(count(of_either_rank(sets))) : 0));
  }
  for (Number& end : slices_) end = runs_[end];
}

}  // namespace jeux::leaps
