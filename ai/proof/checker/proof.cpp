#include "ai/proof/checker/proof.hpp"

#include <algorithm>
#include <array>
#include <sstream>

#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"

namespace jeux::ai::proof {
namespace {

/// Raised with each change to the layout, to the order in which the checker asks, or to the order
/// or the least forms of a family's actions and states.
constexpr int proof_format = 1;

constexpr std::array result_tokens{"loss", "draw", "win"};
constexpr std::array recall_tokens{"spent", "whole"};

std::string read_field(SealedReader& reader, const std::string& name) {
  const std::string line = reader.line();
  if (!line.starts_with(name + " ")) throw Error(tr("its line '{}' is missing or wrong", name));
  return line.substr(name.size() + 1);
}

std::uint32_t read_count(SealedReader& reader, const std::string& name) {
  const auto number = parse_decimal(read_field(reader, name));
  if (!number || *number > UINT32_MAX) throw Error(tr("its line '{}' is missing or wrong", name));
  return *number;
}

template <class Enum>
Enum read_token(SealedReader& reader, const std::string& name,
                std::span<const char* const> tokens) {
  const auto found = std::ranges::find(tokens, read_field(reader, name));
  if (found == tokens.end()) throw Error(tr("its line '{}' is missing or wrong", name));
  return static_cast<Enum>(found - tokens.begin());
}

void check_by_table(const Position& position, Result result, const tablebase::Tablebase* table) {
  const auto worth = tablebase::Worth::exactly(static_cast<float>(result) / 2);
  if (table == nullptr || !table->covers(position) ||
      !std::ranges::all_of(tablebase::best_of(table->appraise(position, {})),
                           [&](const tablebase::Appraisal& each) { return each.worth == worth; }))
    throw Error(tr("the table does not give that value"));
}

}  // namespace

const char* token_of(Result result) {
  return result_tokens.at(static_cast<std::size_t>(result));
}

Subject Subject::of(const Position& position) {
  return {position.game().selection().name(), position.origin(),
          join(position.tokens_seen_by(every_seat), " ")};
}

std::unique_ptr<Position> Subject::position() const {
  const auto rules = make_game(game);
  std::unique_ptr<Position> reached = rules->start_at(origin);
  std::istringstream tokens(moves);
  for (std::string token; tokens >> token;) {
    const std::optional<Action> action = reached->find(token);
    if (!action) throw Error(tr("one of its actions is not legal"));
    reached->play(*action);
  }
  return reached;
}

std::string Proof::encode() const {
  SealedWriter writer("proof", proof_format);
  writer.line(fmt::format("game {}\nposition {}\nmoves {}\nvalue {}\ntable {}\nstrategies {}",
                          subject.game, subject.origin, subject.moves, token_of(result), table_size,
                          scripts.size()));
  for (const Script& script : scripts) {
    writer.line(fmt::format("recall {}\nbits {}",
                            recall_tokens.at(static_cast<std::size_t>(script.recall)),
                            script.bits));
    writer.numbers(std::span(script.bytes));
  }
  return writer.finish();
}

Proof Proof::decode(std::string_view bytes) {
  SealedReader reader(bytes, "proof", proof_format);
  Proof proof{
      {read_field(reader, "game"), read_field(reader, "position"), read_field(reader, "moves")},
      read_token<Result>(reader, "value", result_tokens),
      read_count(reader, "table")};
  for (std::uint32_t left = read_count(reader, "strategies"); left > 0; --left) {
    Script script{read_token<Recall>(reader, "recall", recall_tokens), read_count(reader, "bits")};
    script.bytes = reader.take((script.bits + 7) / 8);
    proof.scripts.push_back(std::move(script));
  }
  if (reader.remaining() != 0) throw Error(tr("it has answers that no line calls for"));
  return proof;
}

std::size_t check(const Proof& proof, const tablebase::Tablebase* table) {
  const std::unique_ptr<Position> position = proof.subject.position();
  const Game& game = position->game();
  if (game.has_chance() || game.seat_count() > 2 || position->outcome().over())
    throw Error(tr("its position is not one that a proof can settle"));
  if (proof.table_size == 0) table = nullptr;
  if (proof.table_size != (table != nullptr ? table->size() : 0))
    throw Error(tr("it rests on a table that this release does not have"));
  if (proof.scripts.empty()) {
    check_by_table(*position, proof.result, table);
    return 1;
  }

  const bool drawn = proof.result == Result::Draw;
  if (proof.scripts.size() != (drawn ? 2 : 1))
    throw Error(tr("its line '{}' is missing or wrong", "strategies"));
  std::size_t positions = 0;
  for (std::size_t part = 0; part < proof.scripts.size(); ++part) {
    const Script& script = proof.scripts[part];
    const Arena arena(*position, script.recall, table != nullptr ? &table->probe() : nullptr);
    ScriptReader reader(script);
    Checker checker(arena, drawn ? part : proof.winner(*position),
                    [&](const Spot& spot) { return reader.next(spot.choices); });
    drawn ? checker.check_hold() : checker.check_win();
    reader.finish();
    positions += checker.positions();
  }
  return positions;
}

}  // namespace jeux::ai::proof
