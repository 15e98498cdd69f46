#include "ai/eval/weights.hpp"

#include "ai/eval/evaluator.hpp"
#include "ai/factory/load_network.hpp"
#include "ai/factory/make_player.hpp"
#include "ai/training/trainer.hpp"
#include "base/error.hpp"
#include "base/sealed_file.hpp"
#include "games/adapter/game_of.hpp"
#include "games/families/tablut/rules.hpp"
#include "tests/ai/features.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

/// What the network of a sample makes of Tablut's start, with no hand-written evaluation.
Value value_in_sample(const std::string& file) {
  const Trial trial("tablut");
  const auto network = ai::factory::load_network(
      trial.game(), {.weights = std::string(source_path()) + "/tests/samples/" + file});
  REQUIRE(network != nullptr);
  ai::eval::Features features = features_of(trial.position());
  features.by_hand = {};
  Value value = 0;
  network->judge(features, 1, &value);
  return value;
}

TEST_CASE("weights: all that ship are sound, and fit their game") {
  for (const std::string& name : every_rule_set()) {
    for (const auto& [prefix, tier] :
         {std::pair("", ai::Tier::Light), {"strong-", ai::Tier::Strong}}) {
      const std::string_view bytes = ai::eval::shipped_weights(prefix + name);
      if (bytes.empty()) continue;
      const ai::eval::Weights checked = ai::eval::decode_weights(bytes);
      CHECK(checked.game == name);
      CHECK(ai::factory::load_network(*make_game(name), {}, tier)->checksum ==
            checked.network.checksum);
    }
  }
}

TEST_CASE("weights: levels 1 to 5 keep the light ones, unless they are given limits") {
  const auto position = walk("othello", 10, 1);
  const auto scores_margins = [&](const ai::PlayerOptions& options, const ai::Request& request) {
    return ai::factory::make_player(position->game(), options)
        ->choose(*position, request)
        .margin.has_value();
  };
  CHECK_FALSE(scores_margins({.level = 5}, {}));
  CHECK_FALSE(scores_margins({.level = 9, .strength = 5.5}, {}));
  CHECK(scores_margins({.level = 6}, {}));
  CHECK(scores_margins({.level = 1, .limits = {.depth = 1}}, {}));
  CHECK(scores_margins({.level = 1}, {.limits = ai::Limits{.depth = 1}}));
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
      CHECK(ai::factory::family_of(*varied).input_count(*varied, false) ==
            ai::factory::family_of(*plain).input_count(*plain, false));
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

TEST_CASE("weights: a file of each format still gives the same value") {
  CHECK(value_in_sample("format-1.weights") == 19);
  CHECK(value_in_sample("format-2.weights") == 793);
}

TEST_CASE("weights: a shape that no release wrote is named, even under a sound checksum") {
  std::string bytes(ai::eval::shipped_weights("strong-othello"));
  const std::size_t width = bytes.find('\n', bytes.find("jeux train")) + 1;
  bytes[width] = 33;
  seal(bytes);
  CHECK_THROWS_WITH(ai::eval::decode_weights(bytes), doctest::Contains("shape"));
}

TEST_CASE("weights: a damaged file is named and left out, and another game's is refused") {
  const Sandbox sandbox;
  const std::string sound = ai::eval::encode_weights(
      ai::training::Trainer(make_game("tablut"), {.nodes = 1000}, 1).weights());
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
  CHECK(load("jeux weights 3\n", "tablut") == nullptr);
  CHECK(mentions(notice, "format 3 is newer"));
  CHECK_THROWS_AS(load(sound, "tablut+linnaeus"), Error);
  CHECK_THROWS_AS(
      ai::factory::load_network(*make_game("tablut"), {.weights = sandbox.path() / "none"}), Error);
}

}  // namespace
}  // namespace jeux::testing
