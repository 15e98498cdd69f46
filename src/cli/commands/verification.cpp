#include "src/cli/commands/verification.hpp"

#include <future>

#include "ai/proof/condenser/condenser.hpp"
#include "ai/tablebase/shared_tablebase.hpp"
#include "base/console.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/translation.hpp"

namespace jeux::cli::commands {
namespace {

constexpr std::chrono::seconds checking_report_interval{5};

ai::tablebase::Census take_census(ai::tablebase::SharedTablebase& shared, const std::string& name,
                                  int threads) {
  shared.use_threads(threads);
  shared.wait(print_error);
  const ai::tablebase::Tablebase& table = shared.tablebase();
  ai::tablebase::Headway headway;
  headway.use_threads(threads);
  auto census =
      std::async(std::launch::async, [&] { return table.check(table.size(), 1, headway); });
  while (census.wait_for(checking_report_interval) != std::future_status::ready) {
    print_error(tr("checking the table of {}: {}%", name, static_cast<int>(100 * headway.share())));
  }
  return census.get();
}

void refuse_faults(const ai::tablebase::Census& census, const std::string& name) {
  if (census.faults == 0) return;
  throw Error(tr("the table of {} disagrees with the rules; remove it from {}", name,
                 printable(xdg_folder(XdgFolder::Cache).string(), 200)));
}

std::string name_of(const ai::proof::Subject& subject) {
  const std::string game = printable(subject.game, 200);
  const std::string start = subject.origin.empty()
                                ? tr("the start of {}", game)
                                : tr("{} from '{}'", game, printable(subject.origin, 200));
  return subject.moves.empty() ? start : tr("{}, after {}", start, printable(subject.moves, 200));
}

/// Whatever the options say of the game and the position must be so of the proof.
void refuse_other_subject(const parser::Arguments& arguments, const std::string& file,
                          const Position& proven) {
  const auto game = arguments.has("game") || arguments.has("variant")
                        ? arguments.game()
                        : proven.game().shared_from_this();
  const ai::proof::Subject subject = ai::proof::Subject::of(proven);
  const bool names_position = arguments.has("position") || arguments.has("moves");
  if (game->selection().name() != subject.game ||
      (names_position && ai::proof::Subject::of(*arguments.position(*game)) != subject)) {
    throw Error(tr("{} is about something else: {}", file, name_of(subject)));
  }
}

void condense_file(const std::string& path, const ai::proof::Proof& proof,
                   const ai::tablebase::Tablebase* table) {
  if (proof.scripts.size() != 1) {
    throw Error(
        tr("only a winning strategy can be condensed, and {} holds none", printable(path, 200)));
  }
  ai::proof::condense(proof, table, [&](const ai::proof::Proof& smaller, std::size_t positions) {
    const std::string bytes = smaller.encode();
    save_file(path, bytes);
    print_error(tr("condensed: {} positions, {} bytes", positions, bytes.size()));
  });
}

}  // namespace

void verify_table(const Game& game, int threads) {
  const std::string name = game.selection().name();
  const auto shared = ai::tablebase::SharedTablebase::of(game);
  if (!shared) throw Error(tr("{} has no table", name));
  const ai::tablebase::Census census = take_census(*shared, name, threads);
  if (const auto pieces = shared->tablebase().most_pieces())
    print_line(fmt::format("pieces {}", *pieces));
  print_line(fmt::format("positions {}", census.positions));
  if (!game.has_chance()) {
    print_line(fmt::format("wins {}\nlosses {}\nlongest {}", census.wins, census.losses,
                           census.longest_distance));
  }
  print_line(fmt::format("faults {}", census.faults));
  refuse_faults(census, name);
}

ai::proof::Result verify_proof(const parser::Arguments& arguments, const std::string& path,
                               int threads) {
  const std::string file = printable(path, 200);
  const auto refusing = [&](const auto& step) {
    try {
      return step();
    } catch (const Error& error) {
      throw Error(tr("{} is not a valid proof: {}", file, error.what()));
    }
  };
  const std::string bytes = read_binary_file(path, largest_proof);
  const ai::proof::Proof proof = refusing([&] { return ai::proof::Proof::decode(bytes); });
  const std::unique_ptr<Position> position = refusing([&] { return proof.subject.position(); });
  refuse_other_subject(arguments, file, *position);

  const auto shared =
      proof.table_size == 0 ? nullptr : ai::tablebase::SharedTablebase::of(position->game());
  if (shared) refuse_faults(take_census(*shared, proof.subject.game, threads), proof.subject.game);
  const ai::tablebase::Tablebase* table = shared ? &shared->tablebase() : nullptr;
  const std::size_t positions = refusing([&] { return ai::proof::check(proof, table); });
  print_error(tr("checked: {}; positions: {}", name_of(proof.subject), positions));
  if (arguments.has("condense")) condense_file(path, proof, table);
  return proof.result;
}

}  // namespace jeux::cli::commands
