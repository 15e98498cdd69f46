#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/match/results/columns.hpp"
#include "src/match/results/player_tables.hpp"
#include "src/match/results/summary.hpp"

namespace jeux::match::results {
namespace {

Words headings(const std::string& first) {
  return {first, tr("Wins"), tr("Draws"), tr("Losses"), tr("Score"), "Elo", tr("95% interval")};
}

Words performance_row(const std::string& label, const Performance& performance) {
  const stats::Rating rating = performance.sample.rating();
  Words row{label, std::to_string(performance.wins), std::to_string(performance.draws),
            std::to_string(performance.losses)};
  if (performance.games() == 0) return row;
  row.push_back(percent(performance.score()));
  if (rating.low && rating.high) {
    row.push_back(signed_elo(rating.elo));
    row.push_back(tr("{0} to {1}", signed_elo(*rating.low), signed_elo(*rating.high)));
  } else if (rating.low || rating.high) {
    row.emplace_back("-");
    row.push_back(rating.low ? tr("above {}", signed_elo(*rating.low))
                             : tr("below {}", signed_elo(*rating.high)));
  }
  return row;
}

std::string overall_table(const Standings& standings, const Words& names) {
  Rows rows{headings(tr("Player"))};
  for (const std::string& name : names) {
    rows.push_back(performance_row(printable(name), standings.player(name)));
  }
  return aligned(rows);
}

std::string pairings_table(const Standings& standings) {
  Rows rows{headings(tr("Pairing"))};
  for (const auto& [one, other] : standings.pairings()) {
    rows.push_back(performance_row(tr("{} against {}", printable(one), printable(other)),
                                   standings.duel(one, other)));
  }
  return aligned(rows);
}

/// A file may name a game that this build lacks.
Words seat_labels(const std::string& rules, std::size_t seats) {
  Words labels;
  try {
    const auto game = make_game(rules);
    for (int seat = 0; seat < game->seat_count(); ++seat) labels.push_back(game->seat_name(seat));
  } catch (const UsageError&) {
    labels.clear();
  }
  while (labels.size() < seats) labels.push_back(tr("Seat {}", labels.size() + 1));
  labels.resize(seats);
  return labels;
}

Words seat_row(const std::string& label, const std::vector<WinsDrawsLosses>& seats) {
  Words row{label};
  for (const WinsDrawsLosses& seat : seats) {
    row.push_back(fmt::format("+{} ={} -{}", seat.wins, seat.draws, seat.losses));
  }
  return row;
}

std::string endings(const GameStandings& game) {
  std::vector<std::pair<std::string, std::uint64_t>> reasons(game.reasons.begin(),
                                                             game.reasons.end());
  std::ranges::stable_sort(reasons, std::greater(),
                           [](const auto& reason) { return reason.second; });
  Words parts;
  for (const auto& [reason, count] : reasons) {
    parts.push_back(fmt::format("{} {}", reason.empty() ? "?" : printable(tr(reason)), count));
  }
  return paragraph(tr("Ends: {}", join(parts, ", ")));
}

std::string game_table(const GameStandings& game, const Ratings& ratings) {
  Rows rows{headings(tr("Player"))};
  rows.front().push_back(tr("Rating"));
  for (const std::string& name : ratings.ranked()) {
    if (!game.players.contains(name)) continue;
    rows.push_back(performance_row(printable(name), game.players.at(name)));
    if (const stats::Place* place = ratings.place(name))
      rows.back().push_back(std::to_string(std::lround(place->rating)));
  }
  return aligned(rows);
}

std::string game_section(const std::string& rules, const GameStandings& game, const Words& names,
                         const Ratings& ratings, bool rated) {
  Rows seats{seat_labels(rules, game.seats.size())};
  seats.front().insert(seats.front().begin(), tr("By seat"));
  for (const std::string& name : names) {
    if (!game.players_by_seat.contains(name)) continue;
    seats.push_back(seat_row(printable(name), game.players_by_seat.at(name)));
  }
  seats.push_back(seat_row(tr("All"), game.seats));
  Words advantages{tr("Advantage")};
  for (std::size_t seat = 0; const auto elo = ratings.advantage(rules, seat); ++seat)
    advantages.push_back(signed_elo(*elo) + " Elo");
  if (advantages.size() > 1) seats.push_back(advantages);
  Words parts{tr("{}: {}, of {} actions on average ({} to {})", printable(rules),
                 trn("{} game", "{} games", static_cast<std::int64_t>(game.games)),
                 decimal(game.mean_length(), 1), game.shortest, game.longest)};
  if (rated) parts.push_back(game_table(game, ratings));
  parts.push_back(aligned(seats));
  parts.push_back(endings(game));
  return join(parts, "\n");
}

std::string sprt_sentence(const Summary& summary) {
  const stats::Sprt& sprt = *summary.sprt;
  const std::string name = printable(summary.standings.names().front());
  const stats::Sprt::Verdict verdict = sprt.verdict(summary.pairs());
  const std::string figures =
      tr("SPRT: log-likelihood ratio {}, with bounds at ±{}.",
         decimal(sprt.log_likelihood_ratio(summary.pairs()), 2), decimal(stats::Sprt::bound(), 2));
  if (verdict == stats::Sprt::Verdict::Undecided) return figures + "\n" + tr("Undecided so far.");
  const bool higher = verdict == stats::Sprt::Verdict::Elo1;
  return figures + "\n" +
         tr("{} accepted: {} leads by {} Elo rather than by {}.", higher ? "H1" : "H0", name,
            decimal(higher ? sprt.elo1 : sprt.elo0), decimal(higher ? sprt.elo0 : sprt.elo1));
}

}  // namespace

std::string summary_tables(const Summary& summary, const Ratings& ratings) {
  const Standings& standings = summary.standings;
  const Words names = standings.names();
  Words sections;
  for (const auto& [rules, game] : standings.by_game()) {
    sections.push_back(game_section(rules, game, names, summary.ratings_in(rules, ratings),
                                    standings.by_game().size() > 1));
  }
  if (names.size() > 2 && !standings.pairings().empty())
    sections.push_back(pairings_table(standings));
  std::string title = trn("{} game", "{} games", static_cast<std::int64_t>(standings.games()));
  if (summary.match) title += tr(", seed {}", summary.match->seed);
  sections.push_back(time_table(standings));
  sections.push_back(rating_table(summary, ratings));
  sections.push_back(title + "\n" + overall_table(standings, ratings.ranked()));
  // What answers the question comes last: the lead of one of two players, or the list of more.
  if (names.size() > 2) std::swap(sections.back(), sections[sections.size() - 2]);
  std::erase(sections, "");
  if (summary.sprt) sections.push_back(sprt_sentence(summary));
  return join(sections, "\n\n");
}

}  // namespace jeux::match::results
