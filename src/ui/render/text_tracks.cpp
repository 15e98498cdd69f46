// The arrows that show which way a track goes.

#include <algorithm>
#include <array>
#include <cmath>

#include "src/ui/render/doorways.hpp"
#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/text_board.hpp"

namespace jeux::ui::render {
namespace {

/// The cell halfway between the facing sides of two areas.
Cell cell_between(Rect from, Rect to) {
  const auto halfway = [](int start, int length, int other_start, int other_length, int middle) {
    if (start + length <= other_start) return (start + length + other_start - 1) / 2;
    if (other_start + other_length <= start) return (other_start + other_length + start - 1) / 2;
    return middle;
  };
  return {halfway(from.x, from.width, to.x, to.width, from.centre().x),
          halfway(from.y, from.height, to.y, to.height, from.centre().y)};
}

/// ASCII has no slanted arrows.
Vec squared_off(Vec run) {
  return std::abs(run.x) > std::abs(run.y) ? Vec{run.x, 0} : Vec{0, run.y};
}

bool is_arrow(char32_t character) {
  return character >= U'←' && character <= U'↙';
}

}  // namespace

bool TextBoard::is_free(Cell cell) const {
  return std::ranges::none_of(grid_->berths,
                              [&](const Berth& berth) {
                                return berth.area.meets({cell.x, cell.y});
                              }) &&
         std::ranges::none_of(grid_->captions, [&](const Inscription& caption) {
           return Rect{caption.start.x, caption.start.y, static_cast<int>(caption.text.size()), 1}
               .meets({cell.x, cell.y});
         });
}

/// Joins the rings of a board that has no lines of its own, for when they are too far apart to
/// touch.
void TextBoard::add_roads(Strokes& strokes) const {
  if (!plan_->segments.empty()) return;
  for (const Track& track : plan_->tracks) {
    for (std::size_t step = 1; step < track.points.size(); ++step) {
      const Rect from = area_of(track.points[step - 1]);
      const Rect to = area_of(track.points[step]);
      if (plan_->sites[track.points[step - 1]].form == Form::Ring && !from.grown({1, 1}).meets(to))
        strokes.line(from.centre(), to.centre(), scheme_.surface.line);
    }
  }
}

void TextBoard::draw_track(const Track& track) {
  const Rgba colour =
      track.seat == no_seat ? scheme_.surface.accent : scheme_.livery(colour_of(track.seat)).body;
  // Without colour, only pieces are bold.
  const Ink ink = style_.colours == ColourDepth::None ? Ink::Text : Ink::Strong;
  char32_t last = 0;
  int since = 0;
  for (std::size_t step = 1; step < track.points.size(); ++step) {
    const Site& from = plan_->sites[track.points[step - 1]];
    const Vec run = plan_->sites[track.points[step]].at - from.at;
    const Vec direction = squared_off(run);
    const char32_t arrow = arrow_for(direction);
    // Where the track turns, and now and then on the straight.
    const bool due = arrow != last || from.form == Form::Pit || is_in_maze(*plan_, from) ||
                     (track.seat == no_seat && since >= 3);
    ++since;
    if (!due) continue;
    const Rect area = area_of(track.points[step - 1]);
    Cell cell = cell_between(area, area_of(track.points[step]));
    if (!is_free(cell)) {
      // Where sites touch, it goes beside a straight stretch.
      const Vec aside = direction.unit().across();
      cell = {area.centre().x - static_cast<int>(3 * aside.x),
              area.centre().y - static_cast<int>(aside.y)};
      const bool clear =
          is_free(cell) && is_free({cell.x - 1, cell.y}) && canvas_.at(cell).character == U' ';
      if (!clear || since < 5) continue;
    }
    const char32_t there = canvas_.at(cell).character;
    // Two seats may cross one line in opposite ways.
    if (is_arrow(there) && there != arrow) {
      put(cell, direction.x == 0 ? U'↕' : U'↔', scheme_.surface.accent);
    } else {
      canvas_.put(cell, {arrow, ink, Ground::Board,
                         there == arrow ? scheme_.surface.accent : colour, canvas_.at(cell).back});
    }
    last = arrow;
    since = 0;
  }
}

/// Where a seat turns off alone, its arrow has its letter.
void TextBoard::name_forks(const Track& track) {
  for (std::size_t step = 1; step < track.points.size(); ++step) {
    const Point from = track.points[step - 1];
    const Point to = track.points[step];
    const auto goes_to = [&](const Track& other) {
      return std::ranges::search(other.points, std::array{from, to}).size() == 2;
    };
    const bool turns = step > 1 && area_of(track.points[step - 2]).x != area_of(to).x &&
                       area_of(track.points[step - 2]).y != area_of(to).y;
    if (track.seat == no_seat || !turns || !is_in_maze(*plan_, plan_->sites[from]) ||
        std::ranges::count_if(plan_->tracks, goes_to) > 1)
      continue;
    const Cell arrow = cell_between(area_of(from), area_of(to));
    const bool upright = area_of(from).x == area_of(to).x;
    write({arrow.x + (upright ? 1 : 0), arrow.y - (upright ? 0 : 1)}, small_letter_of(track.seat),
          scheme_.surface.label);
  }
}

}  // namespace jeux::ui::render
