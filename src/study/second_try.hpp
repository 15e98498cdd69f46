#pragma once

#include "src/analysis/review.hpp"
#include "src/controller/seating.hpp"
#include "src/learn/goal.hpp"

namespace jeux::study {

/// The worst choices of these seats, in order: their mistakes, or failing any, their doubtful ones.
std::vector<analysis::Judgement> mistakes_of(const analysis::Review& review,
                                             controller::Seats seats);

/// A mistake as an exercise. Any action that the review would call sound is right.
class SecondTry final : public learn::Goal {
 public:
  SecondTry(analysis::Judgement mistake, std::shared_ptr<analysis::Analyst> analyst)
      : mistake_(std::move(mistake)), analyst_(std::move(analyst)) {}

  std::string task(const Position& position) const override;
  learn::Verdict judge(const Position& position) const override;
  /// Never asked: the first action settles it.
  Action reply(const Position& position) const override { return position.actions().front(); }
  std::vector<Action> solution(const Position& /*position*/) const override {
    return {mistake_.best.action};
  }
  std::string hint(const Position& position) const override;

 private:
  analysis::Judgement mistake_;
  std::shared_ptr<analysis::Analyst> analyst_;
};

}  // namespace jeux::study
