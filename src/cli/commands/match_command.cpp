#include <filesystem>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "src/cli/commands/match_events.hpp"
#include "src/cli/commands/summary_options.hpp"
#include "src/match/runner/runner.hpp"
#include "src/record/limits.hpp"

namespace jeux::cli::commands {
namespace {

constexpr std::uint64_t most_jobs = 1024;
constexpr std::uint64_t most_shards = 1'000'000;
constexpr std::size_t most_entrants = 100;
constexpr std::uint64_t default_sprt_games = 1'000'000;
/// Shards that are given no seed must still agree on one.
constexpr std::uint64_t default_shard_seed = 1;

struct Shard {
  std::uint64_t number = 1;
  std::uint64_t count = 1;

  match::results::IndexRange of(std::uint64_t games) const {
    return {games * (number - 1) / count, games * number / count};
  }
};

Shard read_shard(const parser::Arguments& arguments) {
  const std::string text = arguments.text("shard").value_or("1/1");
  const std::size_t slash = text.find('/');
  const std::uint64_t number = parse_decimal(text.substr(0, slash)).value_or(0);
  const std::uint64_t count = parse_decimal(text.substr(slash + 1)).value_or(0);
  if (slash == std::string::npos || number == 0 || number > count || count > most_shards) {
    throw UsageError(
        tr("--shard takes I/N with I from 1 to N, such as 2/8; not '{}'", printable(text)));
  }
  return {number, count};
}

void forbid_same_file(const parser::Arguments& arguments, std::string_view one,
                      std::string_view other) {
  if (!arguments.has(one) || !arguments.has(other)) return;
  const auto resolved = [&](std::string_view option) {
    std::error_code failed;
    const auto path = std::filesystem::absolute(arguments.required(option), failed);
    const auto canonical = std::filesystem::weakly_canonical(path, failed);
    return failed ? path : canonical;
  };
  if (resolved(one) == resolved(other) && resolved(one) != "/dev/null") {
    throw UsageError(tr("--{} and --{} name the same file", one, other));
  }
}

void check_match_options(const parser::Arguments& arguments) {
  arguments.forbid_together("json", "csv");
  arguments.forbid_together("sprt", "shard");
  forbid_same_file(arguments, "out", "records");
  forbid_same_file(arguments, "openings", "records");
  arguments.required("game");
  arguments.required("player");
  if (!arguments.has("sprt")) arguments.required("games");
  const std::size_t players = arguments.all("player").size();
  if (players > most_entrants)
    throw UsageError(tr("a match has at most {} players", most_entrants));
  if (arguments.has("sprt") && players != 2)
    throw UsageError(tr("--sprt compares exactly two players"));
}

void warn_of_copies(const match::runner::Ledger& ledger) {
  const auto copies = static_cast<std::int64_t>(ledger.copies());
  if (ledger.copies() * 10 <= std::min(ledger.games(), match::runner::games_sampled)) return;
  print_error(
      trn("{} game repeats another move for move, so the intervals may be too narrow; "
          "--openings gives more variety",
          "{} games repeat another move for move, so the intervals may be too narrow; "
          "--openings gives more variety",
          copies));
}

int play_match(const parser::Arguments& arguments) {
  check_match_options(arguments);
  const std::optional<match::stats::Sprt> sprt = read_sprt(arguments);
  const Shard shard = read_shard(arguments);
  const std::uint64_t games = arguments.number<std::uint64_t>("games").value_or(default_sprt_games);
  const auto jobs = arguments.number("jobs").value_or(1);
  std::optional<std::uint64_t> seed = arguments.seed();
  std::vector<match::runner::Entrant> entrants =
      match::runner::read_entrants(arguments.all("player"));
  Words skipped;
  std::vector<match::runner::MatchEvent> events = read_events(arguments, entrants, skipped);
  const auto alone = [](const match::runner::MatchEvent& event) {
    return event.game->seat_count() == 1;
  };
  if (sprt && std::ranges::any_of(events, alone))
    throw UsageError(tr("--sprt needs a game of two sides"));

  match::runner::Ledger::Files files;
  if (arguments.has("out")) files.results.emplace(arguments.required("out"));
  if (!seed && files.results) seed = files.results->seed();
  if (!seed) seed = arguments.has("shard") ? default_shard_seed : fresh_seed();
  const match::runner::Plan plan(std::move(events), std::move(entrants), arguments.has("gauntlet"),
                                 games, *seed);
  if (arguments.has("records"))
    files.records.emplace(arguments.required("records"), plan.match().fingerprint);
  const match::results::IndexRange range = shard.of(plan.games());
  match::runner::Ledger ledger(plan, range, sprt, std::move(files));
  if (const auto earlier = static_cast<std::int64_t>(ledger.games()); earlier > 0) {
    print_error(trn("{} game is already played", "{} games are already played", earlier));
  }

  const int signal =
      match::runner::run_games(plan, ledger, {jobs, arguments.has("details"), range.size()});
  if (signal != 0) {
    print_error(arguments.has("out")
                    ? tr("interrupted; the same command plays the games that are missing")
                    : tr("interrupted; with --out, a match can be resumed"));
  }
  warn_of_copies(ledger);
  match::results::Summary summary = ledger.summary();
  summary.skipped = skipped;
  print_summary(std::move(summary), arguments);
  return signal == 0 ? 0 : 128 + signal;
}

}  // namespace

parser::Subcommand match_command() {
  return {
      "match",
      msgid("Plays computer players against each other, and rates them."),
      {},
      {{"game", takes::game.shown_as("GAME,...").or_one_of({"all"}), msgid("the games to play")},
       parser::variant_option,
       {"player", takes::player,
        msgid("ai, alphabeta, mcts, uct, random, ugi or gtp; one for each player"), true},
       {"games", takes::number(1, record::most_match_games),
        msgid("games for each pairing and game")},
       {"gauntlet", takes::nothing, msgid("pairs the first player with the others, and no more")},
       parser::seed_option,
       {"jobs", takes::number(1, most_jobs), msgid("games played at once")},
       {"openings", takes::file.shown_as("N|FILE").or_one_of({"none", "level"}),
        msgid("random first actions, a record file, or openings that are even")},
       {"plies", takes::number(0, most_game_actions),
        msgid("keeps the first N actions of each opening in the file")},
       {"out", takes::file, msgid("keeps each game as a line of JSON, and resumes from it")},
       {"records", takes::file, msgid("adds each game to a record file")},
       {"details", takes::nothing, msgid("keeps each action's score, nodes and time too")},
       {"shard", takes::text("I/N"), msgid("plays only the I-th of N parts")},
       sprt_option,
       parser::json_option,
       csv_option,
       parser::ascii_option},
      play_match};
}

}  // namespace jeux::cli::commands
