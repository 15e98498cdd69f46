#include "ai/proof/condenser/condenser.hpp"

#include "ai/proof/checker/finding.hpp"
#include "ai/proof/condenser/cover.hpp"

namespace jeux::ai::proof {
namespace {

constexpr int passes_by_flow = 3;
constexpr int passes_by_area = 2;
/// A round that takes away less than one position in so many is the last.
constexpr std::size_t least_gain = 50;

}  // namespace

void condense(Proof proof, const tablebase::Tablebase* table,
              const std::function<void(const Proof&, std::size_t)>& on_smaller) {
  const std::unique_ptr<Position> position = proof.subject.position();
  const Seat winner = proof.winner(*position);
  Script& script = proof.scripts.at(0);
  const Arena arena(*position, script.recall, table != nullptr ? &table->probe() : nullptr);
  while (true) {
    ScriptReader reader(script);
    WinGraph graph(arena, winner, [&](const Spot& spot) { return reader.next(spot.choices); });
    const std::size_t before = graph.size() - 1;
    graph.widen();
    Cover cover(arena, graph);
    for (int pass = 0; pass < passes_by_flow; ++pass) cover.choose_by_flow();
    for (int pass = 0; pass < passes_by_area; ++pass) cover.choose_by_area();
    if (cover.size() >= before) return;
    script = write_down(arena, winner, true, [&](const Spot& spot) {
               return graph.chosen_action(spot);
             }).script;
    on_smaller(proof, cover.size());
    if (before - cover.size() < before / least_gain) return;
  }
}

}  // namespace jeux::ai::proof
