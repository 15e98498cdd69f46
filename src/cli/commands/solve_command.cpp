#include <future>

#include "ai/proof/solution.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::commands {
namespace {

constexpr std::uint64_t most_solving_seconds = 1'000'000;
constexpr std::chrono::seconds checking_report_interval{5};

void print_solution(const Game& game, const ai::proof::Solution& solution) {
  if (game.has_chance()) {
    print_line(fmt::format("chance {:.4f}", solution.expectation));
  } else {
    constexpr std::array values{"loss", "draw", "win"};
    print_line(fmt::format("value {}", values.at(static_cast<int>(2 * solution.expectation))));
  }
  if (solution.margin) print_line(fmt::format("score {}", *solution.margin));
  if (solution.best) print_line("best " + game.token(*solution.best));
}

ai::tablebase::Census take_census(const ai::tablebase::Tablebase& table, const std::string& name) {
  ai::tablebase::Headway headway;
  auto census =
      std::async(std::launch::async, [&] { return table.check(table.size(), 1, headway); });
  while (census.wait_for(checking_report_interval) != std::future_status::ready) {
    print_error(tr("checking the table of {}: {}%", name, static_cast<int>(100 * headway.share())));
  }
  return census.get();
}

void verify_table(const Game& game) {
  const std::string name = game.selection().name();
  const auto shared = ai::tablebase::SharedTablebase::of(game);
  if (!shared) throw Error(tr("{} has no table", name));
  shared->wait(print_error);
  const ai::tablebase::Census census = take_census(shared->tablebase(), name);
  if (const auto pieces = shared->tablebase().most_pieces())
    print_line(fmt::format("pieces {}", *pieces));
  print_line(fmt::format("positions {}", census.positions));
  if (!game.has_chance()) {
    print_line(fmt::format("wins {}\nlosses {}\nlongest {}", census.wins, census.losses,
                           census.longest_distance));
  }
  print_line(fmt::format("faults {}", census.faults));
  if (census.faults != 0) {
    throw Error(tr("the table of {} disagrees with the rules; remove it from {}", name,
                   printable(xdg_folder(XdgFolder::Cache).string(), 200)));
  }
}

int solve_position(const parser::Arguments& arguments) {
  for (const char* other : {"position", "moves", "time"})
    arguments.forbid_together("verify", other);
  const auto game = arguments.game();
  if (arguments.has("verify")) {
    verify_table(*game);
    return 0;
  }
  std::optional<std::chrono::seconds> time;
  if (const auto seconds = arguments.number("time")) time.emplace(*seconds);
  print_solution(*game, ai::proof::solve(*arguments.position(*game), time, print_error));
  return 0;
}

}  // namespace

parser::Subcommand solve_command() {
  return {"solve",
          msgid("Gives the exact value of a position, and a best action."),
          {},
          {parser::game_option,
           parser::variant_option,
           parser::position_option,
           parser::moves_option,
           {"time", takes::number(1, most_solving_seconds, "SECONDS"),
            msgid("how long to search where no table reaches")},
           {"verify", takes::nothing, msgid("checks the game's whole table against the rules")},
           parser::seed_option},
          solve_position};
}

}  // namespace jeux::cli::commands
