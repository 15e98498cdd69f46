#include "ai/proof/proof.hpp"

#include <algorithm>

#include "ai/budget.hpp"

namespace jeux::ai::proof {
namespace {

/// Whether the seat to act at the root can be sure of an expectation, searched deeper and deeper.
class Claim {
 public:
  enum class Answer : std::uint8_t { No, Unknown, Yes };

  Claim(const Position& root, const tablebase::Tablebase* tablebase, float expectation,
        Budget& budget)
      : position_(root.clone()),
        tablebase_(tablebase),
        seat_(root.actor()),
        expectation_(expectation),
        meter_(budget) {}

  Answer answer() const { return answer_; }
  /// Once the answer is yes, the action that makes it so.
  Action action() const { return action_; }

  void deepen(int depth) {
    for (const bool aims_at_yes : {true, false}) {
      if (answer_ != Answer::Unknown) return;
      aims_at_yes_ = aims_at_yes;
      if (succeeds(depth)) answer_ = aims_at_yes ? Answer::Yes : Answer::No;
    }
  }

 private:
  static constexpr std::size_t hint_count = 1U << 20U;

  /// Whether the answer aimed at can be forced within so many actions.
  bool succeeds(int depth) {
    const bool prover_acts = (position_->actor() == seat_) == aims_at_yes_;
    std::vector<Action> actions = position_->actions();
    Action& hint = hints_[mix(position_->hash(), aims_at_yes_ ? 1 : 0) % hint_count];
    for (const Action likely : {killers_[depth], hint}) {
      const auto found = std::ranges::find(actions, likely);
      if (found != actions.end()) std::rotate(actions.begin(), found, found + 1);
    }
    for (const Action action : actions) {
      if (succeeds_after(action, depth - 1) != prover_acts) continue;
      action_ = hint = killers_[depth] = action;
      return prover_acts;
    }
    return !prover_acts;
  }

  bool succeeds_after(Action action, int depth) {
    late_ = late_ || (meter_.count() && meter_.budget().spent());
    if (late_) return false;
    position_->play(action);
    const std::optional<float> value = known_value();
    const bool success =
        value ? (*value >= expectation_) == aims_at_yes_ : depth > 0 && succeeds(depth);
    position_->undo();
    return success;
  }

  std::optional<float> known_value() const {
    if (const Outcome end = position_->outcome(); end.over()) {
      return eval::expectations_of(end, position_->game().seat_count())[seat_];
    }
    return tablebase_ ? tablebase_->look_up(*position_, seat_) : std::nullopt;
  }

  std::unique_ptr<Position> position_;
  const tablebase::Tablebase* tablebase_;
  Seat seat_;
  float expectation_;
  Meter meter_;
  /// The actions that settled each position, and one at each depth, the last time.
  std::vector<Action> hints_ = std::vector<Action>(hint_count, Action{});
  std::array<Action, max_depth + 1> killers_{};
  Answer answer_ = Answer::Unknown;
  Action action_{};
  bool aims_at_yes_ = true;
  bool late_ = false;
};

}  // namespace

std::optional<tablebase::Appraisal> prove(const Position& position,
                                          const tablebase::Tablebase* tablebase,
                                          std::chrono::milliseconds time) {
  using enum Claim::Answer;
  Budget budget({.movetime = time}, {});
  Claim win(position, tablebase, 1, budget);
  Claim draw(position, tablebase, 0.5F, budget);
  for (int depth = 1; depth <= max_depth && !budget.spent(); ++depth) {
    win.deepen(depth);
    if (win.answer() == Yes)
      return tablebase::Appraisal{win.action(), tablebase::Worth::exactly(1)};
    if (win.answer() == Unknown) continue;
    draw.deepen(depth);
    if (draw.answer() == Yes)
      return tablebase::Appraisal{draw.action(), tablebase::Worth::exactly(0.5F)};
    if (draw.answer() == No)
      return tablebase::Appraisal{position.actions().front(), tablebase::Worth::exactly(0)};
  }
  return std::nullopt;
}

}  // namespace jeux::ai::proof
