#include <algorithm>

#include "ai/factory/family.hpp"
#include "ai/factory/make_player.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

/// Black's final margin, by trying everything.
int margin_by_brute_force(Position& position) {
  if (position.outcome().over()) return position.score()[0] - position.score()[1];
  std::vector<int> margins;
  for (const Action action : position.actions()) {
    position.play(action);
    margins.push_back(margin_by_brute_force(position));
    position.undo();
  }
  return position.actor() == 0 ? std::ranges::max(margins) : std::ranges::min(margins);
}

ai::Margin solved(const Position& position) {
  ai::Budget unlimited({}, {});
  return ai::factory::family_of(position.game()).solve_margin(position, nullptr, unlimited).value();
}

TEST_CASE(
    "othello: the endgame solver agrees with brute force, and its action reaches the margin") {
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const auto position = walk("othello", 51 + seed % 8, seed);
    INFO(position->text());
    const int sign = position->actor() == 0 ? 1 : -1;
    const ai::Margin found = solved(*position);
    CHECK(found.margin == sign * margin_by_brute_force(*position));
    position->play(found.action);
    CHECK(found.margin == sign * margin_by_brute_force(*position));
  }
}

TEST_CASE("othello: a solved margin holds all along the line, which a high level follows") {
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    const auto position = walk("othello", 46, seed);
    const int expected = solved(*position).margin * (position->actor() == 0 ? 1 : -1);
    const auto player = ai::factory::make_player(position->game(), {.level = 10});
    while (!position->outcome().over()) position->play(player->choose(*position, {}).action);
    CHECK(position->score()[0] - position->score()[1] == expected);
  }
}

TEST_CASE("othello: solve prints the value, the margin and a best action, or says its limit") {
  const Sandbox sandbox;
  const Ran ran =
      sandbox.run("jeux solve --game othello --position '-OX" + std::string(61, 'X') + " X'");
  CHECK(ran.out == "value win\nscore 64\nbest a1\n");
  const Ran start = sandbox.run("jeux solve --game othello");
  CHECK(start.status == 1);
  CHECK(mentions(start.err, "the limit is 30 empty squares"));
}

}  // namespace
}  // namespace jeux::testing
