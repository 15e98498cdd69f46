#include <fmt/core.h>

#include "src/server/tables/mirror.hpp"
#include "tests/server/tables/hall.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {

TEST_CASE("table: it outlives its opener") {
  const Hall hall;
  Dialogue ana(hall.sandbox,
               "env XDG_STATE_HOME=$PWD/elsewhere jeux --table t --game tablut --user Ana");
  ana.expect("White to play");
  ana.say("e3-d3");
  ana.expect("e3 to d3");
  ana.kill();
  hall.enter("Bob").play("a4-b4");
  CHECK(hall.enter("Ana").actions() == 2);
}

TEST_CASE("table: after a crash it reopens with every action and every seat") {
  const Hall hall;
  const std::string odd_name = "B\"o]b \\ {é}";
  hall.enter("Ana", "--game tablut").play("e3-d3");
  Place bob = hall.enter(odd_name);
  hall.sandbox.crash_tables();
  SUBCASE("by a terminal that was there") {
    bob.said.clear();
    bob.until([&] { return !bob.table->status().warning.empty(); });
    bob.until([&] { return bob.table->status().warning.empty(); });
  }
  SUBCASE("by the next to come") {
    bob = hall.enter(odd_name);
  }
  bob.play("a4-b4");
  const Place ana = hall.enter("Ana");
  CHECK(ana.actions() == 2);
  CHECK(ana.table->status().players == Words{"Ana", odd_name});
}

TEST_CASE("table: a file of format 1 is reopened, and a damaged one is left alone") {
  const Hall hall;
  hall.sandbox.run(fmt::format("mkdir tables; cp {}/tests/samples/table-v1.pgn tables/t.pgn",
                               shell_quoted(source_path())));
  const server::tables::TableState state = hall.state();
  CHECK(state.saved.position().history().size() == 33);
  CHECK(state.saved.people == controller::Seats(1));
  CHECK(state.saved.controller.dice().seed == 1452033999028867);
  CHECK(state.policy.holders[0].name == "guest Ana");
  CHECK(mentions(hall.refusal("Bob", ""), "by invitation"));

  hall.sandbox.crash_tables();
  hall.sandbox.run("sed -i s/in-19/in-20/ tables/t.pgn");
  const std::string damaged = hall.file();
  CHECK(mentions(hall.refusal("Bob", "--game toc"), "is damaged"));
  CHECK(hall.file() == damaged);
}

TEST_CASE("table: malformed and oversized messages are refused, and change nothing") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game tablut --side black");
  Wire wire = hall.wire();
  CHECK(wire.ask(R"({"format":1,"ask":"order","order":"resign"})").refusal ==
        "join the table first");
  CHECK(wire.join({.key = "bob", .name = "B\x1b[2Job\xc2\x9b"}).refusal.empty());
  ana.hear("B?[2Job? plays White");
  const std::string before = hall.file();
  const std::vector<std::pair<std::string, std::string>> cases{
      {"", "not a JSON object"},
      {"\xff\xfe", "not a JSON object"},
      {std::string(4000, '['), "not a JSON object"},
      {std::string(100'000, 'x'), "longer than 4096 bytes"},
      {"{}", "wrong 'format'"},
      {R"({"format":2})", "format 2"},
      {R"({"format":1,"ask":"dance"})", "wrong 'ask'"},
      {R"({"format":1,"ask":"join"})", "already joined"},
      {R"({"format":1,"ask":"play"})", "holds no move"},
      {R"({"format":1,"ask":"play","actions":[3]})", "wrong 'actions'"},
      {R"({"format":1,"ask":"play","actions":["e3-d3"],"after":-1})", "wrong 'after'"},
      {R"({"format":1,"ask":"play","actions":["e3-d3"],"after":7})", "moved on"},
      {R"({"format":1,"ask":"play","actions":["e3-d3","a4-b4"]})", "not your turn"},
      {R"({"format":1,"ask":"order","order":""})", "no command"},
      {R"({"format":1,"ask":"order","order":"save x"})", "does not take"}};
  for (const auto& [line, cause] : cases) {
    const std::string refusal = wire.ask(line).refusal;
    CHECK_MESSAGE(mentions(refusal, cause), refusal);
  }
  CHECK(hall.file() == before);
  CHECK(wire.ask(R"({"format":1,"ask":"play","actions":["e3-d3"]})").refusal.empty());
  ana.reach(1);
}

TEST_CASE("table: clients that stall, or never speak, hold nobody up") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game tablut");
  Place asleep = hall.enter("Cid", "--watch");
  std::vector<Wire> mute;
  while (mute.size() < 100) mute.push_back(hall.wire());
  Place bob = hall.enter("Bob");
  // Far more than a socket holds.
  for (int round = 0; round < 400; ++round) {
    ana.play("e3-d3");
    ana.command("undo");
    bob.command("undo");
    bob.reach(0);
  }
  ana.play("e3-c3");
  bob.reach(1);
  asleep.until([&] { return asleep.table->position().text() == bob.table->position().text(); });
}

TEST_CASE("table: a terminal shows no control sequence that a table sends") {
  const server::tables::Message message = server::tables::decode_message(
      R"({"format":1,"note":"a\u001b[2J","view":{"players":["b\u009b","c\r\n"],"notice":"\u0007"}})");
  CHECK(message.note == "a?[2J");
  CHECK(message.view->players == Words{"b?", "c??"});
  CHECK(message.view->notice == "?");
  CHECK_THROWS_AS(server::tables::decode_message(R"({"format":1,"view":{"seat":4}})"), Error);
}

TEST_CASE("table: a terminal follows messages of format 1, and refuses a history that cannot be") {
  const Words lines = split(
      Sandbox().read(std::string(source_path()) + "/tests/samples/table-messages-v1.jsonl"), "\n");
  server::tables::Mirror mirror(*server::tables::decode_message(lines.at(0)).view);
  server::tables::View next = *server::tables::decode_message(lines.at(1)).view;
  mirror.take(next);
  mirror.step();
  CHECK(mirror.position().actor() == 1);
  CHECK(mirror.position().scene(1).hand == Words{"6", "7", "Q", "K"});
  next.kept = 99;
  CHECK_THROWS_AS(mirror.take(next), Error);
}

TEST_CASE("table: a script is read only on its turn") {
  const Hall hall;
  Place ana = hall.enter("Ana", "--game tablut");
  hall.sandbox.write("moves", "a4-b4\nb4-b3\n");
  Dialogue bob(hall.sandbox, "jeux --table t --user Bob <moves");
  bob.expect("Bob plays Black");
  ana.play("e3-d3");
  ana.play("d3-e3");
  ana.play("e3-d3");
  CHECK(bob.finish() == 0);
  CHECK(ana.actions() == 5);
}

}  // namespace jeux::testing
