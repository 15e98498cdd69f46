#include "games/families/sowing/boards.hpp"
#include "games/families/sowing/game.hpp"

namespace jeux::sowing {
namespace {

class PallankulliGame final : public SowingGame {
 public:
  using SowingGame::SowingGame;

  Scene scene(const State& state, Seat viewer) const override {
    Scene scene = SowingGame::scene(state, viewer);
    scene.closed = closed_pits(state);
    scene.notes.push_back(tr("Round {} of {}", state.round, settings().rounds));
    if (const int left = settings().most_idle_turns - state.idle_turns; left <= 5) {
      scene.notes.push_back(
          trn("{} turn left to store a seed", "{} turns left to store a seed", left));
    }
    return scene;
  }

  void encode(PositionCodec& codec, State& state) const override {
    SowingGame::encode(codec, state);
    codec.number(msgid("the round"), state.round, settings().rounds);
    codec.require(state.round > 0, msgid("rounds are counted from 1"));
    codec.numbers(msgid("the open pits"), state.open, Pallankulli::width);
    codec.require(
        std::ranges::min(state.open) > 0 && std::ranges::max(state.open) == Pallankulli::width,
        msgid("one side has all seven pits open, and the other at least one"));
    for (const Seat seat : {0, 1}) {
      codec.require(without_store(state.row(seat)) <= first_pits(state.open[seat]),
                    msgid("a closed pit holds no seed"));
    }
    codec.number(msgid("turns that stored nothing"), state.idle_turns,
                 settings().most_idle_turns - 1);
    const bool finished = without_store(state.enemy) == 0 &&
                          (settings().ruined(state) || state.round == settings().rounds);
    codec.require(without_store(state.own) != 0 || finished,
                  msgid("the seat to move has no seeds, so the round would be over"));
  }

 private:
  const Pallankulli& settings() const { return rules().as<Pallankulli>(); }

  static std::vector<Point> closed_pits(const State& state) {
    std::vector<Point> closed;
    for (Point pit = 0; pit < 2 * Pallankulli::width; ++pit) {
      if (pit % Pallankulli::width >= state.open[pit / Pallankulli::width]) closed.push_back(pit);
    }
    return closed;
  }

  std::string barred(const State& state, Point pit) const override {
    return std::ranges::count(closed_pits(state), pit) > 0
               ? tr("{} is closed for this round", board().name(pit))
               : SowingGame::barred(state, pit);
  }

  Words notices(const State& before, Action /*action*/, const Story& story,
                const State& after) const override {
    Words told;
    tell_of_endless_sowing(told, story);
    const bool game_over = rules().outcome(after).over();
    if (after.round == before.round && !game_over) return told;
    told.push_back(without_store(story.ending().enemy) == 0
                       ? tr("Round {} is over: {} has no seeds to sow.", before.round,
                            seat_name(opponent(before.actor)))
                       : tr("Round {} is over: {} turns have stored nothing.", before.round,
                            settings().most_idle_turns));
    told.push_back(tr("With its own row, South has {} and North {}.", total(after.row(0)),
                      total(after.row(1))));
    if (game_over) return told;
    if (const std::vector<Point> closed = closed_pits(after); !closed.empty()) {
      told.push_back(tr("Closed for want of seeds: {}.", point_names(board(), closed)));
    }
    told.push_back(tr("{} starts round {}.", seat_name(after.actor), after.round));
    return told;
  }
};

Parameters pallankulli_parameters(const Selection& /*selection*/) {
  // A row has room for 127 seeds.
  return {seeds_in_a_pit(Pallankulli::usual_per_pit, 9),
          {msgid("rounds"), msgid("Rounds in a game"), 1, Pallankulli::usual_rounds, 30},
          {"quiet", msgid("Turns that store nothing and end a round"), 6, 20, 100}};
}

std::shared_ptr<Game> make_pallankulli(const Selection& selection) {
  return std::make_shared<PallankulliGame>(
      facing_rows(selection, {Look::Metal, 0x8a6a2c, Look::Beads}, Pallankulli::width),
      Pallankulli{.run_on = selection.has("run-on"),
                  .per_pit = selection.number("seeds"),
                  .rounds = selection.number("rounds"),
                  .most_idle_turns = selection.number("quiet")});
}

}  // namespace

Entry pallankulli_entry() {
  return {
      .id = "pallankulli",
      .name = msgid("Pallanguzhi"),
      .aliases = {"pallanguzhi", "pallanguli", "pallankuli"},
      .origin = msgid("India"),
      .category = Category::Battle,
      .summary = msgid("Long sowings over ten rounds, in which the poorer side loses its pits."),
      .aim = msgid("Leave your opponent too few seeds to fill a pit, or have the most after ten "
                   "rounds."),
      .rules = {msgid("South owns the pits A to G, and North a to g. On your turn, lift all the "
                      "seeds of one of your pits and sow them, one to a pit, anticlockwise round "
                      "both rows. Whenever a seed that you drop makes a four, the four go to your "
                      "store at once."),
                msgid(
                    "When your hand is empty, look at the next pit. If it holds seeds, lift them "
                    "and sow on. If it is empty, store the seeds of the pit beyond it, and sow on "
                    "from the pit after that one. Your turn ends when there is nothing to store "
                    "there, or nothing to lift afterwards."),
                msgid("A round ends when the player to move has no seeds, or after 20 turns that "
                      "store nothing. Each side adds its own row to its store, then refills its "
                      "pits from the left, six seeds to a pit. A pit that cannot be filled is "
                      "closed for the round, and sowings pass it by. South starts the odd rounds, "
                      "and North the even ones."),
                msgid("A side that ends a round with fewer than six seeds loses. After the tenth "
                      "round, the side with more seeds wins.")},
      .notation = msgid("Type the letter of the pit to sow from: C for South, e for North."),
      .readings = msgid("The limits of ten rounds, of 20 turns, and of 1000 laps in one turn are "
                        "not traditional. Without them, seeds could flow to and fro for ever."),
      .variants = {{msgid("run-on"),
                    msgid("After a capture, the sowing goes on from the next pit that "
                          "holds seeds, however far on it is.")}},
      .parameters = pallankulli_parameters,
      .opening_actions = 2,
      .make = make_pallankulli,
  };
}

}  // namespace jeux::sowing
