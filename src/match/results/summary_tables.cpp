#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/catalogue.hpp"
#include "src/match/results/summary.hpp"

namespace jeux::match::results {
namespace {

using Rows = std::vector<Words>;

/// The first column to the left, and the others to the right.
std::string aligned(const Rows& rows) {
  std::vector<int> widths;
  for (const Words& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  Words lines;
  for (const Words& row : rows) {
    lines.push_back(padded(row.front(), widths.front()));
    for (std::size_t column = 1; column < row.size(); ++column) {
      lines.back() += padded("", widths[column] + 2 - width_of(row[column])) + row[column];
    }
  }
  return join(lines, "\n");
}

std::string signed_elo(double elo) {
  return fmt::format("{:+}", std::lround(elo));
}

std::string percent(double score) {
  return fmt::format("{:.1f}%", 100 * score);
}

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

std::string overall_table(const Standings& standings) {
  Words names = standings.names();
  std::ranges::stable_sort(names, std::greater(),
                           [&](const std::string& name) { return standings.player(name).score(); });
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
  return join(wrap(tr("Ends: {}", join(parts, ", ")), 79), "\n");
}

std::string game_section(const std::string& rules, const GameStandings& game, const Words& names,
                         bool rated) {
  Rows ratings{headings(tr("Player"))};
  Rows seats{seat_labels(rules, game.seats.size())};
  seats.front().insert(seats.front().begin(), tr("By seat"));
  for (const std::string& name : names) {
    if (!game.players_by_seat.contains(name)) continue;
    ratings.push_back(performance_row(printable(name), game.players.at(name)));
    seats.push_back(seat_row(printable(name), game.players_by_seat.at(name)));
  }
  seats.push_back(seat_row(tr("All"), game.seats));
  Words parts{tr("{}: {}, of {:.1f} actions on average ({} to {})", printable(rules),
                 trn("{} game", "{} games", static_cast<std::int64_t>(game.games)),
                 game.mean_length(), game.shortest, game.longest)};
  if (rated) parts.push_back(aligned(ratings));
  parts.push_back(aligned(seats));
  parts.push_back(endings(game));
  return join(parts, "\n");
}

std::string sprt_sentence(const Summary& summary) {
  const stats::Sprt& sprt = *summary.sprt;
  const std::string name = printable(summary.standings.names().front());
  const stats::Sprt::Verdict verdict = sprt.verdict(summary.pairs());
  const std::string figures = tr("SPRT: log-likelihood ratio {:.2f}, with bounds at ±{:.2f}.",
                                 sprt.log_likelihood_ratio(summary.pairs()), stats::Sprt::bound());
  if (verdict == stats::Sprt::Verdict::Undecided) return figures + "\n" + tr("Undecided so far.");
  const bool higher = verdict == stats::Sprt::Verdict::Elo1;
  return figures + "\n" +
         tr("{} accepted: {} leads by {} Elo rather than by {}.", higher ? "H1" : "H0", name,
            higher ? sprt.elo1 : sprt.elo0, higher ? sprt.elo0 : sprt.elo1);
}

}  // namespace

std::string summary_tables(const Summary& summary) {
  const Standings& standings = summary.standings;
  const Words names = standings.names();
  Words sections;
  for (const auto& [rules, game] : standings.by_game()) {
    sections.push_back(game_section(rules, game, names, standings.by_game().size() > 1));
  }
  if (names.size() > 2 && !standings.pairings().empty())
    sections.push_back(pairings_table(standings));
  std::string title = trn("{} game", "{} games", static_cast<std::int64_t>(standings.games()));
  if (summary.match) title += tr(", seed {}", summary.match->seed);
  sections.push_back(title + "\n" + overall_table(standings));
  if (summary.sprt) sections.push_back(sprt_sentence(summary));
  return join(sections, "\n\n");
}

}  // namespace jeux::match::results
