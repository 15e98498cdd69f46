#include "src/ui/tui/choreography.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/random.hpp"
#include "games/catalogue.hpp"
#include "src/ui/tui/picker.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {
namespace {

std::unique_ptr<Position> reached(std::string_view game, std::string_view tokens) {
  std::unique_ptr<Position> position = make_game(game)->start();
  for (const std::string& token : split(tokens)) position->play(*position->find(token));
  return position;
}

std::vector<render::Flight> flights_in(const std::vector<Moment>& moments) {
  std::vector<render::Flight> flights;
  for (const Moment& moment : moments)
    flights.insert(flights.end(), moment.flights.begin(), moment.flights.end());
  return flights;
}

Picker picking(const Position& position, Point point) {
  Picker picker(position);
  REQUIRE_FALSE(picker.pick({Spot::OnBoard, point}));
  return picker;
}

}  // namespace

TEST_CASE("picker: a button or a card of an earlier screen is passed over") {
  Picker picker(*make_game("tablut")->start());
  CHECK_FALSE(picker.pick({Spot::Button, 0}));
  CHECK_FALSE(picker.pick({Spot::Card, 3}));
  CHECK(picker.picked().empty());
}

TEST_CASE("animation: a piece leaves its point and slides along its line") {
  const auto position = reached("tablut", "e3-b3");
  const Game& game = position->game();
  const Point from = game.board().point("e3");
  const std::vector<Moment> moments = moments_of(*position, 0, false);
  REQUIRE(moments.size() > 4);
  Vec last = game.plan().sites[from].at;
  for (const Moment& moment : moments) {
    REQUIRE(moment.flights.size() == 1);
    CHECK(moment.scene->points[from].empty());
    CHECK(moment.flights[0].at.x < last.x);
    CHECK(moment.flights[0].at.y == doctest::Approx(last.y));
    last = moment.flights[0].at;
  }
  CHECK((last - game.plan().sites[game.board().point("b3")].at).length() < 0.1);
  CHECK(moments_of(*position, 0, true).front().focus == from);
}

TEST_CASE("animation: a disc narrows in its old colour, and widens in its new one") {
  const auto flights = flights_in(moments_of(*reached("othello", "f5"), 0, false));
  REQUIRE(flights.size() > 3);
  CHECK(flights.front().piece.colour == Colour::White);
  CHECK(flights.back().piece.colour == Colour::Black);
  CHECK(flights[flights.size() / 2].width < 0.3);
  CHECK(std::min(flights.front().width, flights.back().width) > 0.7);
}

TEST_CASE("animation: seeds drop one by one") {
  std::vector<int> on_board;
  const std::vector<Moment> moments = moments_of(*reached("awale", "C"), 0, false);
  for (const Moment& moment : moments) {
    int seeds = 0;
    for (const std::vector<Piece>& pit : moment.scene->points)
      seeds += pit.empty() ? 0 : pit[0].count;
    if (on_board.empty() || on_board.back() != seeds) on_board.push_back(seeds);
  }
  CHECK(on_board == std::vector{44, 45, 46, 47, 48});
  CHECK_FALSE(flights_in(moments).empty());
}

TEST_CASE("animation: in every game, what has a way travels, and is soon there") {
  Random random(1);
  for (const Entry& entry : catalogue()) {
    const std::unique_ptr<Position> position = make_game(entry.id)->start();
    while (position->history().size() < 80 && !position->outcome().over()) {
      const std::vector<Action> actions = position->actions();
      position->play(actions[random.below(actions.size())]);
      CAPTURE(entry.id);
      CAPTURE(position->history().size());
      const std::vector<Moment> moments = moments_of(*position, no_seat, true);
      Clock::duration length{};
      for (const Moment& moment : moments) length += moment.length;
      CHECK(length < std::chrono::seconds(7));
      if (position->frames().empty() && position->last_way().points.size() > 1)
        CHECK_FALSE(flights_in(moments).empty());
    }
  }
}

TEST_CASE("marks: a picked piece shows its way along a track, but not along an open row") {
  const auto race = reached("nyout", "@4");
  const Action move = race->actions().front();
  const std::vector<Way> ways = picking(*race, move.from()).ways();
  REQUIRE(ways.size() == 1);
  CHECK(ways[0].points == race->way(move).points);
  CHECK(Picker(*race).ways().empty());
  const auto tablut = reached("tablut", "");
  CHECK(picking(*tablut, tablut->game().board().point("e3")).ways().empty());
}

TEST_CASE("marks: a removal leaves the mark of the move that earned it") {
  const auto position = reached("moulin", "a1 b2 d1 d2 g1 xb2");
  const render::Marks marks = marks_of_last_turn(*position, 0);
  CHECK(marks.last_move.points == position->game().board().points("g1"));
  CHECK(marks.taken == position->game().board().points("b2"));
}

}  // namespace jeux::ui::tui
