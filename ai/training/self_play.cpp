#include "ai/training/self_play.hpp"

#include "games/api/dice.hpp"

namespace jeux::ai::training {
namespace {

/// A game that wanders on teaches nothing new.
constexpr std::size_t longest_lesson = 1500;
/// What describing a position and learning from it cost, in nodes.
constexpr std::uint64_t nodes_per_position = 25;
constexpr std::uint64_t longest_random_opening = 10;
constexpr std::uint64_t actions_per_random_one = 20;
constexpr float lambda = 0.7F;

struct Moment {
  /// Its targets are at first the estimates of the time.
  Lesson lesson;
  /// A random action was played, so what followed says nothing of this position.
  bool strayed = false;
};

/// The search only speaks for the seat to act. Where there are two sides, that settles the other.
void take_in(eval::Expectations& estimates, const Game& game, Seat actor, float expectation) {
  const bool two_sides = game.seat_count() == 2 || game.seats()[actor].team >= 0;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (game.partners(actor, seat)) {
      estimates[seat] = expectation;
    } else if (two_sides) {
      estimates[seat] = 1 - expectation;
    }
  }
}

void pass_returns_back(std::vector<Moment>& moments, eval::Expectations future, const Game& game) {
  // Where a game can stall, a win that comes sooner is worth more, or it might never come.
  const float patience = game.has_chance() ? 1 : 0.998F;
  for (std::size_t index = moments.size(); index-- > 0;) {
    eval::Expectations& targets = moments[index].lesson.targets;
    const float trust = moments[index].strayed ? 0 : lambda;
    for (int seat = 0; seat < game.seat_count(); ++seat) {
      const float blend = targets[seat] + trust * (future[seat] - targets[seat]);
      targets[seat] = 0.5F + patience * (blend - 0.5F);
    }
    future = targets;
  }
}

}  // namespace

std::uint64_t play_for_lessons(const Game& game, Player& player, const Learner& learner,
                               const Limits& limits, std::uint64_t seed,
                               std::vector<Lesson>& lessons) {
  const factory::Family& family = factory::family_of(game);
  const auto position = game.start();
  Random random(seed);
  const std::uint64_t opening = random.below(longest_random_opening + 1);
  std::vector<Moment> moments;
  std::uint64_t nodes = 0;
  player.new_game();
  while (!position->outcome().over() && moments.size() < longest_lesson) {
    Moment& moment = moments.emplace_back(Moment{{family.features(*position)}});
    moment.lesson.targets = learner.predict(moment.lesson.features);
    nodes += nodes_per_position;
    if (position->actor() == chance_seat) {
      position->play(throw_dice(*position, seed));
      continue;
    }
    const Choice choice = player.choose(*position, {.seed = seed, .limits = limits});
    nodes += choice.nodes;
    if (choice.nodes > 0) {
      take_in(moment.lesson.targets, game, position->actor(),
              static_cast<float>(choice.expectation));
    }
    Action action = choice.action;
    if (moments.size() <= opening || random.below(actions_per_random_one) == 0) {
      const std::vector<Action> actions = position->actions();
      action = actions[random.below(actions.size())];
    }
    moment.strayed = action != choice.action;
    position->play(action);
  }
  const Outcome end = position->outcome();
  pass_returns_back(
      moments,
      end.over() ? eval::expectations_of(end, game.seat_count()) : moments.back().lesson.targets,
      game);
  for (Moment& moment : moments) lessons.push_back(std::move(moment.lesson));
  return nodes;
}

}  // namespace jeux::ai::training
