#include "games/families/fanorona/rules.hpp"
#include "games/notation/typed_move.hpp"
#include "tests/support/rules_properties.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

std::uint64_t turn_sequences(Position& position, int turns) {
  if (turns == 0) return 1;
  std::uint64_t total = 0;
  for (const Action action : position.actions()) {
    position.play(action);
    total += turn_sequences(position, position.history().back().ends_turn ? turns - 1 : turns);
    position.undo();
  }
  return total;
}

TEST_CASE("fanorona: the fast path keeps its promises") {
  check_rules_properties<fanorona::Rules>();
}

TEST_CASE("fanorona: the five openings") {
  CHECK(Trial("fanorona").moves() == "d2-e3A d3-e3A d3-e3W e2-e3A f2-e3A");
  const auto taken = [](const char* move) {
    return Trial("fanorona").play(move).position().report(every_seat).taken.size();
  };
  for (const char* move : {"d2-e3A", "e2-e3A", "f2-e3A"}) CHECK(taken(move) == 2);
  for (const char* move : {"d3-e3A", "d3-e3W"}) CHECK(taken(move) == 1);
}

TEST_CASE("fanorona: the published counts of whole turns") {
  const Trial trial("fanorona+standard");
  Counts counts;
  for (int turns = 1; turns <= 4; ++turns)
    counts.push_back(turn_sequences(trial.position(), turns));
  CHECK(counts == Counts{5, 39, 724, 18026});
}

TEST_CASE("fanorona: approach and withdrawal are offered as two buttons") {
  const Trial trial("fanorona");
  const Position& position = trial.position();
  CHECK(position.gesture(legal_action(position, "d3-e3A")).button == "approach (f3)");
  CHECK(position.gesture(legal_action(position, "d3-e3W")).button == "withdrawal (c3)");
  CHECK(trial.refusal("d3-e3").starts_with("that could be several moves"));
  CHECK(trial.refusal("e2-e3").empty());
  CHECK(trial.refusal("e2-e3W") == "that step takes nothing in that way: play e2-e3A");
}

TEST_CASE("fanorona: the longer line is imposed, except under standard") {
  const char* pieces = "W:c1 B:b1,e1,f1,h1";
  Trial trial = Trial::with_pieces("fanorona", pieces, "1 - - -");
  CHECK(trial.moves() == "c1-d1A");
  CHECK(trial.refusal("c1-d1W") ==
        "a step that can capture both ways takes the longer line: play c1-d1A");
  CHECK(trial.refusal("c1-c2") == "capture is compulsory: play c1-d1A");
  CHECK(trial.play("c1-d1A").points_of(Colour::Black) == "b1 h1");
  CHECK(Trial::with_pieces("fanorona+standard", pieces, "1 - - -").moves() == "c1-d1A c1-d1W");
}

TEST_CASE("fanorona: a chain changes direction, never comes back, and may stop") {
  Trial trial = Trial::with_pieces("fanorona+standard", "W:c1 B:b1,f1,d3,i5", "1 - - -");
  CHECK(trial.play("c1-d1W").moves() == "d1-d2A stop");
  CHECK(trial.refusal("d1-e1") == "a chain must change direction at each step");
  CHECK(trial.refusal("d1-c1") == "the piece has already stood on c1 in this turn");
  CHECK(trial.play("d1-d2A").turn() == 2);
}

TEST_CASE("fanorona: a plain step needs no capture; a block and the last capture end the game") {
  CHECK(Trial::with_pieces("fanorona", "W:a1 B:i5", "1 - - -").moves() == "a1-a2 a1-b1 a1-b2");
  CHECK(Trial::with_pieces("fanorona", "W:a1 B:a2,b1,b2", "1 - - -").result() == "p2win");
  CHECK(Trial::with_pieces("fanorona", "W:a1 B:a3", "1 - - -").play("a1-a2A").result() == "p1win");
}

}  // namespace
}  // namespace jeux::testing
