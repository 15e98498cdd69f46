#include "games/families/linotte/rules.hpp"
#include "games/notation/typed_move.hpp"
#include "tests/support/odds.hpp"
#include "tests/support/rules_properties.hpp"

namespace jeux::testing {
namespace {

/// The squares that the dice suit, as the scene shows them.
std::string suited(const Trial& trial) {
  Words names;
  for (const Point square : trial.position().scene(0).highlighted) {
    names.push_back(trial.game().board().name(square));
    CHECK(trial.allows(names.back()));
  }
  std::ranges::sort(names);
  return join(names, " ");
}

Trial linotte_with(std::string_view pieces, std::string_view game = "linotte") {
  return Trial::with_pieces(game, pieces, "1 0 - 0 0");
}

/// By counting every order in which the dice can fall.
Odds odds_of_dice(int dice) {
  Odds odds;
  for (int order = 0; order < std::pow(6, dice); ++order) {
    std::string pips;
    for (int die = 0, rest = order; die < dice; ++die, rest /= 6) pips += "123456"[rest % 6];
    std::ranges::sort(pips);
    ++odds["@" + pips];
  }
  return odds;
}

TEST_CASE("linotte: the fast path keeps its promises") {
  check_rules_properties<linotte::Rules>();
}

TEST_CASE("linotte: perft") {
  CHECK(Trial("linotte").perft(3) == Counts{252, 5178, 462048});
}

TEST_CASE("linotte: the dice fall by their odds, and no other roll is taken") {
  check_odds(Trial("linotte"), odds_of_dice(5), 40'000);
  const Trial trial = std::move(Trial("linotte").play("@11356 k113"));
  check_odds(trial, odds_of_dice(2));
  for (const char* typed : {"27", "246", "2"}) {
    CHECK(trial.refusal(typed) == "2 dice are to be rolled: type a number from 1 to 6 for each");
  }
}

TEST_CASE("linotte: dice are typed in any order") {
  Trial trial("linotte");
  const auto read = [&](const char* typed) {
    return trial.game().token(read_typed_move(trial.position(), typed).actions.at(0));
  };
  CHECK(read("6 1 3 5 1") == "@11356");
  trial.play("@11356");
  for (const char* typed : {"k611", "K 1 6 1", "keep 116", "garder 6,1,1", "161"}) {
    CHECK(read(typed) == "k116");
  }
  CHECK(read("C all") == "appel");
  CHECK(trial.refusal("k22") == "you can only keep dice that you have: 1 1 3 5 6");
  CHECK(trial.refusal("k11356") == "at least one die must be rolled again");
}

TEST_CASE("linotte: five ones suit 1, Full, Carre, Small, Yam and, at the first roll, Sec") {
  CHECK(suited(Trial("linotte").play("@11111")) == "a3 a5 b2 b3 b4 c1 c3 c4 d2 d4 e2");
  CHECK(suited(Trial("linotte").play("@11112 k1111 @1")) == "a3 a5 b3 b4 c1 c3 d2 d4 e2");
}

TEST_CASE("linotte: each combination has its squares") {
  const auto second_roll = [](const std::string& dice) {
    return suited(Trial("linotte").play("@12346 k @" + dice));
  };
  CHECK(second_roll("23456") == "c2 e3");
  CHECK(second_roll("13456").empty());
  CHECK(second_roll("11222") == "a3 a4 b1 b3 d2 d4");
  CHECK(second_roll("11223").empty());
  CHECK(second_roll("26666") == "a2 b4 c1 e5");
  CHECK(Trial("linotte").play("@11223").refusal("a3") == "a3 takes a total of 8 or less");
}

TEST_CASE("linotte: a turn has three rolls") {
  const Trial trial = std::move(Trial("linotte").play("@12346 k12 @446 k44 @125"));
  CHECK(trial.moves() == "pass");
  CHECK(trial.refusal("k44") == "a turn has three rolls at most");
}

TEST_CASE("linotte: a call is followed by a keep, and not of four alike that once") {
  Trial trial("linotte");
  trial.play("@55556 appel");
  CHECK(trial.moves() == "k k5 k55 k555 k5556 k556 k56 k6");
  CHECK(trial.refusal("k5555") == "just after a call, four dice alike cannot be kept");
  CHECK(trial.play("k555 @25").allows("k5555"));
  CHECK(suited(trial) == "b4 c1 c5 d1 d3 e4");
  CHECK(trial.refusal("appel") == "the Appel can only be called after the first roll");
}

TEST_CASE("linotte: a call that fails places nothing, and needs a free Appel square") {
  CHECK(Trial("linotte").play("@12555 appel k555 @12").refusal("d1") ==
        "after a call, nothing can be placed without a major combination");
  CHECK(linotte_with("W:c5 B:d3").play("@12555").refusal("appel") ==
        "both Appel squares are taken");
}

TEST_CASE("linotte: a run scores once at its full length, in every direction") {
  CHECK(linotte_with("W:a1,b1,c1,d1,b2,a3 B:c5,d4,e3,e4,a5").position().score() ==
        std::vector{3, 1});
  CHECK(linotte_with("W:d1,e1,a2 B:e2,a4,b5").position().score() == std::vector{0, 0});
}

TEST_CASE("linotte: a run of five ends the game, and wins outright only as a variant") {
  const char* const pieces = "W:a1,b1,c1,d1 B:a3,b3,c3,a4,b4,c4,a5,b5";
  CHECK(linotte_with(pieces).play("@12444 e1").result() == "p2win");
  CHECK(linotte_with(pieces, "linotte+five-wins").play("@12444 e1").result() == "p1win");
}

TEST_CASE("linotte: the last piece or thirty passes end the game, and a shared lead is a draw") {
  Trial three = linotte_with("W:a1,b1,d1,a2,b2,d2,e2 B:a4,b4,c4 R:a5,b5,c5", "linotte+3-players");
  CHECK(three.play("@12444 e1").reason() == "last piece placed");
  CHECK(three.result() == "draw");
  Trial idle = linotte_with("B:a1,b1,c1");
  for (int turn = 0; turn < 29; ++turn) idle.play("@12346 pass");
  CHECK(idle.result() == "none");
  CHECK(idle.play("@12346 pass").result() == "p2win");
}

}  // namespace
}  // namespace jeux::testing
