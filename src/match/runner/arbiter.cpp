#include "src/match/runner/arbiter.hpp"

#include <algorithm>

#include "base/random.hpp"
#include "src/controller/controller.hpp"
#include "src/match/engines/forfeit.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::size_t longest_game = 100'000;

using Thoughts = decltype(record::GameLine::thoughts);

/// Leaves the game unfinished if it is stopped.
void play_on(controller::Controller& controller, const std::vector<ai::Player*>& players,
             const Assignment& assignment, const std::stop_token& stop, Thoughts* thoughts) {
  ai::Request request{.stop = stop};
  const Position& position = controller.position();
  for (Seat seat = no_seat; (seat = controller.actor()) != no_seat && !stop.stop_requested();) {
    if (seat == chance_seat && controller.throw_dice()) continue;
    request.seed = mix(assignment.search_seed, seat);
    const auto asked =
        thoughts ? std::chrono::steady_clock::now() : std::chrono::steady_clock::time_point{};
    const ai::Choice choice = players[seat]->choose(position, request);
    if (thoughts) {
      const auto spent =
          std::chrono::round<std::chrono::microseconds>(std::chrono::steady_clock::now() - asked);
      thoughts->resize(position.history().size());
      thoughts->push_back(
          record::Thought{choice.score, choice.nodes, static_cast<double>(spent.count()) / 1000});
    }
    controller.play(choice.action);
  }
}

}  // namespace

std::optional<record::GameLine> Arbiter::play(std::uint64_t index, const std::stop_token& stop) {
  const Assignment assignment = plan_.assignment(index);
  const MatchEvent& event = plan_.events()[assignment.event];
  const Game& game = *event.game;
  const std::vector<ai::Player*> players = seat_players(assignment);
  controller::Controller controller(
      event.openings.position(game, assignment.set_number, assignment.opening_seed,
                              assignment.dice_seed),
      {assignment.dice_seed}, longest_game);
  Thoughts thoughts;
  std::string fault;
  try {
    play_on(controller, players, assignment, stop, options_.details ? &thoughts : nullptr);

  } catch (const engines::Forfeit& forfeit) {
    controller.concede(controller.actor(), forfeit.reason());
    fault = forfeit.what();
  }
  // A search that was cut short has not played its own move.
  if (stop.stop_requested()) return std::nullopt;

  record::GameLine line = record::line_of(controller.record(), index);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    line.players[seat] = plan_.entrants()[assignment.seated[seat]].name;
  }
  if (options_.details) thoughts.resize(line.actions.size());
  line.thoughts = std::move(thoughts);
  line.fault = std::move(fault);
  line.match = assignment.provenance;
  return line;
}

std::vector<ai::Player*> Arbiter::seat_players(const Assignment& assignment) {
  const bool other_event =
      !players_.empty() && std::get<0>(players_.begin()->first) != assignment.event;
  if (other_event && !options_.interleaved) players_.clear();
  std::vector<ai::Player*> players;
  const std::vector<std::size_t>& seated = assignment.seated;
  for (auto seat = seated.begin(); seat != seated.end(); ++seat) {
    auto& player = players_[{assignment.event, *seat, std::count(seated.begin(), seat, *seat)}];
    if (!player)
      player = plan_.entrants()[*seat].make_player(*plan_.events()[assignment.event].game);
    player->new_game();
    players.push_back(player.get());
  }
  return players;
}

}  // namespace jeux::match::runner
