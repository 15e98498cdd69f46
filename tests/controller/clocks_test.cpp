#include <doctest/doctest.h>

#include "base/error.hpp"
#include "games/notation/typed_move.hpp"
#include "src/controller/controller.hpp"
#include "src/record/writer.hpp"
#include "tests/record/reading.hpp"
#include "tests/support/manual_time.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

using namespace std::chrono_literals;
using controller::TimeControl;

struct TimedGame {
  explicit TimedGame(std::string_view name) : game(make_game(name)->start(), {1}) {
    game.set_time_source(time);
    game.set_time_control(TimeControl{1min, 2s});
    game.start_clocks();
  }

  void play_after(controller::Duration thought, std::string_view token) {
    time.pass(thought);
    game.play(legal_action(game.position(), token));
  }
  controller::Duration left(Seat seat) const { return game.clocks().remaining(seat); }
  std::string text() const { return record::write_record(game.record()); }
  controller::Controller reread() const { return {read_games(text()).front().record, {}}; }

  ManualTime time;
  controller::Controller game;
};

TEST_CASE("clocks: a time control is read as people write it") {
  CHECK(controller::read_time_control("5+3", 1min) == TimeControl{5min, 3s});
  CHECK(controller::read_time_control("0,5", 1min) == TimeControl{30s, 0s});
  CHECK(controller::read_time_control("10 + 0.1", 1s) == TimeControl{10s, 100ms});
  CHECK(controller::time_control_text({90s, 100ms}, 1min) == "1.5+0.1");
  for (const char* text : {"", "0+5", "-1+0", "5+", "+3", "5+3+1", "5:00", "nan", "inf", "1e3"})
    CHECK_THROWS_AS(controller::read_time_control(text, 1min), UsageError);
  CHECK(controller::clock_face(3900s) == "1:05:00");
  CHECK(controller::clock_face(299900ms) == "4:59");
  CHECK(controller::clock_face(9350ms) == "0:09.3");
}

TEST_CASE("clocks: only the mover's runs, and the record keeps each reading") {
  TimedGame timed("othello");
  timed.play_after(10250ms, "f5");
  timed.play_after(1s, "d6");
  timed.time.pass(5s);
  CHECK(timed.left(0) == 46750ms);
  CHECK(timed.left(1) == 61s);
  CHECK(mentions(timed.text(), "[TimeControl \"60+2\"]"));
  CHECK(mentions(timed.text(), "1. f5 {[%clk 0:00:51.75]} d6 {[%clk 0:01:01]}"));
  CHECK(record::write_record(timed.reread().record()) == timed.text());
  // As after a crash, and then as after leaving.
  CHECK(timed.reread().clocks().remaining(0) == 51750ms);
  timed.game.stop_clocks();
  timed.time.pass(1h);
  CHECK_FALSE(timed.game.check_flag());
  CHECK(timed.reread().clocks().remaining(0) == 46750ms);
}

TEST_CASE("clocks: a turn of several actions earns one increment, and the deal none") {
  for (const char* name : {"toc", "senet", "fanorona"}) {
    TimedGame timed(name);
    std::array<int, max_seats> turns{};
    Seat chooser = no_seat;
    for (int action = 0; action < 120 && !timed.game.over(); ++action) {
      if (!timed.game.throw_dice()) {
        chooser = timed.game.actor();
        timed.game.play(timed.game.position().actions().front());
      }
      if (timed.game.position().history().back().ends_turn && chooser != no_seat)
        ++turns[std::exchange(chooser, no_seat)];
    }
    for (int seat = 0; seat < timed.game.game().seat_count(); ++seat)
      CHECK(timed.left(seat) == 1min + 2s * turns[seat]);
  }
}

TEST_CASE("clocks: a flag loses for the team, and is read back") {
  TimedGame timed("toc");
  while (timed.game.throw_dice()) timed.time.pass(0s);
  const Seat late = timed.game.actor();
  timed.time.pass(59s);
  CHECK_FALSE(timed.game.check_flag());
  timed.time.pass(1s);
  CHECK_FALSE(timed.game.check_flag(50ms));
  CHECK(timed.game.check_flag());
  CHECK(timed.reread().record().result() == (late % 2 == 0 ? "p2p4win" : "p1p3win"));
  CHECK(timed.reread().record().reason() == "time");
  CHECK(timed.game.rematch().clocks().remaining(late) == 1min);
}

TEST_CASE("clocks: undo and redo set them to the readings of then") {
  TimedGame timed("othello");
  timed.play_after(10s, "f5");
  timed.play_after(20s, "d6");
  timed.game.undo_to(1);
  CHECK(timed.left(0) == 52s);
  CHECK(timed.left(1) == 60s);
  CHECK(timed.game.clocks().running() == 1);
  timed.game.redo();
  CHECK(timed.left(1) == 42s);
}

TEST_CASE("clocks: seats may differ, and another program's record gives none") {
  TimedGame timed("othello");
  timed.game.set_time_control(0, std::nullopt);
  CHECK(timed.game.clocks().running() == no_seat);
  CHECK_FALSE(timed.reread().clocks().control(0));
  CHECK(timed.reread().clocks().control(1) == TimeControl{1min, 2s});
  const record::Record foreign = read_games(
                                     "[Game \"othello\"][TimeControl \"60+0\"]\n1. f5 {good [%clk "
                                     "0:00:58.5] so far} d6 {[%clk soon]}")
                                     .front()
                                     .record;
  CHECK_FALSE(controller::Controller(foreign, {}).clocks().timed());
  CHECK(foreign.tree->notes(1).clock == 58500ms);
  CHECK(foreign.tree->notes(1).comment == "good so far");
  CHECK(foreign.tree->notes(2).comment == "[%clk soon]");
}

TEST_CASE("controller: a draw by agreement stops the clocks, and is read back") {
  TimedGame timed("othello");
  timed.game.agree_draw();
  CHECK(timed.game.clocks().running() == no_seat);
  CHECK(timed.reread().over());
  CHECK(timed.reread().record().result() == "draw");
  CHECK(timed.reread().record().reason() == "agreement");
}

TEST_CASE("clocks: the usual ones go round, by way of none") {
  using controller::next_usual_clock;
  const TimeControl shortest{1min, 0s};
  const TimeControl longest{30min, 20s};
  CHECK((next_usual_clock(std::nullopt, 1) == shortest));
  CHECK((next_usual_clock(std::nullopt, -1) == longest));
  CHECK_FALSE(next_usual_clock(longest, 1).has_value());
  CHECK((next_usual_clock(TimeControl{7min, 7s}, 1) == shortest));
}

}  // namespace
}  // namespace jeux::testing
