#pragma once

#include <vector>

#include "src/analysis/analyst.hpp"

namespace jeux::study {

/// What every action of a position is worth, so far.
struct Ranking {
  enum class Stage : std::uint8_t {
    Waiting,
    /// Every action has a value.
    Rough,
    /// The best ones have had the effort of a review.
    Sound,
    /// There is no more to find, or to spend.
    Final
  };

  Stage stage = Stage::Waiting;
  /// The best first. Where a throw is due, they are its outcomes, for the seat that throws.
  std::vector<analysis::Valuation> valuations = {};

  /// Null if it has none.
  const analysis::Valuation* find(Action action) const;
};

/// Values every action of a position, over and over with more effort, and most for the best.
class Ranker {
 public:
  /// No action gets more than `most_nodes` at a time.
  Ranker(std::unique_ptr<Position> position, std::uint64_t most_nodes);

  Ranking::Stage stage() const { return stage_; }
  Ranking ranking() const;
  /// Values one action again. If it is stopped, nothing changes.
  void step(analysis::Analyst& analyst, const std::stop_token& stop);

 private:
  struct Entry {
    analysis::Valuation valuation;
    std::uint64_t spent = 0;
  };

  std::uint64_t share_of(std::size_t place) const;
  /// The place of the first action that has not had its share, or the number of actions.
  std::size_t next_due() const;
  analysis::Valuation value(analysis::Analyst& analyst, std::size_t place,
                            const std::stop_token& stop);

  std::unique_ptr<Position> position_;
  std::uint64_t most_nodes_;
  std::uint64_t nodes_;
  std::vector<Entry> entries_;
  Ranking::Stage stage_ = Ranking::Stage::Waiting;
};

}  // namespace jeux::study
