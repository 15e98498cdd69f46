#include "src/learn/puzzles/findings.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace jeux::learn::puzzles {
namespace {

constexpr std::size_t most_choices = 1000;
constexpr std::size_t most_solutions = 8;
constexpr std::uint64_t win_nodes = 1'500'000;
constexpr std::uint64_t hold_nodes = 100'000;

std::unique_ptr<Position> after(const Position& position, const Turn& turn) {
  std::unique_ptr<Position> reached = position.clone();
  for (const Action action : turn) reached->play(action);
  return reached;
}

/// Nothing if they are too many, or if it could be disputed where one of them ends.
std::optional<std::vector<Turn>> choices_of(const Position& position) {
  const std::unique_ptr<Position> played = position.recent(0);
  std::optional<std::vector<Turn>> turns = turns_of(*played, most_choices);
  const auto is_double = [&](const Turn& turn) {
    played->rewind(0);
    for (const Action action : turn) played->play(action);
    return is_double_turn(*played);
  };
  return turns && std::ranges::none_of(*turns, is_double) ? turns : std::nullopt;
}

std::size_t first_actions_of(const std::vector<Turn>& turns) {
  std::set<std::uint32_t> firsts;
  for (const Turn& turn : turns) firsts.insert(turn.front().bits());
  return firsts.size();
}

/// To show that nothing else wins, every choice must be tried at each turn.
int provable_turns(std::size_t choices) {
  int turns = 1;
  for (std::uint64_t lines = choices * choices; lines <= win_nodes / 2; lines *= choices) {
    if (++turns == most_winning_turns) break;
  }
  return turns;
}

bool is_draw_by_table(const Position& position, const Turn& turn,
                      const ai::tablebase::Tablebase& table) {
  const std::unique_ptr<Position> last = after(position, {turn.begin(), turn.end() - 1});
  return table.covers(*last) &&
         std::ranges::any_of(table.appraise(*last, {}), [&](const ai::tablebase::Appraisal& each) {
           return each.action == turn.back() && each.worth == ai::tablebase::Worth::exactly(0.5F);
         });
}

/// Parts the turns into those that are as good as the best, and those that are far worse.
class Sifter {
 public:
  Sifter(const Position& position, ai::Player& judge, std::uint64_t nodes, double gap)
      : position_(position.clone()), judge_(&judge), nodes_(nodes), gap_(gap) {}

  /// False if some turn is neither, or the good ones are not one idea.
  bool sift() {
    const std::size_t known = good_.size();
    for (std::vector<Action> left = position_->actions(); !left.empty();) {
      const ai::Choice choice =
          judge_->choose(*position_, {.limits = ai::Limits{.nodes = nodes_}, .among = left});
      if (!best_) best_ = choice;
      const double loss = best_->expectation - choice.expectation;
      if (loss >= gap_) {
        closeness_ = std::max(closeness_, gap_ / loss);
        break;
      }
      if (std::abs(loss) > gap_ / 4 || !follow(choice.action)) return false;
      std::erase(left, choice.action);
    }
    return good_.size() > known;
  }

  const ai::Choice& best() const { return *best_; }
  const std::vector<Turn>& good() const { return good_; }
  double closeness() const { return closeness_; }

 private:
  bool follow(Action action) {
    position_->play(action);
    begun_.push_back(action);
    const bool clear = is_turn_over(*position_) ? add_good() : sift();
    begun_.pop_back();
    position_->undo();
    return clear;
  }

  /// One idea is one first action, or the same actions in another order.
  bool add_good() {
    good_.push_back(begun_);
    ends_.insert(position_->hash());
    return good_.size() <= most_solutions && (ends_.size() == 1 || first_actions_of(good_) == 1);
  }

  std::unique_ptr<Position> position_;
  ai::Player* judge_;
  std::uint64_t nodes_;
  double gap_;
  std::optional<ai::Choice> best_;
  double closeness_ = 0;
  Turn begun_;
  std::vector<Turn> good_;
  std::set<std::uint64_t> ends_;
};

}  // namespace

bool Finding::is_sharp() const {
  return !solutions.empty() && 2 * solutions.size() <= choices &&
         solutions.size() <= most_solutions && first_actions_of(solutions) <= 3;
}

std::optional<Finding> find_win(const Position& position) try {
  const Seat seat = position.actor();
  const std::unique_ptr<Position> root = position.recent(0);
  const std::optional<std::vector<Turn>> choices = choices_of(position);
  if (!choices) return std::nullopt;
  Prover prover(win_nodes);
  const std::optional<int> turns =
      prover.turns_to_win(*root, seat, provable_turns(choices->size()));
  if (!turns) return std::nullopt;
  Finding found{Aim::Win, {}, choices->size(), *turns};
  for (const Turn& turn : *choices) {
    if (prover.wins(*after(position, turn), seat, *turns - 1)) found.solutions.push_back(turn);
  }
  return prover.met_double_turn() ? std::nullopt : std::optional(found);
} catch (const Prover::OutOfNodes&) {
  return std::nullopt;
}

std::optional<Finding> find_hold(const Position& position,
                                 const ai::tablebase::Tablebase* table) try {
  const Seat seat = position.actor();
  const std::optional<std::vector<Turn>> choices = choices_of(position);
  if (!choices) return std::nullopt;
  Prover prover(hold_nodes);
  const auto is_draw = [&](const Turn& turn) {
    if (table != nullptr) return is_draw_by_table(position, turn, *table);
    const std::unique_ptr<Position> reached = after(position, turn);
    return prover.ends_unbeaten(*reached, seat, most_winning_turns) &&
           prover.ends_unbeaten(*reached, opponent(seat), most_winning_turns);
  };
  Finding found{Aim::Hold, {}, choices->size()};
  for (const Turn& turn : *choices) {
    if (prover.wins(*after(position, turn), opponent(seat), most_punishing_turns)) continue;
    found.solutions.push_back(turn);
    if (!found.is_sharp() || !is_draw(turn)) return std::nullopt;
  }
  return found.is_sharp() ? std::optional(found) : std::nullopt;
} catch (const Prover::OutOfNodes&) {
  return std::nullopt;
}

std::optional<Finding> find_best(const Position& position, ai::Player& judge, double gap) {
  const bool dice = position.game().has_chance();
  const std::optional<std::vector<Turn>> choices = choices_of(position);
  if (!choices || choices->size() < (dice ? 2 : 3)) return std::nullopt;
  // The first search only spares the others most of their work.
  constexpr std::array<std::uint64_t, 3> depths{1'000, 12'000, 100'000};
  Finding found{Aim::Best, {}, choices->size()};
  for (const std::uint64_t nodes : depths) {
    Sifter sifter(position, judge, nodes, nodes == depths.front() ? 0.7 * gap : gap);
    if (!sifter.sift()) return std::nullopt;
    // The least bad way to lose teaches little, and a short win is a puzzle of the other kind.
    const ai::Choice& best = sifter.best();
    if (best.expectation < (dice ? 0.2 : 0.35)) return std::nullopt;
    if (!dice && best.end_in > 0 && best.end_in <= 5) return std::nullopt;
    if (nodes == depths.back() && !std::ranges::is_permutation(found.solutions, sifter.good()))
      return std::nullopt;
    found.solutions = sifter.good();
    found.closeness = sifter.closeness();
    if (!found.is_sharp()) return std::nullopt;
  }
  return found;
}

}  // namespace jeux::learn::puzzles
