#include <algorithm>
#include <ctime>

#include "ai/factory/family.hpp"
#include "ai/factory/make_player.hpp"
#include "base/console.hpp"
#include "games/api/dice.hpp"
#include "games/catalogue.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::commands {
namespace {

/// Processor time, which other programs on the machine disturb less than they do the clock.
double seconds_used() {
  return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

struct PlayoutSpeed {
  double playouts = 0;
  double actions = 0;
};

PlayoutSpeed time_playouts(const Game& game, double duration) {
  const auto start = game.start();
  const double began = seconds_used();
  PlayoutSpeed done;
  for (int batch = 1; seconds_used() - began < duration; batch = std::min(2 * batch, 256)) {
    const auto seed = static_cast<std::uint64_t>(done.playouts);
    done.actions += static_cast<double>(ai::factory::family_of(game).play_out(*start, batch, seed));
    done.playouts += batch;
  }
  const double spent = seconds_used() - began;
  return {done.playouts / spent, done.actions / spent};
}

struct SearchSpeed {
  double nodes = 0;
  /// Of every choice and node count, so that it changes with any change to the search.
  std::uint64_t signature = 0;
};

/// Searches positions spread over seeded random games until `total` nodes are spent.
SearchSpeed time_search(const Game& game, ai::PlayerOptions options, std::uint64_t total,
                        std::uint64_t seed) {
  constexpr int searches = 10;
  constexpr int actions_between_searches = 5;
  options.limits.nodes = total / searches;
  options.tables = false;
  const auto player = ai::factory::make_player(game, options);
  auto position = game.start();
  Random random(seed);
  SearchSpeed speed;
  std::uint64_t nodes = 0;
  double spent = 0;
  for (int step = 0; nodes < total && step < 100 * searches * actions_between_searches; ++step) {
    if (position->outcome().over()) position = game.start();
    const std::vector<Action> actions = position->actions();
    if (position->actor() == chance_seat) {
      position->play(throw_dice(*position, seed + step--));
      continue;
    }
    if (step % actions_between_searches == 0) {
      const double began = seconds_used();
      const ai::Choice choice = player->choose(*position, {.seed = seed});
      spent += seconds_used() - began;
      nodes += choice.nodes;
      speed.signature = mix(mix(speed.signature, choice.nodes), choice.action.bits());
    }
    position->play(actions[random.below(actions.size())]);
  }
  speed.nodes = static_cast<double>(nodes) / std::max(spent, 1e-6);
  return speed;
}

void bench_game(const Game& game, const parser::Arguments& arguments) {
  const std::uint64_t nodes = arguments.number<std::uint64_t>("nodes").value_or(1'000'000);
  const std::uint64_t seed = arguments.seed().value_or(1);
  const PlayoutSpeed playouts =
      time_playouts(game, std::min(static_cast<double>(nodes) / 5e6, 5.0));
  const SearchSpeed search = time_search(game, {}, nodes, seed);
  const SearchSpeed uct = time_search(game, {.method = ai::Method::Uct},
                                      std::max<std::uint64_t>(nodes / 100, 10), seed);
  const std::string name = game.selection().name();
  if (arguments.has("json")) {
    print_line(fmt::format(
        R"({{"game":"{}","playouts_per_s":{:.0f},"actions_per_s":{:.0f},"nodes_per_s":{:.0f},)"
        R"("uct_simulations_per_s":{:.0f},"signature":"{:016x}"}})",
        name, playouts.playouts, playouts.actions, search.nodes, uct.nodes, search.signature));
  } else {
    print_line(fmt::format("{:<17}{:>11.0f}{:>12.0f}{:>11.0f}{:>10.0f}  {:016x}", name,
                           playouts.playouts, playouts.actions, search.nodes, uct.nodes,
                           search.signature));
  }
}

int run_bench(const parser::Arguments& arguments) {
  std::vector<std::shared_ptr<const Game>> games;
  if (arguments.has("variant") || fold(arguments.text("game").value_or("all")) != "all") {
    games.push_back(arguments.game());
  } else {
    for (const Entry& entry : catalogue()) games.push_back(make_game(entry.id));
  }
  if (!arguments.has("json")) {
    print_line(fmt::format("{:<17}{:>11}{:>12}{:>11}{:>10}  {}", tr("game"), tr("playouts/s"),
                           tr("actions/s"), tr("nodes/s"), "uct/s", tr("signature")));
  }
  for (const auto& game : games) bench_game(*game, arguments);
  return 0;
}

}  // namespace

parser::Subcommand bench_command() {
  return {"bench",
          msgid("Measures the speed of playouts and searches, in one game or in all."),
          {},
          {parser::game_option,
           parser::variant_option,
           {"nodes", takes::number(1000, 1'000'000'000'000),
            msgid("how many nodes to search in each game")},
           parser::seed_option,
           parser::json_option},
          run_bench};
}

}  // namespace jeux::cli::commands
