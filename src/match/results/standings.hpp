#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "src/match/stats/elo.hpp"
#include "src/match/stats/sprt.hpp"
#include "src/record/game_line.hpp"

namespace jeux::match::results {

struct WinsDrawsLosses {
  std::uint64_t wins = 0;
  std::uint64_t draws = 0;
  std::uint64_t losses = 0;

  std::uint64_t games() const { return wins + draws + losses; }
  /// From 0 to 1, with a half for a draw.
  double score() const;
};

struct Performance : WinsDrawsLosses {
  stats::Sample sample;
};

/// How one game's rules played out.
struct GameStandings {
  std::map<std::string, Performance> players;
  /// For each seat, over all its players, and by player.
  std::vector<WinsDrawsLosses> seats;
  std::map<std::string, std::vector<WinsDrawsLosses>> players_by_seat;
  std::map<std::string, std::uint64_t> reasons;
  std::uint64_t games = 0;
  std::uint64_t actions = 0;
  std::uint64_t shortest = UINT64_MAX;
  std::uint64_t longest = 0;

  double mean_length() const { return static_cast<double>(actions) / static_cast<double>(games); }
};

/// The first player's results against the second, in games that had no third.
struct Duel : Performance {
  stats::PairCounts pairs{};
};

/// The sum of any number of games, given in any order, in memory that does not grow with it.
class Standings {
 public:
  /// Gives a player its place in the order before it has a game.
  void enter(const std::string& name);
  /// The game must have a result.
  void add(const record::GameLine& line);
  /// Counts the sets that still lack a game in the ratings, as smaller sets.
  void close_sets();

  std::uint64_t games() const { return games_; }
  /// In the order in which they were entered, or else first played.
  Words names() const;
  const Performance& player(const std::string& name) const { return players_.at(name); }
  const std::map<std::string, GameStandings>& by_game() const { return by_game_; }
  Duel duel(const std::string& one, const std::string& other) const;
  /// Each two who met, in the order of their names().
  std::vector<std::pair<std::string, std::string>> pairings() const;

 private:
  struct OpenSet {
    std::string rules;
    std::map<std::string, stats::Takings> points;
    int games = 0;
  };

  void add_to_game(const record::GameLine& line, std::uint8_t winners);
  void close(const OpenSet& set);

  std::uint64_t games_ = 0;
  std::map<std::string, Performance> players_;
  /// The index and seat of each player's first game.
  std::map<std::string, std::pair<std::uint64_t, std::size_t>> debuts_;
  std::map<std::string, GameStandings> by_game_;
  std::map<std::pair<std::string, std::string>, Duel> duels_;
  /// By fingerprint and number.
  std::map<std::pair<std::string, std::uint64_t>, OpenSet> open_sets_;
};

}  // namespace jeux::match::results
