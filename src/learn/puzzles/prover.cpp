#include "src/learn/puzzles/prover.hpp"

#include <algorithm>

namespace jeux::learn::puzzles {
namespace {

void add_turns(Position& position, Turn& begun, std::vector<Turn>& turns, std::size_t most) {
  for (const Action action : position.actions()) {
    position.play(action);
    begun.push_back(action);
    is_turn_over(position) ? turns.push_back(begun) : add_turns(position, begun, turns, most);
    begun.pop_back();
    position.undo();
    if (turns.size() > most) return;
  }
}

}  // namespace

bool is_turn_over(const Position& position) {
  const Played& last = position.history().back();
  return last.ends_turn || position.actor() != last.actor;
}

bool is_double_turn(const Position& position) {
  const Played& last = position.history().back();
  return last.ends_turn && position.actor() == last.actor && position.game().seat_count() > 1;
}

std::optional<std::vector<Turn>> turns_of(Position& position, std::size_t most) {
  std::vector<Turn> turns;
  Turn begun;
  add_turns(position, begun, turns, most);
  if (turns.size() > most) return std::nullopt;
  return turns;
}

std::optional<int> Prover::turns_to_win(Position& position, Seat seat, int most) {
  for (int turns = 0; turns <= most; ++turns) {
    if (wins(position, seat, turns)) return turns;
  }
  return std::nullopt;
}

bool Prover::forces(Position& position, Claim claim, int turns, std::size_t ply) {
  if (const Outcome end = position.outcome(); end.over())
    return end.won_by(claim.seat) || (claim.draw_will_do && end.winners == 0);
  const bool own = position.actor() == claim.seat;
  if (own && turns == 0) return false;

  std::vector<Action> actions = position.actions();
  Action& hint = hints_[position.hash() % hint_count];
  if (killers_.size() <= ply) killers_.resize(ply + 1, Action{});
  for (const Action likely : {killers_[ply], hint}) {
    const auto found = std::ranges::find(actions, likely);
    if (found != actions.end()) std::iter_swap(actions.begin(), found);
  }
  for (const Action action : actions) {
    if (nodes_left_-- == 0) throw OutOfNodes{};
    position.play(action);
    const int left = own && is_turn_over(position) ? turns - 1 : turns;
    met_double_turn_ = met_double_turn_ || (own && is_double_turn(position));
    const bool forced = forces(position, claim, left, ply + 1);
    position.undo();
    if (forced != own) continue;
    hint = killers_[ply] = action;
    return own;
  }
  return !own;
}

}  // namespace jeux::learn::puzzles
