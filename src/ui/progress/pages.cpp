#include "src/ui/progress/pages.hpp"

#include <algorithm>

#include "base/dates.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "src/ui/render/page.hpp"

namespace jeux::ui::progress {
namespace {

constexpr std::string_view nothing_yet = "-";

/// The first row is the heading. The widest column gives way until the table fits.
void set_table(render::Page& page, std::vector<Words> rows, int width, bool ascii) {
  constexpr int gutter = 2;
  std::vector<int> widths(rows.front().size());
  for (Words& row : rows) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (ascii) row[column] = to_ascii(row[column]);
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  int excess = -width - gutter;
  for (const int each : widths) excess += each + gutter;
  for (; excess > 0; --excess) --*std::ranges::max_element(widths);
  for (const Words& row : rows) {
    Words cells;
    for (std::size_t column = 0; column < row.size(); ++column)
      cells.push_back(padded(clipped(row[column], widths[column], "."), widths[column]));
    page.line(join(cells, std::string(gutter, ' ')),
              &row == rows.data() ? render::Ink::Strong : render::Ink::Text);
  }
  page.skip();
}

std::string share_of(int part, int whole) {
  return whole == 0 ? std::string(nothing_yet) : fmt::format("{}/{}", part, whole);
}

std::string games_of(const Counts& counts) {
  if (counts.games() == 0) return std::string(nothing_yet);
  return fmt::format("{}-{}-{}", counts.won, counts.drawn, counts.lost);
}

std::string day_of(std::time_t time) {
  return time == 0 ? std::string(nothing_yet) : format_time("%F", time);
}

/// Where the rating stood at the end of each day, or after each game if all were on one.
std::string course_of(std::span<const DatedRating> ratings) {
  constexpr std::size_t most_steps = 8;
  const bool one_day = day_of(ratings.front().time) == day_of(ratings.back().time);
  Words steps;
  for (std::size_t index = 0; index < ratings.size(); ++index) {
    const auto [rating, time] = ratings[index];
    const bool ends_day =
        index + 1 == ratings.size() || day_of(ratings[index + 1].time) != day_of(time);
    if (!ends_day && !one_day) continue;
    steps.push_back(ends_day && time != 0 ? fmt::format("{} ({})", rating, day_of(time))
                                          : std::to_string(rating));
  }
  if (steps.size() > most_steps) {
    steps.erase(steps.begin() + 1, steps.end() - (most_steps - 1));
    steps.insert(steps.begin() + 1, "…");
  }
  return join(steps, ", ");
}

/// A bar for each game, or for every few, between the lowest rating and the highest.
render::Canvas graph_of(std::span<const DatedRating> ratings, int width, bool ascii) {
  constexpr int rows = 3;
  constexpr int axis = 7;
  const std::u32string_view heights = ascii ? U" __..::##" : U" ▁▂▃▄▅▆▇█";
  const auto [lowest, highest] = std::ranges::minmax(ratings, {}, &DatedRating::rating);
  const int count = static_cast<int>(ratings.size());
  const int columns = std::min(3 * count, width - axis);
  render::Canvas canvas({width, rows});
  canvas.write({}, fmt::format("{:6}", highest.rating), render::Ink::Faint);
  canvas.write({0, rows - 1}, fmt::format("{:6}", lowest.rating), render::Ink::Faint);
  for (int x = 0; x < columns; ++x) {
    const int rise = ratings[((x + 1) * count - 1) / columns].rating - lowest.rating;
    const int eighths = 1 + rise * (8 * rows - 1) / std::max(highest.rating - lowest.rating, 1);
    for (int row = 0; row < rows; ++row) {
      canvas.put({axis + x, rows - 1 - row},
                 {heights[std::clamp(eighths - 8 * row, 0, 8)], render::Ink::Accent});
    }
  }
  return canvas;
}

void set_key(render::Page& page) {
  page.paragraph(
      tr("Puzzles: solved at the first try, out of those tried. Games: won, drawn and lost. A "
         "rating says which opponent is a match: level 1 is 650, level 2 is 1100 and level 4 is "
         "1620."));
}

void set_warnings(render::Page& page, const Standing& standing) {
  for (const std::string& warning : standing.warnings) page.line(warning, render::Ink::Warning);
  if (!standing.warnings.empty()) page.skip();
}

Words row_of(const GameStanding& game) {
  const Counts& counts = game.counts;
  std::string puzzles = share_of(counts.puzzles_solved, counts.puzzles_tried);
  if (game.puzzle_rating) puzzles += fmt::format(" ({})", *game.puzzle_rating);
  return {
      tr(game.entry->name), share_of(counts.lessons_done, game.lessons), puzzles, games_of(counts),
      game.ratings.empty() ? std::string(nothing_yet) : std::to_string(game.ratings.back().rating)};
}

std::string best_rating_of(const Standing& pupil) {
  const auto latest = [](const GameStanding& game) {
    return game.ratings.empty() ? -1 : game.ratings.back().rating;
  };
  const auto best = std::ranges::max_element(pupil.games, {}, latest);
  if (best == pupil.games.end() || best->ratings.empty()) return std::string(nothing_yet);
  return fmt::format("{} {}", latest(*best), tr(best->entry->name));
}

}  // namespace

render::Canvas progress_page(const Standing& standing, int width, bool ascii, bool graphs) {
  render::Page page(width, ascii);
  page.heading(standing.user.empty() ? tr("My progress") : tr("Progress: {}", standing.user));
  set_warnings(page, standing);
  if (standing.games.empty()) {
    page.paragraph(tr("Nothing yet. Your lessons, puzzles and games will show here."));
    return page.canvas();
  }
  std::vector<Words> rows{
      {tr("Game"), tr("Lessons"), tr("Puzzles (rating)"), tr("Games"), tr("Rating")}};
  for (const GameStanding& game : standing.games) rows.push_back(row_of(game));
  set_table(page, rows, width, ascii);
  set_key(page);
  bool begun = false;
  for (const GameStanding& game : standing.games) {
    if (game.ratings.empty()) continue;
    if (!std::exchange(begun, true)) page.heading(tr("Ratings over time"));
    page.line(tr("{}: {}", tr(game.entry->name), course_of(game.ratings)));
    if (graphs && game.ratings.size() > 2) page.figure(graph_of(game.ratings, width, ascii));
  }
  return page.canvas();
}

render::Canvas pupils_page(std::span<const Standing> pupils, int width, bool ascii) {
  render::Page page(width, ascii);
  page.heading(tr("All pupils"));
  if (pupils.empty()) {
    page.paragraph(tr("Nobody yet. Each pupil gives a name in the menu, or with --user."));
    return page.canvas();
  }
  std::vector<Words> rows{
      {tr("Name"), tr("Lessons"), tr("Puzzles"), tr("Games"), tr("Best rating"), tr("Last seen")}};
  for (const Standing& pupil : pupils) {
    const Counts total = pupil.total();
    rows.push_back({pupil.user.empty() ? "(" + tr("no name") + ")" : pupil.user,
                    std::to_string(total.lessons_done),
                    share_of(total.puzzles_solved, total.puzzles_tried), games_of(total),
                    best_rating_of(pupil), day_of(pupil.last_time)});
    set_warnings(page, pupil);
  }
  set_table(page, rows, width, ascii);
  set_key(page);
  return page.canvas();
}

}  // namespace jeux::ui::progress
