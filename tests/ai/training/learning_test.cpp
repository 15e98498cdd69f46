#include "ai/eval/evaluator.hpp"
#include "ai/factory/make_player.hpp"
#include "ai/training/trainer.hpp"
#include "base/error.hpp"
#include "games/adapter/game_of.hpp"
#include "games/families/tablut/rules.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

constexpr ai::training::Course short_course{.nodes = 2'000'000, .seed = 5};

std::string trained_to_the_end(ai::training::Trainer& trainer) {
  while (trainer.progress() < 1) trainer.run_round();
  return ai::eval::encode_weights(trainer.weights());
}

TEST_CASE("learning: the weights depend on neither the threads nor an interruption") {
  ai::training::Trainer straight(make_game("tablut"), short_course, 1);
  ai::training::Trainer stopped(make_game("tablut"), short_course, 2);
  stopped.run_round();
  REQUIRE(stopped.progress() < 1);
  ai::training::Trainer resumed(make_game("tablut"), short_course, 2);
  resumed.resume(stopped.checkpoint());
  CHECK((trained_to_the_end(straight) == trained_to_the_end(resumed)));
  ai::training::Trainer other(make_game("tablut"), {.seed = 6}, 1);
  CHECK_THROWS_AS(other.resume(stopped.checkpoint()), Error);
}

TEST_CASE("learning: a lesson is learned, and survives quantising") {
  const auto position = walk("tablut", 10, 1);
  const ai::factory::Family& family = ai::factory::family_of(position->game());
  ai::training::Learner learner(family.input_count(position->game()), 2, 1);
  const ai::training::Lesson lesson{family.features(*position), {0.2F, 0.8F}};
  REQUIRE(learner.predict(lesson.features)[0] > 0.3F);
  for (int step = 0; step < 2000; ++step) learner.learn(lesson, 0.005F);
  const ai::eval::Network network = learner.quantised();
  const auto& typed = static_cast<const PositionOf<tablut::Rules>&>(*position);
  const ai::eval::Evaluator evaluator(typed.referee().rules(), &network);
  CHECK(evaluator.expectations(typed.situation().state)[0] == doctest::Approx(0.2).epsilon(0.01));
}

TEST_CASE("weights: all that ship are sound, and fit their game") {
  for (const std::string& name : every_rule_set()) {
    INFO(name);
    const auto network = ai::factory::load_network(*make_game(name), {});
    if (!ai::eval::shipped_weights(name).empty()) CHECK(network != nullptr);
  }
}

TEST_CASE("weights: a slight variant borrows those of the game, and no other variant does") {
  const auto fingerprint = [](const char* name) {
    return ai::factory::make_player(*make_game(name), {})->fingerprint();
  };
  CHECK(fingerprint("tablut+tuichu-wins") == fingerprint("tablut"));
  CHECK(fingerprint("tablut+tuichu-wins+linnaeus") == fingerprint("tablut+linnaeus"));
  CHECK(fingerprint("tablut+linnaeus") != fingerprint("tablut"));
  CHECK(ai::factory::load_network(*make_game("tablut+slow-king+linnaeus"), {}) == nullptr);
}

TEST_CASE("weights: a slight variant has the seats and the inputs of its game") {
  for (const Entry& entry : catalogue()) {
    const auto plain = make_game(entry.id);
    for (const std::string_view variant : entry.slight_variants) {
      const auto varied = make_game(fmt::format("{}+{}", entry.id, variant));
      INFO(varied->selection().name());
      CHECK(ai::factory::family_of(*varied).input_count(*varied) ==
            ai::factory::family_of(*plain).input_count(*plain));
      CHECK(varied->seat_count() == plain->seat_count());
      CHECK(varied->seat_name(0) == plain->seat_name(0));
    }
  }
}

TEST_CASE("weights: borrowed across a swap of seats, they give each colour the same value") {
  const auto for_white = [](const char* game, const char* mover) {
    const Trial trial = Trial::with_pieces(game, "K:e4 W:c5,e7,g3 B:a4,b6,d1,e2,f8,h4", mover);
    const auto& typed = static_cast<const PositionOf<tablut::Rules>&>(trial.position());
    const auto network = ai::factory::load_network(trial.game(), {});
    REQUIRE(network != nullptr);
    return ai::eval::Evaluator(typed.referee().rules(), network.get())
        .value(typed.situation().state, trial.game().find_seat("white"));
  };
  CHECK(for_white("tablut+defenders-first", "1") == for_white("tablut+linnaeus", "2"));
  CHECK(for_white("tablut+defenders-first", "2") == for_white("tablut+linnaeus", "1"));
}

TEST_CASE("weights: a file of format 1 still gives the same value") {
  const Trial trial("tablut");
  const auto network = ai::factory::load_network(
      trial.game(), {.weights = std::string(source_path()) + "/tests/samples/format-1.weights"});
  REQUIRE(network != nullptr);
  const auto& typed = static_cast<const PositionOf<tablut::Rules>&>(trial.position());
  const auto list = [&](auto add) { typed.referee().rules().inputs(typed.situation().state, add); };
  CHECK(network->output(network->activate(0, list), 0, 0) == 19);
}

TEST_CASE("weights: a damaged file is named and left out, and another game's is refused") {
  const Sandbox sandbox;
  const std::string sound =
      ai::eval::encode_weights(ai::training::Trainer(make_game("tablut"), {}, 1).weights());
  std::string notice;
  const auto load = [&](const std::string& bytes, const char* game) {
    sandbox.write("w", bytes);
    return ai::factory::load_network(*make_game(game),
                                     {.weights = sandbox.path() / "w",
                                      .notify = [&](const std::string& line) { notice = line; }});
  };
  CHECK(load(sound, "tablut") != nullptr);
  CHECK(load(sound.substr(0, sound.size() - 1), "tablut") == nullptr);
  CHECK(mentions(notice, "/w is damaged: its checksum is wrong"));
  CHECK(load("jeux weights 2\n", "tablut") == nullptr);
  CHECK(mentions(notice, "format 2 is newer"));
  CHECK_THROWS_AS(load(sound, "tablut+linnaeus"), Error);
  CHECK_THROWS_AS(
      ai::factory::load_network(*make_game("tablut"), {.weights = sandbox.path() / "none"}), Error);
}

TEST_CASE("train: it writes weights that the engine plays with, and destroys nothing else") {
  const Sandbox sandbox;
  CHECK(sandbox.run("jeux train --game tablut --nodes 1000").out == "tablut.weights\n");
  const Ran played = sandbox.run("jeux engine --game tablut",
                                 "setoption name Weights value tablut.weights\ngo depth 1\n");
  CHECK(mentions(played.out, "bestmove"));
  CHECK_FALSE(mentions(played.out, "info string"));
  sandbox.write("notes", "mine");
  CHECK(sandbox.run("jeux train --game tablut --nodes 1000 --out notes").status == 1);
  CHECK(sandbox.read("notes") == "mine");
}

}  // namespace
}  // namespace jeux::testing
