#include <array>

#include "base/console.hpp"
#include "base/random.hpp"
#include "base/status_line.hpp"
#include "base/translation.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/match/balance/verdict.hpp"
#include "src/match/runner/plan.hpp"
#include "src/record/json.hpp"
#include "src/storage/options.hpp"

namespace jeux::cli::commands {
namespace {

namespace balance = match::balance;

record::Json with_share(record::Json json, const balance::Share& share) {
  json.update({{"score", share.score},
               {"low", share.low},
               {"high", share.high},
               {"wins", share.wins},
               {"draws", share.draws},
               {"losses", share.losses}});
  return json;
}

std::string balance_json(const Game& game, const balance::Trial& trial,
                         const balance::Balance& found) {
  record::Json json{{"game", game.entry().id},    {"variants", game.selection().variants},
                    {"level", trial.level},       {"seed", trial.seed},
                    {"games", found.games},       {"draws", found.draws},
                    {"distinct", found.distinct}, {"mean_turns", found.mean_turns}};
  for (int seat = 0; seat < game.seat_count(); ++seat)
    json["seats"].push_back(
        with_share({{"seat", seat + 1}, {"name", game.seats()[seat].id}}, found.seats[seat]));
  if (const auto& skill = found.skill)
    json["stronger"] = with_share(
        {{"level", skill->stronger_level}, {"against", skill->weaker_level}}, skill->stronger);
  if (match::runner::side_count(game) == 2) {
    constexpr std::array verdicts{"fair", "lopsided", "indecisive"};
    const balance::Judgement judgement = balance::judge(found.seats.front(), found.skill->stronger);
    json["verdict"] = verdicts.at(static_cast<std::size_t>(judgement.verdict));
    json["sure"] = judgement.sure;
  }
  return record::json_text(json);
}

int measure_balance(const parser::Arguments& arguments) {
  const auto game = arguments.game();
  StatusLine status;
  balance::Trial trial{.seed = arguments.seed().value_or(fresh_seed() >> 11U),
                       .jobs = arguments.number("jobs").value_or(1)};
  trial.games = arguments.number<std::uint64_t>("games").value_or(trial.games);
  if (arguments.has("level")) trial.level = storage::read_level(arguments.required("level"));
  trial.on_progress = [&](std::uint64_t played, std::uint64_t games) {
    if (status.due()) status.show(tr("games played: {} of {}", played, games));
  };
  const balance::Balance found = balance::measure(game, trial);
  status.wipe();
  print_line(arguments.has("json") ? balance_json(*game, trial, found)
                                   : join(balance::describe(*game, trial, found), "\n"));
  return 0;
}

}  // namespace

parser::Subcommand balance_command() {
  return {"balance",
          msgid("Measures how fair and how decisive a set of rules is."),
          {},
          {parser::game_option,
           parser::variant_option,
           {"games", takes::number(1, 1'000'000), msgid("games in each of its two matches")},
           {"level", takes::level, msgid("the level that plays against itself")},
           parser::seed_option,
           {"jobs", takes::number(1, ai::most_threads), msgid("games played at once")},
           parser::json_option,
           parser::ascii_option},
          measure_balance};
}

}  // namespace jeux::cli::commands
