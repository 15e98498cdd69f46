#include <algorithm>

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
void paint_shared_track(Drawing& drawing, const Subject& subject, const Track& track) {
  const BoardPlan& plan = subject.plan;
  const Rgba accent = subject.surface().accent;
  const Form form = plan.sites[track.points.front()].form;
  const bool tight =
      form == Form::Ring && crossing_of(plan, track.points[0], track.points[1]).room < 0.2;
  if (form == Form::Ring) {
    const Path road{plan.course({track.points, true})};
    if (tight) drawing.stroke(Layer::Ground, road, subject.surface().line, 1.16);
    drawing.stroke(tight ? Layer::Ground : Layer::Line, road,
                   tight ? subject.tint(Role::Shaded, no_seat) : subject.surface().line,
                   tight ? 1.1 : 0.04);
  }
  for (std::size_t step = 1; step < track.points.size(); ++step) {
    const auto [at, direction, room] =
        crossing_of(plan, track.points[step - 1], track.points[step]);
    if (!tight) {
      drawing.stroke(Layer::Ornament, chevron(at, direction, 0.15), accent, 0.07);
    } else if (step % 6 == 5) {
      const Vec beside = at - direction.across() * 0.88;
      if (!drawing.frame.grown(-0.3).holds(beside)) continue;
      const Vec half = direction * 0.55;
      drawing.stroke(Layer::Ornament, Path{{beside - half, beside + half}}, accent, 0.09);
      drawing.stroke(Layer::Ornament, chevron(beside + half * 0.8, direction, 0.22), accent, 0.09);
    }
  }
}

/// A line in the seat's colour, moved aside so that it hides no other seat's.
void paint_own_track(Drawing& drawing, const Subject& subject, const Track& track) {
  const BoardPlan& plan = subject.plan;
  const Livery& livery = subject.theme.livery(subject.colour_of(track.seat));
  const Site& second = plan.sites[track.points[1]];
  const auto lanes = static_cast<double>(subject.seats.size());
  const double lane = second.form == Form::Square ? (track.seat + 0.5) / lanes - 0.5 : 0;
  const Vec aside = second.size * (lane * (lanes > 2 ? 0.62 : 0.44));
  std::vector<Path> strokes{{plan.course({track.points, true})}};
  for (std::size_t step = 1; step < track.points.size(); ++step) {
    const Crossing crossing = crossing_of(plan, track.points[step - 1], track.points[step]);
    if (step % 2 == 1 || step + 1 == track.points.size()) {
      strokes.push_back(
          chevron(crossing.at, crossing.direction, lanes > 2 && lane != 0 ? 0.1 : 0.17));
    }
  }
  const double weight = lanes > 2 && lane != 0 ? 0.05 : 0.075;
  Drawing line;
  const bool pale = contrast(livery.body, subject.surface().ground) < 3;
  if (pale) {
    for (const Path& path : strokes) line.stroke(Layer::Ornament, path, livery.rim, weight + 0.035);
  }
  for (const Path& path : strokes) line.stroke(Layer::Ornament, path, livery.body, weight);
  drawing.place(line, aside);
}

}  // namespace

void paint_tracks(Drawing& drawing, const Subject& subject) {
  for (const Track& track : subject.plan.tracks) {
    if (track.seat == no_seat) {
      paint_shared_track(drawing, subject, track);
    } else {
      paint_own_track(drawing, subject, track);
    }
  }
}

}  // namespace jeux::ui::render
