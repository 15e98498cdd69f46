#pragma once

#include <optional>
#include <string>
#include <vector>

#include "src/analysis/exchange.hpp"
#include "src/analysis/valuation.hpp"

namespace jeux::analysis {

/// Something that happens in a line.
struct Reason {
  /// A clause, with no capital and no stop; empty if there is nothing to say.
  std::string words = {};
  /// From the position, the actions in which all of it happens. Empty if only values are cited.
  std::vector<Action> line = {};
};

/// The line of one action, and the things that can be said of it. Each follows the name of that
/// action, as "lets Black take d6" does.
class Story {
 public:
  /// Both must outlive it.
  Story(const Position& position, const Valuation& valuation);

  const Valuation& valuation() const { return *valuation_; }
  /// Of the action.
  std::string name() const;
  /// An empty one beyond the end of the line.
  Stint stint(std::size_t index) const;
  /// Whether a stint is the acting side's.
  bool is_own(std::size_t index) const;
  /// The acting side's gains, and its losses, up to a stint and with it.
  int won(std::size_t last) const { return total(last, true); }
  int lost(std::size_t last) const { return total(last, false); }
  int balance(std::size_t last) const { return won(last) - lost(last); }
  /// Whether the side that is named has a feat up to a stint.
  bool has_feat(bool own, std::size_t last) const;

  /// The forced end, if the line reaches it.
  std::optional<Reason> ending() const;
  /// The feats and the captures of a stint.
  Reason deeds(std::size_t index) const;
  /// What the captures up to a stint come to, once it has been answered.
  Reason haul(std::size_t index) const;
  Reason setback() const;

  /// The chance that the next throw lets a piece be hit, and the words for it.
  std::pair<double, Reason> exposure() const;
  /// How many moves there are after the first stint, or the second, and the words for it.
  std::optional<std::pair<int, Reason>> room(std::size_t index) const;

 private:
  const Game& game() const { return position_->game(); }
  int total(std::size_t last, bool own) const;
  std::vector<Action> line_through(std::size_t index) const;
  std::unique_ptr<Position> reached(std::size_t index) const;
  std::string lets(Seat seat, const Words& deeds) const;
  std::string amount(int count) const;
  std::string taking(const std::vector<Capture>& captures) const;

  const Position* position_;
  const Valuation* valuation_;
  std::vector<Stint> stints_;
};

}  // namespace jeux::analysis
