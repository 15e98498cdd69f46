// Juroku Musashi and Shap Luk.

#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("juroku-musashi: one jump a turn, along true lines only") {
  Trial trial = Trial::with_pieces("juroku-musashi", "G:c4 S:c5,d6,a1,b1,c1,d1", "1");
  CHECK(trial.play("c4-c6").turn() == 2);
  CHECK(Trial::with_pieces("juroku-musashi", "G:b6 S:c7,a1,b1,c1", "1").refusal("b6-d6") ==
        "a piece goes to the next point, or jumps the enemy who stands there");
  CHECK(Trial::with_pieces("juroku-musashi", "G:b5 S:b6,a1,b1,c1", "1").refusal("b5-b7") ==
        "no line joins b5 and b7");
}

TEST_CASE("juroku-musashi: four soldiers can trap the general, and three have lost") {
  CHECK(Trial::with_pieces("juroku-musashi", "G:a7 S:b7,c7,b6,c5", "1").result() == "p2win");
  CHECK(Trial::with_pieces("juroku-musashi", "G:a7 S:b7,c7,b6,c4", "1").play("a7-c5").result() ==
        "p1win");
}

TEST_CASE("juroku-musashi: intervention takes every pair, and nothing jumps") {
  Trial trial("juroku-musashi+intervention");
  CHECK(trial.play("c3-b2").points_of(Colour::Black) ==
        "a1 a2 a4 a5 b1 b5 c5 d1 d5 e1 e2 e3 e4 e5");
  trial =
      Trial::with_pieces("juroku-musashi+intervention", "G:b2 S:b3,d3,c2,c4,a5,b5,c5,d5,e5", "1");
  CHECK_FALSE(trial.allows("b2-b4"));
  CHECK(trial.play("b2-c3").points_of(Colour::Black) == "a5 b5 c5 d5 e5");
  CHECK(trial.result() == "p1win");
}

TEST_CASE("shap-luk: one pair is taken at once, and a rebel's move takes nothing") {
  Trial trial = Trial::with_pieces("shap-luk", "G:c3 R:a3,c1,b3,e3,e5,e1,a5", "1 - 0");
  CHECK(trial.play("e3-d3").points_of(Colour::Black) == "a3 a5 b3 c1 d3 e1 e5");
  CHECK(trial.play("c3-b2").points_of(Colour::Black) == "a5 b3 d3 e1 e5");
  CHECK(trial.turn() == 1);
}

TEST_CASE("shap-luk: of several pairs the general takes one, named by either rebel") {
  const auto between_two_pairs = [] {
    return std::move(
        Trial::with_pieces("shap-luk", "G:c3 R:a3,c1,a2,c2,a1,e5", "2 - 0").play("c3-b2"));
  };
  CHECK(between_two_pairs().moves() == "xa2 xa3 xc1 xc2");
  CHECK(between_two_pairs().refusal("xa1").starts_with("take a rebel who has another facing him"));
  CHECK(between_two_pairs().play("xa3").points_of(Colour::Black) == "a1 a2 c2 e5");
  CHECK(between_two_pairs().play("xc1").result() == "p2win");
}

TEST_CASE("shap-luk: the general flies once, and stopping keeps the right") {
  const auto on_summit = [] {
    return std::move(
        Trial::with_pieces("shap-luk", "G:c6 R:e1,e3,a1,b1,c1,a3,a5", "2 - 0").play("c6-c7"));
  };
  CHECK(on_summit().play("c7-e2").points_of(Colour::Black) == "a1 a3 a5 b1 c1");
  CHECK_FALSE(on_summit().play("stop a1-a2").allows("c7-e2"));
  CHECK(on_summit().play("stop a1-a2 c7-c6 a2-b2 c6-c7").allows("c7-e2"));
  CHECK(on_summit().play("c7-b6 a1-a2 b6-c7").turn() == 1);
}

TEST_CASE("shap-luk: the rebels keep out of the sanctuary, and win by closing its exits") {
  Trial trial = Trial::with_pieces("shap-luk", "G:c6 R:b5,c5,e5,a1,b1", "1 - 0");
  CHECK(trial.refusal("b5-b6") == "no rebel may enter the sanctuary");
  CHECK(trial.play("e5-d5").reason() == "exits closed");
}

}  // namespace
}  // namespace jeux::testing
