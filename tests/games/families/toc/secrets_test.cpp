#include "games/api/dice.hpp"
#include "games/families/toc/game.hpp"
#include "tests/games/families/toc/table.hpp"

namespace jeux::testing {
namespace {

toc::View view_of(const Trial& trial, Seat viewer) {
  const auto& position = static_cast<const PositionOf<toc::Rules>&>(trial.position());
  toc::View view = toc::Rules::view(position.first_state(), viewer);
  for (const Action action : position.history_seen_by(viewer)) {
    position.referee().rules().observe(view, action);
  }
  return view;
}

/// All the words that a viewer can be shown.
std::string shown_to(const Trial& trial, Seat viewer) {
  const Position& position = trial.position();
  const Scene scene = position.scene(viewer);
  const Report report = position.report(viewer);
  Words shown{join(scene.hand, " "), join(scene.notes, " "), report.words,
              join(report.notices, " "), position.prompt()};
  for (const Tally& tally : scene.tallies) shown.push_back(std::to_string(tally.count));
  if (position.actor() == chance_seat) shown.push_back(trial.refusal("@0"));
  if (position.actor() == viewer) {
    for (const char* typed : {"K", "drop-JK", "give-7", "1-2"})
      shown.push_back(trial.refusal(typed));
  }
  return join(shown, "|");
}

TEST_CASE("toc: a seat sees its own cards, and its partner's gift once that is handed over") {
  Trial trial("toc");
  const std::string dealt = "@? @? @? @A @? @? @? @2 @? @? @? @3 @? @? @? @4 give-A give-? ";
  CHECK(seen_tokens(trial.play(first_deal).play("give-A give-5 give-K"), 0) == dealt + "give-?");
  CHECK(seen_tokens(trial.play("give-7"), 0) == dealt + "give-K give-?");
  CHECK(trial.position().report(0).notices == Words{"North gives you K."});
  CHECK(seen_tokens(trial, no_seat).find_first_of("AK2") == std::string::npos);
  CHECK(trial.position().scene(no_seat).hand.empty());
}

TEST_CASE("toc: a game tells a seat no more than the same game with the other cards face down") {
  for (const Seat viewer : {0, 1, 2, 3}) {
    const char* const game = viewer < 2 ? "toc" : "toc+no-draw";
    const Trial real(game);
    Random random(viewer);
    while (real.position().history().size() < 400) {
      const std::vector<Action> legal = real.position().actions();
      const bool by_chance = real.position().actor() == chance_seat;
      real.position().play(by_chance ? throw_dice(real.position(), viewer)
                                     : legal[random.below(legal.size())]);
      if (random.below(6) != 0) continue;
      Trial blind(game);
      blind.play(seen_tokens(real, viewer));
      REQUIRE(shown_to(blind, viewer) == shown_to(real, viewer));
      REQUIRE(seen_tokens(blind, viewer) == seen_tokens(real, viewer));
      REQUIRE(Trial(game, blind.position().text()).position().hash() == blind.position().hash());
    }
  }
}

TEST_CASE("toc: imagined hands hold the gift, and nothing that a drop has ruled out") {
  Trial trial("toc+no-draw");
  trial.play(first_deal).play("give-4 give-5 give-10 give-7 A in-1 drop-6");
  const toc::View view = view_of(trial, 0);
  Random random(1);
  toc::Ranks west = 0;
  for (int sample = 0; sample < 300; ++sample) {
    const toc::State state = toc::Rules::sample(view, random);
    REQUIRE(toc::hand_of(state, 0) == split("2 3 10"));
    REQUIRE(state.hands[2][toc::Four] > 0);
    REQUIRE(state.hands[1].size() == 3);
    REQUIRE(state.unseen.size() == 38);
    west |= state.hands[1].ranks();
  }
  toc::Ranks playable = 0;
  for (const toc::Rank rank : {toc::Ace, toc::Five, toc::King, toc::Joker}) playable |= 1U << rank;
  CHECK(west == (toc::every_rank ^ playable));
}

TEST_CASE("toc: hands are imagined even when only one deal of the last cards fits") {
  toc::View view;
  view.table.unseen = {};
  for (const toc::Rank rank : {toc::Ace, toc::Two, toc::Three}) view.table.unseen.add(rank);
  view.table.hidden = {0, 1, 1, 1};
  view.ruled_out[2][0] = 1U << toc::Ace;
  view.ruled_out[3][0] = 1U << toc::Ace | 1U << toc::Two;
  Random random(1);
  for (int sample = 0; sample < 50; ++sample) {
    const toc::State state = toc::Rules::sample(view, random);
    REQUIRE(toc::hand_of(state, 1) == Words{"A"});
    REQUIRE(toc::hand_of(state, 2) == Words{"2"});
  }
}

TEST_CASE("toc: a gift chosen before a position was set up is learned at the exchange") {
  Trial before("toc");
  Trial trial("toc", before.play(first_deal).play("give-A give-5 give-K").position().text());
  CHECK(toc::hand_of(view_of(trial, 0).table, 0) == split("2 3 4"));
  CHECK(toc::hand_of(view_of(trial.play("give-7"), 0).table, 0) == split("2 3 4 K"));
  CHECK(toc::hand_of(view_of(trial, 0).table, 1) == split("? ? ? ?"));
}

}  // namespace
}  // namespace jeux::testing
