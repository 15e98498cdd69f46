#include "src/match/results/standings.hpp"

#include <algorithm>

namespace jeux::match::results {
namespace {

void tally(WinsDrawsLosses& counts, bool won, bool drawn) {
  if (drawn) {
    ++counts.draws;
  } else {
    ++(won ? counts.wins : counts.losses);
  }
}

/// A game counts as a duel between each winner and each loser, and a draw as one between all. A
/// solitaire is a duel with the puzzle.
stats::Takings points_of(const std::string& name, const std::map<std::string, bool>& won,
                         bool drawn) {
  const auto rivals = static_cast<std::uint64_t>(std::ranges::count_if(won, [&](const auto& other) {
    return other.first != name && (drawn || other.second != won.at(name));
  }));
  const std::uint64_t duels = won.size() == 1 ? 1 : rivals;
  if (drawn) return {duels, 2 * duels};
  return {won.at(name) ? 2 * duels : 0, 2 * duels};
}

}  // namespace

double WinsDrawsLosses::score() const {
  return games() == 0 ? 0
                      : static_cast<double>(2 * wins + draws) / static_cast<double>(2 * games());
}

void Standings::enter(const std::string& name) {
  players_[name];
  debuts_.emplace(name, std::pair(0, debuts_.size()));
}

void Standings::add(const record::GameLine& line) {
  const std::uint8_t winners =
      *record::winners_of(line.result, static_cast<int>(line.players.size()));
  const bool drawn = line.result == "draw";
  std::map<std::string, bool> won;
  for (std::size_t seat = 0; seat < line.players.size(); ++seat) {
    won[line.players[seat]] |= (winners >> seat & 1U) != 0;
    const std::pair debut(line.index + 1, seat);
    auto& earliest = debuts_.emplace(line.players[seat], debut).first->second;
    earliest = std::min(earliest, debut);
  }
  ++games_;
  add_to_game(line, winners);
  const record::Provenance match = line.match.value_or(record::Provenance{});
  const auto open =
      open_sets_.try_emplace({match.fingerprint, match.set}, OpenSet{line.rules()}).first;
  OpenSet& set = open->second;
  for (const auto& [name, has_won] : won) {
    tally(players_[name], has_won, drawn);
    tally(by_game_[line.rules()].players[name], has_won, drawn);
    for (const auto& other : won) {
      if (won.size() == 2 && other.first != name)
        tally(duels_[{name, other.first}], has_won, drawn);
    }
    const stats::Takings points = points_of(name, won, drawn);
    set.points[name].won += points.won;
    set.points[name].at_stake += points.at_stake;
  }
  if (++set.games < match.set_size) return;
  close(set);
  open_sets_.erase(open);
}

void Standings::add_to_game(const record::GameLine& line, std::uint8_t winners) {
  GameStandings& game = by_game_[line.rules()];
  ++game.games;
  ++game.reasons[line.reason];
  game.actions += line.actions.size();
  game.shortest = std::min<std::uint64_t>(game.shortest, line.actions.size());
  game.longest = std::max<std::uint64_t>(game.longest, line.actions.size());
  for (std::size_t seat = 0; seat < line.players.size(); ++seat) {
    for (auto* seats : {&game.seats, &game.players_by_seat[line.players[seat]]}) {
      seats->resize(std::max(seats->size(), line.players.size()));
      tally((*seats)[seat], (winners >> seat & 1U) != 0, line.result == "draw");
    }
  }
}

void Standings::close(const OpenSet& set) {
  for (const auto& [name, points] : set.points) {
    players_[name].sample.add(points);
    by_game_[set.rules].players[name].sample.add(points);
    for (const auto& other : set.points) {
      if (set.points.size() != 2 || other.first == name) continue;
      Duel& duel = duels_[{name, other.first}];
      duel.sample.add(points);
      if (set.games == 2 && points.at_stake == 4) ++duel.pairs[points.won];
    }
  }
}

void Standings::close_sets() {
  for (const auto& open : open_sets_) close(open.second);
  open_sets_.clear();
}

Words Standings::names() const {
  Words names;
  for (const auto& player : players_) names.push_back(player.first);
  std::ranges::stable_sort(names, {}, [&](const std::string& name) { return debuts_.at(name); });
  return names;
}

std::vector<std::pair<std::string, std::string>> Standings::pairings() const {
  std::vector<std::pair<std::string, std::string>> met;
  for (const auto& duel : duels_) {
    if (debuts_.at(duel.first.first) < debuts_.at(duel.first.second)) met.push_back(duel.first);
  }
  std::ranges::stable_sort(met, {}, [&](const auto& pair) {
    return std::pair(debuts_.at(pair.first), debuts_.at(pair.second));
  });
  return met;
}

Duel Standings::duel(const std::string& one, const std::string& other) const {
  const auto found = duels_.find({one, other});
  return found == duels_.end() ? Duel{} : found->second;
}

}  // namespace jeux::match::results
