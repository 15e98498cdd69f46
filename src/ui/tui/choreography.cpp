#include "src/ui/tui/choreography.hpp"

#include <algorithm>
#include <utility>

namespace jeux::ui::tui {
namespace {

using namespace std::chrono_literals;
using Flights = std::vector<render::Flight>;
using Pile = std::vector<Piece>;

constexpr Clock::duration tick = 35ms;

/// What one pile has more than another.
Pile surplus(Pile pile, const Pile& other) {
  for (Piece& piece : pile) {
    for (const Piece& alike : other) {
      if (alike.colour == piece.colour && alike.figure == piece.figure) piece.count -= alike.count;
    }
  }
  std::erase_if(pile, [](const Piece& piece) { return piece.count <= 0; });
  return pile;
}

class Choreographer {
 public:
  Choreographer(const BoardPlan& plan, Scene start) : plan_(&plan), scene_(std::move(start)) {}

  std::vector<Moment> moments() && { return std::move(moments_); }

  void point_at(Point point, Clock::duration length) {
    moments_.push_back({length, std::make_shared<Scene>(scene_), point});
  }

  /// The pieces that leave the start of the way go along it. One that comes there in their place
  /// goes the other way.
  void travel(const Way& way, const Scene& end) {
    const Point from = way.points.front();
    const Point to = way.points.back();
    Pile going = surplus(scene_.points[from], end.points[from]);
    // A new piece may be put down and moved in one action.
    if (going.empty()) going = surplus(end.points[to], scene_.points[to]);
    if (going.empty()) return;
    const bool swaps = end.points[from] == scene_.points[to] && !end.points[from].empty();
    scene_.points[from] = surplus(scene_.points[from], going);
    if (swaps) scene_.points[to].clear();
    const std::vector<Vec> course = plan_->course(way);
    const auto length =
        std::clamp(110ms + 70ms * static_cast<int>(render::length_of(course)), 180ms, 1400ms);
    glide(length, no_point, [&](double share) {
      const double eased = share * share * (3 - 2 * share);
      Flights flights{{going.back(), render::along(course, eased)}};
      if (swaps) flights.push_back({end.points[from].back(), render::along(course, 1 - eased)});
      return flights;
    });
    scene_.points[from] = end.points[from];
    scene_.points[to] = end.points[to];
  }

  /// The pieces that are taken fade away.
  void fade(const std::vector<Point>& taken, const Scene& end) {
    Flights leaving;
    for (const Point point : taken) {
      if (scene_.points[point].empty() || !end.points[point].empty()) continue;
      leaving.push_back({std::exchange(scene_.points[point], {}).back(), place_of(point)});
    }
    if (leaving.empty()) return;
    glide(210ms, no_point, [&](double share) {
      for (render::Flight& flight : leaving) flight.opacity = 1 - share;
      return leaving;
    });
  }

  void go_through(std::vector<Frame> frames) {
    // However long a relay of sowings is, it is over in a few seconds.
    const auto length = std::min<Clock::duration>(210ms, Clock::duration(6s) / frames.size());
    Point last = no_point;
    for (Frame& frame : frames) {
      const bool moved = turn_over(frame, length) || drop_seed(last, frame, length / 2);
      scene_ = std::move(frame.scene);
      point_at(last = frame.focus, moved ? length / 2 : length);
    }
  }

 private:
  Vec place_of(Point point) const { return plan_->sites[point].at; }

  /// Adds a moment for each tick, with the flights at that share of the time.
  template <class FlightsAt>
  void glide(Clock::duration length, Point focus, FlightsAt flights_at) {
    const auto scene = std::make_shared<const Scene>(scene_);
    const auto count = static_cast<int>(length / tick);
    for (int index = 0; index < count; ++index)
      moments_.push_back({length / count, scene, focus, flights_at((index + 0.5) / count)});
  }

  /// Pieces that change colour where they lie are seen on edge half way.
  bool turn_over(const Frame& next, Clock::duration length) {
    Flights before;
    Flights after;
    for (std::size_t point = 0; point < scene_.points.size(); ++point) {
      const Pile& pile = next.scene.points[point];
      if (pile.empty() || scene_.points[point].empty() ||
          scene_.points[point].back().colour == pile.back().colour) {
        continue;
      }
      before.push_back({std::exchange(scene_.points[point], {}).back(), place_of(point)});
      after.push_back({pile.back(), place_of(point)});
    }
    if (before.empty()) return false;
    glide(length, next.focus, [&](double share) {
      Flights flights = share < 0.5 ? before : after;
      for (render::Flight& flight : flights) flight.width = std::abs(1 - 2 * share);
      return flights;
    });
    return true;
  }

  bool drop_seed(Point from, const Frame& next, Clock::duration length) {
    if (from == no_point || next.focus == no_point || length < tick) return false;
    const Pile seeds = surplus(next.scene.points[next.focus], scene_.points[next.focus]);
    if (seeds.empty()) return false;
    glide(length, from, [&](double share) {
      return Flights{{seeds.back(), between(place_of(from), place_of(next.focus), share)}};
    });
    return true;
  }

  const BoardPlan* plan_;
  /// What stands on the board at the end of the moments so far.
  Scene scene_;
  std::vector<Moment> moments_;
};

}  // namespace

std::vector<Moment> moments_of(const Position& position, Seat viewer, bool unforeseen) {
  const Played played = position.history().back();
  if (played.actor == chance_seat) return {};
  const std::unique_ptr<Position> before = position.recent(1);
  before->undo();
  Choreographer action(position.game().plan(), before->scene(viewer));
  const std::vector<Point> points = before->gesture(played.action).points;
  if (unforeseen && !points.empty()) action.point_at(points.front(), 300ms);
  if (std::vector<Frame> frames = position.frames(); !frames.empty()) {
    action.go_through(std::move(frames));
    return std::move(action).moments();
  }
  const Scene end = position.scene(viewer);
  if (const Way way = position.last_way(); !way.points.empty()) action.travel(way, end);
  action.fade(position.report(viewer).taken, end);
  return std::move(action).moments();
}

}  // namespace jeux::ui::tui
