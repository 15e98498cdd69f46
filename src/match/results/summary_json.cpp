#include <cmath>
#include <nlohmann/json.hpp>

#include "src/match/results/summary.hpp"

namespace jeux::match::results {
namespace {

using Json = nlohmann::ordered_json;

/// Hides the last bits, in which one machine's logarithm differs from another's.
Json rounded(std::optional<double> number) {
  return number ? Json(std::round(*number * 100) / 100 + 0.0) : Json();
}

Json with_counts(Json json, const WinsDrawsLosses& counts) {
  json["wins"] = counts.wins;
  json["draws"] = counts.draws;
  json["losses"] = counts.losses;
  json["score"] = counts.score();
  return json;
}

Json with_rating(Json heading, const Performance& performance) {
  const stats::Rating rating = performance.sample.rating();
  Json json = with_counts(std::move(heading), performance);
  json["elo"] = rounded(rating.elo);
  json["elo_error"] = rounded(rating.error);
  json["elo_low"] = rounded(rating.low);
  json["elo_high"] = rounded(rating.high);
  return json;
}

Json seats_json(const std::vector<WinsDrawsLosses>& seats) {
  Json json = Json::array();
  for (const WinsDrawsLosses& seat : seats)
    json.push_back(with_counts({{"seat", json.size() + 1}}, seat));
  return json;
}

Json game_json(const std::string& rules, const GameStandings& game, const Words& names) {
  Json players = Json::array();
  for (const std::string& name : names) {
    if (!game.players_by_seat.contains(name)) continue;
    players.push_back(with_rating({{"name", name}}, game.players.at(name)));
    players.back()["seats"] = seats_json(game.players_by_seat.at(name));
  }
  return {{"game", rules},
          {"games", game.games},
          {"players", players},
          {"seats", seats_json(game.seats)},
          {"length",
           {{"mean", rounded(game.mean_length())}, {"min", game.shortest}, {"max", game.longest}}},
          {"reasons", game.reasons}};
}

Json sprt_json(const stats::Sprt& sprt, const stats::PairCounts& pairs) {
  constexpr std::array verdicts{"none", "H0", "H1"};
  return {{"elo0", sprt.elo0},
          {"elo1", sprt.elo1},
          {"llr", rounded(sprt.log_likelihood_ratio(pairs))},
          {"bound", rounded(stats::Sprt::bound())},
          {"accepted", verdicts[static_cast<std::size_t>(sprt.verdict(pairs))]}};
}

}  // namespace

std::string summary_json(const Summary& summary) {
  const Standings& standings = summary.standings;
  const Words names = standings.names();
  Json json{{"games", standings.games()}};
  for (const char* list : {"players", "pairings", "by_game", "missing"}) json[list] = Json::array();
  for (const std::string& name : names) {
    json["players"].push_back(with_rating({{"name", name}}, standings.player(name)));
  }
  for (const auto& [one, other] : standings.pairings()) {
    const Duel duel = standings.duel(one, other);
    json["pairings"].push_back(with_rating({{"name", one}, {"against", other}}, duel));
    json["pairings"].back()["pairs"] = duel.pairs;
  }
  for (const auto& [rules, game] : standings.by_game()) {
    json["by_game"].push_back(game_json(rules, game, names));
  }
  for (const IndexRange& gap : summary.missing) json["missing"].push_back({gap.first, gap.end - 1});
  if (!summary.skipped.empty()) json["skipped"] = summary.skipped;
  if (summary.sprt) json["sprt"] = sprt_json(*summary.sprt, summary.pairs());
  if (summary.match) {
    json["seed"] = summary.match->seed;
    json["fingerprint"] = summary.match->fingerprint;
  }
  return json.dump(-1, ' ', true, Json::error_handler_t::replace);
}

}  // namespace jeux::match::results
