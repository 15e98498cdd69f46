#include "ai/proof/solution.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "src/cli/commands/verification.hpp"
#include "src/cli/parser/subcommand.hpp"

namespace jeux::cli::commands {
namespace {

constexpr std::uint64_t most_solving_seconds = 1'000'000;

void print_value(ai::proof::Result result) {
  print_line(fmt::format("value {}", ai::proof::token_of(result)));
}

void print_solution(const Game& game, const ai::proof::Solution& solution) {
  if (game.has_chance()) {
    print_line(fmt::format("chance {:.4f}", solution.expectation));
  } else {
    print_value(static_cast<ai::proof::Result>(2 * solution.expectation));
  }
  if (solution.margin) print_line(fmt::format("score {}", *solution.margin));
  if (solution.best) print_line("best " + game.token(*solution.best));
}

void refuse_to_replace(const std::string& path) {
  if (!std::filesystem::exists(path)) return;
  const std::string content = read_binary_file(path, largest_proof);
  if (!content.empty() && !content.starts_with("jeux proof ")) {
    throw Error(
        tr("{} holds something other than a proof; it is left as it is", printable(path, 200)));
  }
}

void solve_position(const parser::Arguments& arguments, const std::optional<std::string>& path) {
  const auto game = arguments.game();
  const std::unique_ptr<Position> position = arguments.position(*game);
  ai::proof::Solving solving{.threads = arguments.number("threads"),
                             .wants_proof = path.has_value(),
                             .afresh = arguments.has("afresh"),
                             .checkpoint = path ? *path + ".checkpoint" : "",
                             .notify = print_error};
  if (const auto seconds = arguments.number("time")) solving.time.emplace(*seconds);
  solving.megabytes = arguments.number("hash").value_or(solving.megabytes);
  if (path) refuse_to_replace(*path);
  const ai::proof::Solution solution = ai::proof::solve(*position, solving);
  if (path) {
    save_file(*path, solution.proof->encode());
    std::error_code ignored;
    std::filesystem::remove(solving.checkpoint, ignored);
  }
  print_solution(*game, solution);
}

int run_solve(const parser::Arguments& arguments) {
  for (const char* other : {"time", "hash", "afresh"}) {
    arguments.forbid_together("verify", other);
    arguments.forbid_together("condense", other);
  }
  arguments.forbid_without("condense", "proof");
  const std::optional<std::string> path = arguments.text("proof");
  const int threads = arguments.number("threads").value_or(0);
  if (!arguments.has("verify") && !arguments.has("condense")) {
    solve_position(arguments, path);
  } else if (path) {
    print_value(verify_proof(arguments, *path, threads));
  } else {
    for (const char* other : {"position", "moves"}) arguments.forbid_together("verify", other);
    verify_table(*arguments.game(), threads);
  }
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
           parser::hash_option,
           parser::threads_option,
           {"proof", takes::file, msgid("writes the proof to this file")},
           {"afresh", takes::nothing, msgid("searches without the tables and the stored proofs")},
           {"verify", takes::nothing,
            msgid("checks the file of --proof, or else the game's whole table")},
           {"condense", takes::nothing, msgid("checks the file of --proof, and makes it smaller")},
           parser::seed_option},
          run_solve};
}

}  // namespace jeux::cli::commands
