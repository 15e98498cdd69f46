#include "src/ui/tui/animation.hpp"

#include <algorithm>

namespace jeux::ui::tui {

using namespace std::chrono_literals;

void Animation::start(const Position& position, Seat viewer, bool foreign, bool followed) {
  moments_.clear();
  const bool thrown = position.history().back().actor == chance_seat;
  if (!thrown) add_move(position, viewer, foreign);
  std::vector<Frame> frames = position.frames();
  // However long a relay of sowings is, it is over in a few seconds.
  const Clock::duration whole = std::min<Clock::duration>(frames.size() * 170ms, 5s);
  for (Frame& frame : frames) add(std::move(frame), whole / frames.size());
  if (!followed) return;
  if (thrown && position.game().has_secrets()) return add({}, 40ms);
  add({}, foreign ? 450ms : 200ms);
}

bool Animation::running(Clock::time_point now) {
  while (!moments_.empty() && moments_.front().end <= now) moments_.pop_front();
  return !moments_.empty();
}

const Frame* Animation::frame() const {
  return moments_.empty() || !moments_.front().frame ? nullptr : &*moments_.front().frame;
}

std::optional<Clock::time_point> Animation::deadline() const {
  return moments_.empty() ? std::nullopt : std::optional(moments_.front().end);
}

void Animation::add(std::optional<Frame> frame, Clock::duration length) {
  moments_.push_back(
      {std::move(frame), (moments_.empty() ? Clock::now() : moments_.back().end) + length});
}

/// Points at the piece that is about to move, then slides it along its line.
void Animation::add_move(const Position& position, Seat viewer, bool foreign) {
  const std::unique_ptr<Position> before = position.clone();
  before->undo();
  const std::vector<Point> points = before->gesture(position.history().back().action).points;
  if (points.empty() || (!foreign && !before->mid_turn())) return;
  Scene scene = before->scene(viewer);
  add(Frame{scene, points.front()}, foreign ? 300ms : 100ms);
  const Board& board = position.game().board();
  std::vector<Piece>& left = scene.points[points.front()];
  if (points.size() < 2 || left.size() != 1 || left[0].count != 1 || position.game().has_chance() ||
      !position.frames().empty()) {
    return;
  }
  const Piece piece = left[0];
  left.clear();
  for (const Point point : board.between(points.front(), points.back()).value_or(Line{})) {
    Frame passing{scene, point};
    passing.scene.points[point] = {piece};
    add(std::move(passing), 60ms);
  }
}

}  // namespace jeux::ui::tui
