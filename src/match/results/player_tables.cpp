#include "src/match/results/player_tables.hpp"

#include <cmath>

#include "base/translation.hpp"
#include "src/match/results/columns.hpp"

namespace jeux::match::results {
namespace {

Words rating_row(const std::string& name, const stats::Place& place,
                 const Performance& performance) {
  Words row{fmt::format("{:>2} {}", place.rank + 1, printable(name)),
            std::to_string(std::lround(place.rating)), fmt::format("±{}", std::lround(place.error)),
            std::to_string(performance.games()), percent(performance.score())};
  if (place.above_next) row.push_back(percent(*place.above_next));
  return row;
}

std::string allowance_text(const record::TimeAllowed& allowed) {
  Words parts;
  if (!allowed.control.empty())
    parts.push_back(tr("{} s, margin {} ms", printable(allowed.control), allowed.margin));
  if (allowed.movetime != 0) parts.push_back(tr("{} ms an action", allowed.movetime));
  return parts.empty() ? "-" : join(parts, ", ");
}

}  // namespace

std::string rating_table(const Summary& summary, const Ratings& ratings) {
  if (ratings.groups() == 0) return {};
  Rows rows{{"   " + tr("Player"), tr("Rating"), tr("{}%", 95), tr("Games"), tr("Score"),
             tr("Above next")}};
  Words notes;
  for (const std::string& name : ratings.ranked()) {
    const stats::Place* place = ratings.place(name);
    if (!place) break;
    if (place->rank == 0 && ratings.groups() > 1)
      rows.push_back({tr("Group {}", place->group + 1)});
    rows.push_back(rating_row(name, *place, summary.standings.player(name)));
    if (place->unreached) notes.push_back(printable(name));
  }
  const bool anchored = summary.anchor && ratings.place(summary.anchor->name) != nullptr;
  std::string text = anchored ? tr("Ratings over all the games, with {} at {}",
                                   printable(summary.anchor->name), decimal(summary.anchor->rating))
                              : tr("Ratings over all the games, with a mean of 0");
  text += "\n" + aligned(rows);
  if (ratings.groups() > 1)
    text += "\n" + tr("The groups never met, so their ratings cannot be compared.");
  if (notes.empty()) return text;
  return text + "\n" +
         paragraph(tr("The list breaks after {}: nobody below took a point from anybody above, so "
                      "the gap may be far wider.",
                      join(notes, ", ")));
}

std::string time_table(const Standings& standings) {
  Rows rows{{tr("Time"), tr("Allowed"), tr("A game"), tr("An action"), tr("Longest"), tr("Flags")}};
  for (const std::string& name : standings.names()) {
    const TimeUse* time = standings.time_of(name);
    if (!time) continue;
    rows.push_back(
        {printable(name),
         time->allowed.size() == 1 ? allowance_text(*time->allowed.begin()) : tr("various"),
         decimal(time->seconds_a_game(), 2) + " s",
         decimal(time->milliseconds_an_action(), 1) + " ms",
         fmt::format("{:.0f} ms", time->longest_milliseconds), std::to_string(time->flags)});
  }
  return rows.size() > 1 ? aligned(rows) : "";
}

}  // namespace jeux::match::results
