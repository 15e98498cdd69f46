#include "src/ui/render/doorways.hpp"

namespace jeux::ui::render {

bool is_in_maze(const BoardPlan& plan, const Site& site) {
  return !plan.tracks.empty() && site.form == Form::Square && site.size.x == site.size.y;
}

bool is_doorway(const BoardPlan& plan, Point square, int side) {
  const Site& site = plan.sites[square];
  if (!is_in_maze(plan, site)) return false;
  for (const Track& track : plan.tracks) {
    for (std::size_t step = 1; step < track.points.size(); ++step) {
      const Point from = track.points[step - 1];
      const Point to = track.points[step];
      if (from != square && to != square) continue;
      const Vec outwards = (plan.sites[from == square ? to : from].at - site.at).unit();
      if ((outwards - polar(1, side / 4.0)).length() < 0.75) return true;
    }
  }
  return false;
}

}  // namespace jeux::ui::render
