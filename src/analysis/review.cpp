#include "src/analysis/review.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"

namespace jeux::analysis {
namespace {

bool has_dice(const Game& game) {
  return game.has_chance() && !game.has_secrets();
}

/// It halves with each 15% of expected score that is lost.
double accuracy_of(const Judgement& judgement) {
  return std::exp2(-judgement.loss() / 0.15);
}

}  // namespace

const Judgement* Review::at(std::size_t index) const {
  const auto found = choices_.find(index);
  return found == choices_.end() ? nullptr : &found->second;
}

Performance Review::performance(const Game& game, Seat seat) const {
  Performance performance;
  double count = 0;
  double sum = 0;
  double inverses = 0;
  for (const auto& [index, judgement] : choices_) {
    if (judgement.seat() != seat) continue;
    ++performance.grades[static_cast<std::size_t>(judgement.grade)];
    performance.lost += judgement.loss();
    ++count;
    sum += accuracy_of(judgement);
    inverses += 1 / std::max(accuracy_of(judgement), 0.1);
  }
  // The harmonic mean keeps one blunder from drowning among many easy moves.
  if (count > 0) performance.accuracy = (sum / count + count / inverses) / 2;
  if (has_dice(game)) performance.luck = 0;
  for (const auto& [index, thrown] : throws_) {
    if (thrown.first == seat) *performance.luck += thrown.second;
  }
  return performance;
}

Review::Finding Review::examine(Analyst& analyst, const Position& before, Action action,
                                const std::stop_token& stop) {
  if (before.actor() != chance_seat)
    return before.actions().size() > 1 ? Finding{judge_choice(analyst, before, action, stop)}
                                       : Finding{};
  if (!has_dice(before.game())) return {};
  return {.thrower = before.turn_seat(), .luck = luck_of_throw(analyst, before, action, stop)};
}

void Review::add(Finding finding) {
  if (finding.judgement) choices_.emplace(length_, std::move(*finding.judgement));
  if (finding.thrower != no_seat) throws_[length_] = {finding.thrower, finding.luck};
  ++length_;
}

void Review::truncate(std::size_t length) {
  length_ = std::min(length_, length);
  choices_.erase(choices_.lower_bound(length), choices_.end());
  throws_.erase(throws_.lower_bound(length), throws_.end());
}

Words summary_of(const Game& game, const Review& review, Seat seat) {
  const auto [grades, accuracy, lost, luck] = review.performance(game, seat);
  const std::string name = game.seat_name(seat);
  Words lines{tr("{}: sound {}, doubtful {}, mistakes {}, blunders {}.", name, grades[0], grades[1],
                 grades[2], grades[3])};
  Words parts;
  if (accuracy) parts.push_back(tr("accuracy {}", percentage(*accuracy)));
  if (luck) {
    parts.push_back(tr("its throws brought {:+.0f}% of a win, and its choices cost {:.0f}%",
                       100 * *luck, 100 * lost));
  }
  if (!parts.empty()) lines.push_back(tr("{}: {}.", name, join(parts, tr("; "))));
  return lines;
}

}  // namespace jeux::analysis
