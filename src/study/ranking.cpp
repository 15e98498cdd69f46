#include "src/study/ranking.hpp"

#include <algorithm>

namespace jeux::study {
namespace {

using Stage = Ranking::Stage;

constexpr std::size_t leaders = 3;
constexpr std::uint64_t first_nodes = 1000;

/// A forced end may yet be found to be nearer, or by a known margin.
bool is_settled(const analysis::Valuation& valuation) {
  return valuation.exact && (valuation.end_in == 0 || valuation.margin);
}

/// Neither the cards of a pack nor the rolls of five dice are worth a search each.
bool can_be_ranked(const Position& position) {
  constexpr std::size_t most_outcomes = 8;
  return position.actor() != chance_seat ||
         (!position.game().has_secrets() && position.actions().size() <= most_outcomes);
}

}  // namespace

const analysis::Valuation* Ranking::find(Action action) const {
  const auto found = std::ranges::find(valuations, action, &analysis::Valuation::action);
  return found == valuations.end() ? nullptr : &*found;
}

Ranker::Ranker(std::unique_ptr<Position> position, std::uint64_t most_nodes)
    : position_(std::move(position)),
      most_nodes_(most_nodes),
      nodes_(std::min(first_nodes, most_nodes)) {
  if (can_be_ranked(*position_)) {
    for (const Action action : position_->actions())
      entries_.emplace_back().valuation.action = action;
  }
  if (entries_.empty()) stage_ = Stage::Final;
}

Ranking Ranker::ranking() const {
  Ranking ranking{stage_};
  for (const Entry& entry : entries_) ranking.valuations.push_back(entry.valuation);
  return ranking;
}

void Ranker::step(analysis::Analyst& analyst, const std::stop_token& stop) {
  const std::size_t place = next_due();
  analysis::Valuation valuation = value(analyst, place, stop);
  if (stop.stop_requested()) return;
  entries_[place] = {std::move(valuation), share_of(place)};
  std::ranges::stable_sort(entries_, [](const Entry& one, const Entry& other) {
    return one.spent != 0 &&
           (other.spent == 0 || analysis::is_better(one.valuation, other.valuation));
  });
  while (stage_ != Stage::Final && next_due() == entries_.size()) {
    stage_ = nodes_ >= analyst.nodes() ? Stage::Sound : Stage::Rough;
    if (nodes_ == most_nodes_) stage_ = Stage::Final;
    nodes_ = std::min(3 * nodes_, most_nodes_);
  }
}

std::uint64_t Ranker::share_of(std::size_t place) const {
  return place < leaders ? nodes_ : nodes_ / 8 + 1;
}

std::size_t Ranker::next_due() const {
  std::size_t place = 0;
  while (place < entries_.size() &&
         (entries_[place].spent >= share_of(place) || is_settled(entries_[place].valuation))) {
    ++place;
  }
  return place;
}

analysis::Valuation Ranker::value(analysis::Analyst& analyst, std::size_t place,
                                  const std::stop_token& stop) {
  // The time bounds the wait for a rest, and spares the search a wait for its table.
  const ai::Limits limits{.nodes = share_of(place), .movetime = std::chrono::seconds(30)};
  const Action action = entries_[place].valuation.action;
  if (position_->actor() == chance_seat) {
    position_->play(action);
    analysis::Valuation valuation = analyst.best(*position_, limits, stop);
    position_->undo();
    valuation.action = action;
    valuation.line.insert(valuation.line.begin(), action);
    return valuation;
  }
  analysis::Valuation valuation = analyst.value(*position_, action, limits, stop);
  const bool worth_a_line =
      stage_ != Stage::Waiting && (nodes_ >= analyst.nodes() || valuation.end_in != 0);
  if (worth_a_line || is_settled(valuation)) analyst.lengthen(*position_, valuation, stop);
  return valuation;
}

}  // namespace jeux::study
