#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::match::runner {

/// Where the sets of one game start.
class Openings {
 public:
  /// After so many random actions of the seats.
  explicit Openings(int random_actions) : random_actions_(random_actions) {}
  /// After random actions that a deep search finds even.
  static Openings level(const Game& game);
  /// After the games of a record file that are of this game, in turn, each cut to `most_actions`.
  /// Throws an Error if the file is damaged, and a UsageError if it has none.
  Openings(const std::string& path, const std::shared_ptr<const Game>& game,
           std::size_t most_actions);

  std::unique_ptr<Position> position(const Game& game, std::uint64_t set, std::uint64_t seed,
                                     std::uint64_t dice_seed) const;
  /// Whether any starts from a position's text.
  bool has_origins() const;
  std::uint64_t fingerprint() const;

 private:
  struct Line {
    std::string origin;
    Words tokens;

    std::unique_ptr<Position> play(const Game& game) const;
  };

  struct LevelOpenings;

  int random_actions_ = 0;
  std::shared_ptr<LevelOpenings> level_;
  std::vector<Line> lines_;
};

}  // namespace jeux::match::runner
