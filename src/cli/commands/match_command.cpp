#include <filesystem>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/notation/transcript.hpp"
#include "src/cli/commands/desk_options.hpp"
#include "src/cli/commands/match_events.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/commands/summary_options.hpp"
#include "src/match/runner/runner.hpp"
#include "src/ui/watch/watch.hpp"

namespace jeux::cli::commands {
namespace {

constexpr std::uint64_t most_jobs = 1024;
constexpr std::uint64_t most_shards = 1'000'000;
constexpr std::uint64_t most_margin = 3'600'000;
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
  for (const char* other : {"out", "records", "openings"})
    forbid_same_file(arguments, other, "log");
  for (const char* shown : {"graphics", "theme", "no-animation"})
    arguments.forbid_without(shown, "watch");
  arguments.required("game");
  if (!arguments.has("player")) {
    throw UsageError(tr("--player is required for each player, as in {}",
                        "--player ai:level=5 --player random --games 10"));
  }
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

match::runner::Timing read_timing(const parser::Arguments& arguments) {
  match::runner::Timing timing;
  if (const auto text = arguments.text("tc"))
    timing.clock = controller::read_time_control(*text, std::chrono::seconds(1));
  if (const auto margin = arguments.number("margin"))
    timing.margin = std::chrono::milliseconds(*margin);
  return timing;
}

match::runner::Spectator read_spectator(const parser::Arguments& arguments) {
  if (!arguments.has("watch")) return {};
  return [options = DeskSetting(arguments).options](
             match::runner::Broadcast& broadcast,
             const std::function<match::runner::Bulletin()>& bulletin) {
    ui::watch::watch_match(broadcast, bulletin, options);
  };
}

/// Of what only shows over the whole match.
void warn_of_engines(const std::vector<match::runner::Entrant>& entrants,
                     const match::results::Standings& standings) {
  for (const match::runner::Entrant& entrant : entrants) {
    const match::results::Performance& performance = standings.player(entrant.name);
    const std::string name = printable(entrant.name);
    if (performance.forfeits > 0) {
      print_error(tr("{}: it forfeited {} of its {} games, so its rating counts its faults too",
                     name, performance.forfeits, performance.games()));
    }
    const match::results::TimeUse* time = standings.time_of(entrant.name);
    const ai::Limits& limits = entrant.limits();
    const bool by_time_alone = limits.nodes == 0 && limits.depth == 0 && !entrant.timing.clock;
    if (entrant.engine && by_time_alone && time && time->actions > 0 &&
        4 * time->longest_milliseconds < static_cast<double>(limits.movetime.count())) {
      print_error(tr("{}: it never took more than {:.0f} ms, so it may not heed movetime={}", name,
                     time->longest_milliseconds, limits.movetime.count()));
    }
  }
}

int play_match(const parser::Arguments& arguments) {
  check_match_options(arguments);
  const std::optional<match::stats::Sprt> sprt = read_sprt(arguments);
  const Shard shard = read_shard(arguments);
  const std::uint64_t games = arguments.number<std::uint64_t>("games").value_or(default_sprt_games);
  const auto jobs = arguments.number("jobs").value_or(1);
  std::optional<std::uint64_t> seed = arguments.seed();
  std::vector<match::runner::Entrant> entrants =
      match::runner::read_entrants(arguments.all("player"), read_timing(arguments));
  Words names;
  for (const match::runner::Entrant& entrant : entrants) names.push_back(entrant.name);
  const std::optional<match::results::Anchor> anchor = read_anchor(arguments, names);
  const match::runner::Spectator spectator = read_spectator(arguments);
  Words skipped;
  std::vector<match::runner::MatchEvent> events = read_events(arguments, entrants, skipped);
  const auto alone = [](const match::runner::MatchEvent& event) {
    return event.game->seat_count() == 1;
  };
  if (sprt && std::ranges::any_of(events, alone))
    throw UsageError(tr("--sprt needs a game of two sides"));

  match::runner::Ledger::Files files;
  if (arguments.has("out")) files.results.emplace(arguments.required("out"));
  const auto begun = files.results ? files.results->first_match() : std::nullopt;
  if (!seed && begun) seed = begun->seed;
  if (!seed) seed = arguments.has("shard") ? default_shard_seed : fresh_seed();
  match::runner::Plan plan(std::move(events), std::move(entrants), arguments.has("gauntlet"), games,
                           *seed);
  if (begun && begun->fingerprint != plan.match()->fingerprint)
    plan.build_on(files.results->fingerprints());
  if (arguments.has("records")) files.records.emplace(arguments.required("records"), plan);
  std::optional<match::runner::DialogueLog> log;
  if (arguments.has("log")) log.emplace(arguments.required("log"));
  const match::results::IndexRange range = shard.of(plan.games());
  match::runner::Ledger ledger(plan, range, sprt, std::move(files));
  if (const auto earlier = static_cast<std::int64_t>(ledger.games()); earlier > 0) {
    print_error(trn("{} game is already played", "{} games are already played", earlier));
  }

  const int signal = match::runner::run_games(
      plan, ledger,
      {jobs, arguments.has("details"), range.size(), log ? &*log : nullptr, spectator});
  if (signal != 0) {
    print_error(arguments.has("out")
                    ? tr("interrupted; the same command plays the games that are missing")
                    : tr("interrupted; with --out, a match can be resumed"));
  }
  warn_of_copies(ledger);
  match::results::Summary summary = ledger.summary();
  warn_of_engines(plan.entrants(), summary.standings);
  summary.skipped = skipped;
  summary.anchor = anchor;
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
       {"tc", takes::text("S+I"), msgid("a clock: seconds each, and seconds added a turn")},
       {"margin", takes::number(0, most_margin, "MS"),
        msgid("by how much a clock may be overdrawn in a game; 100 by default")},
       parser::seed_option,
       {"jobs", takes::number(1, most_jobs), msgid("games played at once")},
       {"openings", takes::file.shown_as("N|FILE").or_one_of({"none", "level"}),
        msgid("random first actions, a record file, or openings that are even")},
       {"plies", takes::number(0, most_game_actions),
        msgid("keeps the first N actions of each opening in the file")},
       {"out", takes::file, msgid("keeps each game as a line of JSON, and resumes from it")},
       {"records", takes::file, msgid("adds each game to a record file")},
       {"details", takes::nothing, msgid("keeps each action's score, nodes and time too")},
       {"log", takes::file, msgid("adds all that is said to and by other programs to this file")},
       {"watch", takes::nothing, msgid("shows the games on the board as they are played")},
       {"no-animation", takes::nothing, msgid("moves are shown at once")},
       graphics_option,
       theme_option,
       {"shard", takes::text("I/N"), msgid("plays only the I-th of N parts")},
       anchor_option,
       sprt_option,
       parser::json_option,
       csv_option,
       parser::ascii_option},
      play_match};
}

}  // namespace jeux::cli::commands
