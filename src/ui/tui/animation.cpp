#include "src/ui/tui/animation.hpp"

namespace jeux::ui::tui {

void Animation::start(std::vector<Moment> moments) {
  moments_.assign(std::move_iterator(moments.begin()), std::move_iterator(moments.end()));
  first_began_ = Clock::now();
}

bool Animation::running(Clock::time_point now) {
  for (; !moments_.empty() && *deadline() <= now; moments_.pop_front()) first_began_ = *deadline();
  return !moments_.empty();
}

void Animation::show(ScreenModel& model) const {
  if (!in_mid_action()) return;
  const Moment& moment = moments_.front();
  model.scene.points = moment.scene->points;
  model.scene.closed = moment.scene->closed;
  model.scene.highlighted.clear();
  model.scene.tallies = moment.scene->tallies;
  model.scene.thrown = moment.scene->thrown;
  model.marks = {.board = {.flights = moment.flights}};
  if (moment.focus != no_point) model.marks.picked = {{Spot::OnBoard, moment.focus}};
}

std::optional<Clock::time_point> Animation::deadline() const {
  return moments_.empty() ? std::nullopt : std::optional(first_began_ + moments_.front().length);
}

}  // namespace jeux::ui::tui
