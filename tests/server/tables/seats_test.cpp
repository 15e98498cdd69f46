#include "base/files.hpp"
#include "tests/server/tables/hall.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {

TEST_CASE("table: two people play, and a third watches") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game tablut");
  ana.hear("Free: Black");
  Place bob = hall.enter("Bob");
  Place cid = hall.enter("Cid");
  CHECK(ana.seat() == 0);
  CHECK(bob.seat() == 1);
  CHECK(cid.seat() == no_seat);
  CHECK(bob.refusal("a4-b4") == "it is not your turn");
  CHECK(cid.refusal("e3-d3") == "you are only watching");
  CHECK(cid.refusal("resign") == "you are only watching");
  ana.play("e3-d3");
  bob.play("a4-b4");
  cid.reach(2);
  CHECK(cid.table->position().text() == bob.table->position().text());
  CHECK(cid.table->status().players == Words{"Ana", "Bob"});
}

TEST_CASE("table: a seat belongs to whoever took it") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game toc --ai east");
  hall.enter("Zoé", "--side north");
  ana.hear("Zoé is away");
  const std::string before = hall.file();
  CHECK(hall.refusal("Bob", "--side north") == "the seat North is taken by Zoé");
  CHECK(hall.refusal("Bob", "--side east") == "the seat East is taken by the computer");
  CHECK(hall.refusal("Zoé", "--side west") == "you already have the seat North");
  CHECK(hall.refusal("Bob", "--game tablut") == "this table plays toc, not tablut");
  CHECK(ana.refusal("side west") == "you already have the seat South");
  CHECK(ana.refusal("ai north") == "the seat North is taken by Zoé");
  CHECK(hall.enter("Zoé", "--watch").refusal("side west") == "you already have the seat North");
  CHECK(hall.file() == before);
  CHECK(hall.enter("zoe").seat() == 2);
}

TEST_CASE("table: coming back takes the seat over from a line that has died silently") {
  const Hall hall;
  Place old = hall.enter("Ana", "--game tablut");
  CHECK(hall.enter("Ana").seat() == 0);
  CHECK(refusal_of([&] { old.hear("never said"); }) ==
        "you have taken your seat from another terminal");
}

TEST_CASE("table: two nameless terminals of one account are two people") {
  const Hall hall;
  const Place first = hall.enter("", "--game tablut");
  const Place second = hall.enter("");
  CHECK(second.seat() == 1);
  CHECK(hall.enter("").seat() == no_seat);
  CHECK(mentions(hall.refusal("", "--side white"), "taken by another terminal"));
  CHECK(hall.refusal("", "--resume") == "say which seat is yours, with --side");
  CHECK(hall.enter("", "--resume --side black").seat() == 1);
}

TEST_CASE("table: the computer takes the spare seats, and a seat that is lent to it") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game tablut --side black");
  ana.command("ai all");
  ana.reach(1);
  CHECK(ana.table->status().players == Words{"level 1", "Ana"});
  Place bob = hall.enter("Bob");
  CHECK(bob.refusal("level 3") == "only Ana, who opened the table, may do that");
  CHECK(bob.refusal("ai none") == "you are only watching");
  ana.command("ai none");
  bob.command("side white");
  bob.hear("Bob plays White");
  ana.command("ai black");
  bob.reach(2);
  CHECK(hall.refusal("Cid", "--side black") == "the seat Black is taken by Ana");
  ana.command("side black");
  bob.hear("Ana plays Black");
}

TEST_CASE("table: an undo needs the others' consent") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game tablut");
  Place bob = hall.enter("Bob");
  ana.play("e3-d3");
  CHECK(bob.refusal("undo") == "there is nothing to undo");
  ana.command("undo");
  CHECK(ana.refusal("undo") == "the others have not agreed yet");
  CHECK(hall.enter("Cid").refusal("undo") == "you are only watching");
  bob.hear("White asks to undo");
  CHECK(mentions(hall.file(), "e3-d3"));
  SUBCASE("given") {
    bob.command("undo");
    ana.reach(0);
    bob.reach(0);
    CHECK(hall.state().saved.position().history().empty());
    CHECK(mentions(hall.file(), "(1. e3-d3)"));
  }
  SUBCASE("declined by a move") {
    bob.play("a4-b4");
    bob.command("undo");
    ana.hear("Black asks to undo");
    CHECK(ana.actions() == 2);
  }
}

TEST_CASE(
    "table: after a resignation the players may swap sides, and the table closes behind them") {
  const Hall hall;
  {
    Place ana = hall.enter("Ana", "--game tablut");
    Place bob = hall.enter("Bob");
    ana.command("resign");
    bob.hear("White: resigns");
    CHECK(bob.table->status().outcome.won_by(1));
    ana.command("swap");
    bob.command("swap");
    bob.play("e3-d3");
    ana.reach(1);
    CHECK(ana.table->status().players == Words{"Bob", "Ana"});
    ana.command("resign");
  }
  CHECK(eventually([&] { return !std::filesystem::exists(hall.directory.socket_of("t")); }));
  CHECK(hall.directory.table_names().empty());
  CHECK(paths_in(hall.directory.finished).size() == 2);
  CHECK(hall.sandbox.run("jeux replay finished/*").status == 0);
}

TEST_CASE("table: a hint is announced to the others") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game toc --ai north,east");
  Place bob = hall.enter("Bob");
  ana.command("hint");
  ana.hear("Hint: give-");
  bob.hear("South: asks for a hint");
  CHECK(bob.refusal("hint") == "it is not your turn");
}

TEST_CASE("table: names") {
  CHECK(server::tables::read_table_name("Soirée_2-b") == "soiree_2-b");
  for (const std::string& name :
       Words{"", "..", "../t", "a/b", "a b", "-t", "t\x1b[2J", std::string(33, 'a')}) {
    CHECK_THROWS_AS(server::tables::read_table_name(name), UsageError);
  }
}

TEST_CASE("table: a wrong opening leaves nothing behind") {
  const Hall hall;
  CHECK(mentions(hall.refusal("Ana", ""), "there is no table 't'"));
  CHECK(mentions(hall.refusal("Ana", "--game tablut --side red"), "red"));
  CHECK(
      mentions(hall.refusal("Ana", "--game tablut --allow @no-such-group"), "no account or group"));
  CHECK(mentions(hall.refusal("Ana", "--game toc --moves @A"), "begins with the deal"));
  CHECK(hall.directory.table_names().empty());
}

}  // namespace jeux::testing
