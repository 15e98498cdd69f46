#pragma once

// The puzzles that ship with the program, and which of them to give.

#include <chrono>
#include <optional>
#include <set>

#include "base/random.hpp"
#include "src/learn/progress/journal.hpp"
#include "src/learn/puzzles/miner.hpp"

namespace jeux::learn::puzzles {

/// A game that ships with fewer has no more.
inline constexpr std::size_t ready_count = 100;

/// From easy to hard. A variant has none.
std::vector<Puzzle> ready_puzzles(const Game& game);

/// From easy to hard: ready ones that the seed picks, and then new ones.
std::vector<Puzzle> gather(const Game& game, Order order);

/// In UTC, so that it is the same for everyone.
std::chrono::sys_days today();
const Entry& game_of_day(std::chrono::sys_days day);
std::optional<Puzzle> puzzle_of_day(const Game& game, std::chrono::sys_days day);

/// One person's puzzles of one game, each suited to how those before it went.
class Course {
 public:
  /// The game must outlive it.
  Course(const Game& game, std::uint64_t seed);

  /// Whether `next` must first mine more, which takes a moment.
  bool must_mine(const progress::Journal& journal) const;
  /// One that the person has not met, while there are any. Nothing if the game has none at all.
  std::optional<Puzzle> next(const progress::Journal& journal);

 private:
  std::set<std::string> met(const progress::Journal& journal) const;
  std::vector<Puzzle> all_but(const std::set<std::string>& ids) const;
  void mine_more(std::set<std::string> known);

  const Game* game_;
  Random random_;
  std::vector<Puzzle> stock_;
  bool exhausted_;
  /// In this sitting, whether tried or passed over.
  std::set<std::string> given_;
};

}  // namespace jeux::learn::puzzles
