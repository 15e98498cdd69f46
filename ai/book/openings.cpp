#include "ai/book/openings.hpp"

#include <algorithm>
#include <cmath>

#include "ai/factory/make_player.hpp"
#include "base/random.hpp"
#include "games/api/dice.hpp"

namespace jeux::ai::book {
namespace {

/// Raised with each change to how level openings are chosen.
constexpr std::uint64_t level_revision = 1;
constexpr int candidate_count = 48;
constexpr std::uint64_t glance_nodes = 8'000;
constexpr int deep_search_count = 6;
constexpr std::uint64_t deep_nodes = 400'000;
/// Of the expected score.
constexpr double tolerance = 0.04;

void throw_due_dice(Position& position, std::uint64_t dice_seed) {
  while (position.actor() == chance_seat) position.play(throw_dice(position, dice_seed));
}

/// Plays any throws that are due, then a random action. False if the game cannot be kept going.
bool play_harmless_action(Position& position, Random& random, std::uint64_t dice_seed) {
  throw_due_dice(position, dice_seed);
  for (std::vector<Action> left = position.actions(); !left.empty();) {
    const auto chosen = left.begin() + static_cast<std::ptrdiff_t>(random.below(left.size()));
    position.play(*chosen);
    if (!position.outcome().over()) return true;
    position.undo();
    left.erase(chosen);
  }
  return false;
}

/// As short as a million different openings allow, and ending between turns, before a real choice.
/// Null if the game ends first.
std::unique_ptr<Position> candidate_opening(const Game& game, Random& random,
                                            std::uint64_t dice_seed) {
  constexpr double wanted_variety = 1e6;
  constexpr int longest = 16;
  std::unique_ptr<Position> position = game.start();
  double variety = 1;
  for (int played = 0; played < 4 * longest; ++played) {
    throw_due_dice(*position, dice_seed);
    const std::size_t choices = position->actions().size();
    if ((variety >= wanted_variety || played >= longest) && choices > 1 && !position->mid_turn())
      return position;
    variety *= static_cast<double>(choices);
    if (!play_harmless_action(*position, random, dice_seed)) break;
  }
  return nullptr;
}

/// How far the seat to act is from its fair share of the wins.
double imbalance(Player& judge, const Position& position, std::uint64_t nodes) {
  const Game& game = position.game();
  const double share = game.seats().front().team >= 0 ? 0.5 : 1.0 / game.seat_count();
  judge.new_game();
  return std::abs(judge.choose(position, {.limits = Limits{.nodes = nodes}}).expectation - share);
}

}  // namespace

std::unique_ptr<Position> random_opening(const Game& game, int actions, std::uint64_t seed,
                                         std::uint64_t dice_seed) {
  constexpr int attempts = 200;
  Random random(seed);
  for (int attempt = 0; attempt < attempts; ++attempt) {
    std::unique_ptr<Position> position = game.start();
    int played = 0;
    while (played < actions && play_harmless_action(*position, random, dice_seed)) ++played;
    if (played == actions) return position;
  }
  return nullptr;
}

std::unique_ptr<Position> level_opening(const Game& game, std::uint64_t seed,
                                        std::uint64_t dice_seed) {
  struct Candidate {
    double imbalance;
    std::unique_ptr<Position> position;
  };
  if (game.seat_count() == 1) return game.start();
  const std::unique_ptr<Player> judge = factory::make_player(game, {});
  Random random(seed);
  std::vector<Candidate> candidates;
  for (int tried = 0; tried < candidate_count; ++tried) {
    std::unique_ptr<Position> position = candidate_opening(game, random, dice_seed);
    if (!position) continue;
    const double glanced = imbalance(*judge, *position, glance_nodes);
    candidates.push_back({glanced, std::move(position)});
  }
  std::ranges::stable_sort(candidates, {}, &Candidate::imbalance);
  candidates.resize(std::min<std::size_t>(candidates.size(), deep_search_count));
  for (Candidate& candidate : candidates) {
    candidate.imbalance = imbalance(*judge, *candidate.position, deep_nodes);
    if (candidate.imbalance <= tolerance) return std::move(candidate.position);
  }
  if (candidates.empty()) return game.start();
  return std::move(std::ranges::min_element(candidates, {}, &Candidate::imbalance)->position);
}

std::uint64_t level_openings_fingerprint(const Game& game) {
  return mix(level_revision,
             factory::make_player(game, {.limits = {.nodes = deep_nodes}})->fingerprint());
}

}  // namespace jeux::ai::book
