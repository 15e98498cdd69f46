#include <algorithm>
#include <array>
#include <map>

#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

/// Where a step is clear of the sites at its ends, which way it goes there, and how much room it
/// has.
struct Crossing {
  Vec at;
  Vec direction;
  double room;
};

Crossing crossing_of(const BoardPlan& plan, Point from, Point to) {
  const std::vector<Vec> course = plan.course({{from, to}, true});
  const Vec direction = (course.back() - course.front()).unit();
  const auto reach = [&](const Site& site) {
    if (site.form == Form::Ring || site.form == Form::Pit) return site.size.x / 2;
    return 0.5 / std::max(std::abs(direction.x) / site.size.x, std::abs(direction.y) / site.size.y);
  };
  const double length = length_of(course);
  const double room = length - reach(plan.sites[from]) - reach(plan.sites[to]);
  return {along(course, (reach(plan.sites[from]) + room / 2) / length), direction, room};
}

/// An arrowhead on each step; or, where rings leave no room, an arrow beside every few.
void paint_shared_track(Drawing& drawing, Drawing& arrowheads, const Subject& subject,
                        const Track& track) {
  const BoardPlan& plan = subject.plan;
  const Rgba accent = subject.scheme.surface.accent;
  const Form form = plan.sites[track.points.front()].form;
  const bool tight =
      form == Form::Ring && crossing_of(plan, track.points[0], track.points[1]).room < 0.2;
  if (form == Form::Ring) {
    const Path road{plan.course({track.points, true})};
    if (tight) drawing.stroke(Layer::Ground, road, subject.scheme.surface.line, 1.16);
    drawing.stroke(tight ? Layer::Ground : Layer::Line, road,
                   tight ? subject.tint(Role::Shaded, no_seat) : subject.scheme.surface.line,
                   tight ? 1.1 : 0.04);
  }
  for (std::size_t step = 1; step < track.points.size(); ++step) {
    const auto [at, direction, room] =
        crossing_of(plan, track.points[step - 1], track.points[step]);
    if (!tight) {
      arrowheads.stroke(Layer::Ornament, chevron(at, direction, 0.15), accent, 0.07);
    } else if (step % 6 == 5) {
      const Vec beside = at - direction.across() * 0.88;
      if (!drawing.frame.grown(-0.3).holds(beside)) continue;
      const Vec half = direction * 0.55;
      drawing.stroke(Layer::Ornament, Path{{beside - half, beside + half}}, accent, 0.09);
      drawing.stroke(Layer::Ornament, chevron(beside + half * 0.8, direction, 0.22), accent, 0.09);
    }
  }
}

/// The seats whose own tracks make each step.
using Walkers = std::map<std::pair<Point, Point>, std::vector<Seat>>;

/// A step that several seats make has an arrowhead. One that a seat makes alone is an arrow in its
/// colour.
void paint_own_steps(Drawing& drawing, const Subject& subject, const Walkers& walkers) {
  const BoardPlan& plan = subject.plan;
  // The edges of the arrows, and then their middles.
  std::array<Drawing, 2> coats;
  for (const auto& [step, seats] : walkers) {
    const auto [from, to] = step;
    const Crossing crossing = crossing_of(plan, from, to);
    if (seats.size() > 1) {
      drawing.stroke(Layer::Ornament, chevron(crossing.at, crossing.direction, 0.15),
                     subject.scheme.surface.accent, 0.07);
      continue;
    }
    if (plan.sites[to].form == Form::Ring && crossing.room < 0.2) continue;
    // Where seats meet head on, each keeps to its right, clear of the pieces if there is room.
    const double offset = walkers.contains({to, from}) ? 0.4 * plan.sites[to].size.y : 0;
    const Vec at = crossing.at + crossing.direction.across() * offset;
    const Vec half = crossing.direction * std::max(crossing.room / 2 - 0.15, 0.26);
    const Livery& livery = subject.livery_of(seats.front());
    if (plan.sites[to].form == Form::Square)
      paint_sign_of(drawing, subject, seats.front(),
                    at - half * 0.7 + crossing.direction.across() * 0.24);
    for (const Path& path :
         {Path{{at - half, at + half}},
          chevron(at + half - crossing.direction * 0.085, crossing.direction, 0.17)}) {
      coats[0].stroke(Layer::Ornament, path, livery.rim, 0.13);
      coats[1].stroke(Layer::Ornament, path, livery.body, 0.09);
    }
  }
  for (const Drawing& coat : coats) drawing.place(coat, {});
}

}  // namespace

Drawing paint_tracks(Drawing& drawing, const Subject& subject) {
  Drawing arrowheads;
  Walkers walkers;
  for (const Track& track : subject.plan.tracks) {
    if (track.seat == no_seat) {
      paint_shared_track(drawing, arrowheads, subject, track);
      continue;
    }
    for (std::size_t step = 1; step < track.points.size(); ++step) {
      walkers[{track.points[step - 1], track.points[step]}].push_back(track.seat);
    }
  }
  paint_own_steps(drawing, subject, walkers);
  return arrowheads;
}

}  // namespace jeux::ui::render
