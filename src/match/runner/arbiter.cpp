#include "src/match/runner/arbiter.hpp"

#include <algorithm>

#include "base/msgid.hpp"
#include "base/random.hpp"
#include "games/api/dice.hpp"
#include "src/match/engines/forfeit.hpp"
#include "src/record/limits.hpp"

namespace jeux::match::runner {
namespace {

using Thoughts = decltype(results::GameLine::thoughts);

void adjudicate(record::Record& record, Outcome outcome) {
  record.verdict = record.position->game().result_token(outcome);
  record.set_tag("Termination", outcome.reason);
}

/// Every seat wins but the offender and its partner.
Outcome loss_of(const Game& game, Seat offender, const char* reason) {
  Outcome outcome{reason};
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (!game.partners(seat, offender)) outcome.winners |= 1U << seat;
  }
  return outcome;
}

/// Leaves the game unfinished if it is stopped or goes on too long.
void play_on(Position& position, const std::vector<ai::Player*>& players,
             const Assignment& assignment, const std::stop_token& stop, Thoughts* thoughts) {
  ai::Request request{.stop = stop};
  while (position.actor() != no_seat && position.history().size() < record::most_game_actions &&
         !stop.stop_requested()) {
    const Seat seat = position.actor();
    if (seat == chance_seat) {
      position.play(throw_dice(position, assignment.dice_seed));
      continue;
    }
    request.seed = mix(assignment.search_seed, seat);
    const auto asked =
        thoughts ? std::chrono::steady_clock::now() : std::chrono::steady_clock::time_point{};
    const ai::Choice choice = players[seat]->choose(position, request);
    if (thoughts) {
      const auto spent =
          std::chrono::round<std::chrono::microseconds>(std::chrono::steady_clock::now() - asked);
      thoughts->resize(position.history().size());
      thoughts->push_back(
          results::Thought{choice.score, choice.nodes, static_cast<double>(spent.count()) / 1000});
    }
    position.play(choice.action);
  }
}

}  // namespace

std::optional<results::GameLine> Arbiter::play(std::uint64_t index, const std::stop_token& stop) {
  const Assignment assignment = plan_.assignment(index);
  const MatchEvent& event = plan_.events()[assignment.event];
  const Game& game = *event.game;
  const std::vector<ai::Player*> players = seat_players(assignment);
  record::Record record{event.openings.position(game, assignment.set_number,
                                                assignment.opening_seed, assignment.dice_seed)};
  Position& position = *record.position;
  Thoughts thoughts;
  std::string fault;
  try {
    play_on(position, players, assignment, stop, options_.details ? &thoughts : nullptr);
    if (!position.outcome().over()) adjudicate(record, Outcome::draw(msgid("too many actions")));
  } catch (const engines::Forfeit& forfeit) {
    adjudicate(record, loss_of(game, position.actor(), forfeit.reason()));
    fault = forfeit.what();
  }
  // A search that was cut short has not played its own move.
  if (stop.stop_requested()) return std::nullopt;

  results::GameLine line = results::line_of(record, index);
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
