#include "ai/proof/strategy/strategy.hpp"

#include <algorithm>
#include <map>
#include <mutex>

#include "ai/proof/checker/finding.hpp"

namespace jeux::ai::proof {

Strategy::Pending Strategy::shipped_for(const Game& game) {
  const std::string name = game.selection().name();
  const std::string_view bytes = shipped_proof(name);
  if (bytes.empty()) return {};
  static std::mutex mutex;
  static std::map<std::string, Pending> strategies;
  const std::scoped_lock lock(mutex);
  Pending& pending = strategies[name];
  if (!pending.valid()) {
    pending = std::async(
        std::launch::async | std::launch::deferred,
        [proof = Proof::decode(bytes)] { return std::make_shared<const Strategy>(proof); });
  }
  return pending;
}

Strategy::Strategy(const Proof& proof)
    : start_(proof.subject.position()),
      winner_(proof.winner(*start_)),
      arena_(*start_, proof.scripts.at(0).recall, nullptr),
      reader_(proof.scripts.front()),
      checker_(arena_, winner_, [this](const Spot& spot) { return reader_.next(spot.choices); }) {
  checker_.check_win();
}

std::vector<WinningLine> Strategy::lines_from(const Position& position) const {
  const Arena arena = arena_.from(position);
  return lines_from(arena, arena.root());
}

std::vector<WinningLine> Strategy::lines_from(const Arena& arena, const Spot& spot) const {
  std::vector<Action> actions;
  arena.list(spot, actions);
  std::vector<WinningLine> lines;
  for (const Action action : actions) {
    if (const std::optional<Win> win = checker_.win_from(arena.after(spot, action))) {
      lines.push_back({action, *win});
    } else if (spot.actor != winner_) {
      return {};
    }
  }
  // The length falls with each action, so no position comes twice.
  std::ranges::stable_sort(lines, {}, [](const WinningLine& line) { return line.win.length; });
  return lines;
}

Proof Strategy::proof_of(const Position& position) const {
  const Arena arena = arena_.from(position);
  std::vector<Action> actions;
  const Finding finding = write_down(arena, winner_, true, [&](const Spot& spot) -> std::size_t {
    arena.list(spot, actions);
    return std::ranges::find(actions, lines_from(arena, spot).at(0).action) - actions.begin();
  });
  return {Subject::of(position),
          position.actor() == winner_ ? Result::Win : Result::Loss,
          0,
          {finding.script}};
}

}  // namespace jeux::ai::proof
