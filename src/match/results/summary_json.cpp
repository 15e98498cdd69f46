#include <cmath>

#include "src/match/results/summary.hpp"

#include "src/record/json.hpp"

namespace jeux::match::results {
namespace {

using record::Json;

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

Json player_json(const std::string& name, const Performance& performance, const Ratings& ratings) {
  Json json = with_rating({{"name", name}}, performance);
  for (const char* key : {"rating", "rating_error", "rank", "group", "above_next"}) json[key] = {};
  json["forfeits"] = performance.forfeits;
  const stats::Place* place = ratings.place(name);
  if (!place) return json;
  json["rating"] = rounded(place->rating);
  json["rating_error"] = rounded(place->error);
  json["rank"] = place->rank + 1;
  json["group"] = place->group + 1;
  if (place->above_next) json["above_next"] = std::round(*place->above_next * 1e4) / 1e4;
  return json;
}

Json time_use_json(const TimeUse& time) {
  Json json{{"seconds", rounded(time.seconds())},
            {"games", time.games},
            {"actions", time.actions},
            {"ms_per_action", rounded(time.milliseconds_an_action())},
            {"longest_ms", rounded(time.longest_milliseconds)},
            {"flags", time.flags}};
  if (time.allowed.size() != 1) return json;
  const record::TimeAllowed& allowed = *time.allowed.begin();
  if (!allowed.control.empty()) json.update({{"tc", allowed.control}, {"margin", allowed.margin}});
  if (allowed.movetime != 0) json["movetime"] = allowed.movetime;
  return json;
}

Json seats_json(const std::vector<WinsDrawsLosses>& seats) {
  Json json = Json::array();
  for (const WinsDrawsLosses& seat : seats)
    json.push_back(with_counts({{"seat", json.size() + 1}}, seat));
  return json;
}

Json game_json(const std::string& rules, const GameStandings& game, const Words& names,
               const Ratings& ratings) {
  Json players = Json::array();
  for (const std::string& name : names) {
    if (!game.players_by_seat.contains(name)) continue;
    players.push_back(player_json(name, game.players.at(name), ratings));
    players.back()["seats"] = seats_json(game.players_by_seat.at(name));
  }
  Json seats = seats_json(game.seats);
  for (std::size_t seat = 0; seat < seats.size(); ++seat)
    seats[seat]["advantage"] = rounded(ratings.advantage(rules, seat));
  return {{"game", rules},
          {"games", game.games},
          {"players", players},
          {"seats", seats},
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

std::string summary_json(const Summary& summary, const Ratings& ratings) {
  const Standings& standings = summary.standings;
  const Words names = standings.names();
  Json json{{"games", standings.games()}};
  for (const char* list : {"players", "pairings", "by_game", "missing"}) json[list] = Json::array();
  for (const std::string& name : names) {
    json["players"].push_back(player_json(name, standings.player(name), ratings));
    if (const TimeUse* time = standings.time_of(name))
      json["players"].back()["time"] = time_use_json(*time);
  }
  for (const auto& [one, other] : standings.pairings()) {
    const Duel duel = standings.duel(one, other);
    json["pairings"].push_back(with_rating({{"name", one}, {"against", other}}, duel));
    json["pairings"].back()["pairs"] = duel.pairs;
  }
  for (const auto& [rules, game] : standings.by_game()) {
    json["by_game"].push_back(game_json(rules, game, names, summary.ratings_in(rules, ratings)));
  }
  for (const IndexRange& gap : summary.missing) json["missing"].push_back({gap.first, gap.end - 1});
  if (!summary.skipped.empty()) json["skipped"] = summary.skipped;
  if (summary.sprt) json["sprt"] = sprt_json(*summary.sprt, summary.pairs());
  if (summary.match) {
    json["seed"] = summary.match->seed;
    json["fingerprint"] = summary.match->fingerprint;
  }
  json["groups"] = ratings.groups();
  if (summary.anchor) json["anchor"] = summary.anchor->name;
  return record::json_text(json);
}

}  // namespace jeux::match::results
