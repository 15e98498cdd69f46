#include "games/board/plan.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/random.hpp"
#include "games/catalogue.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

std::string names_along(const Trial& trial, const Line& points) {
  Words names;
  for (const Point point : points) names.push_back(trial.game().board().name(point));
  return join(names, " ");
}

std::string way_named(const Trial& trial, std::string_view token) {
  return names_along(trial, trial.position().way(trial.position().find(token).value()).points);
}

double closest_pair(const BoardPlan& plan) {
  double least = 1000;
  for (std::size_t one = 0; one < plan.sites.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other) {
      least = std::min(least, (plan.sites[one].at - plan.sites[other].at).length());
    }
  }
  return least;
}

TEST_CASE("plan: every point has room for a piece, either way round") {
  for (const Entry& entry : catalogue()) {
    INFO(entry.id);
    const auto game = make_game(entry.id);
    REQUIRE(std::ssize(game->plan().sites) == game->board().size());
    CHECK(closest_pair(game->plan()) > 0.92);
    CHECK(closest_pair(game->plan().turned_round()) > 0.92);
  }
}

TEST_CASE("plan: every line of a board of points is straight") {
  for (const std::string& name : every_rule_set()) {
    INFO(name);
    const auto game = make_game(name);
    const BoardPlan& plan = game->plan();
    REQUIRE(std::ssize(plan.sites) == game->board().size());
    if (plan.sites.front().form != Form::Dot || game->entry().id == "mu-torere") continue;
    for (const Line& line : game->board().lines()) {
      std::vector<Vec> places = plan.course({line});
      const Vec direction = (places.back() - places.front()).unit();
      for (std::size_t index = 1; index < places.size(); ++index) {
        CHECK(((places[index] - places[index - 1]).unit() - direction).length() < 1e-4);
      }
    }
  }
}

TEST_CASE("plan: Bizingo's triangles are equilateral, and neighbours share a side") {
  const auto game = make_game("bizingo");
  const auto corners = [&](const char* name) {
    return game->plan().sites[game->board().point(name)].corners();
  };
  const std::vector<Vec> one = corners("k3");
  CHECK((one[0] - one[1]).length() == doctest::Approx((one[1] - one[2]).length()));
  for (const char* neighbour : {"j3", "l3", "k2"}) {
    CHECK(std::ranges::count_if(corners(neighbour), [&](Vec corner) {
            return std::ranges::any_of(one,
                                       [&](Vec own) { return (own - corner).length() < 1e-9; });
          }) == 2);
  }
}

TEST_CASE("plan: a capture in Surakarta goes round the loop, and a step does not") {
  const auto lowest_left = [](const char* pieces) {
    Trial trial = Trial::with_pieces("surakarta", pieces, "1");
    const BoardPlan& plan = trial.play("b1-a2").game().plan();
    const std::vector<Vec> course = plan.course(trial.position().last_way());
    return std::ranges::min(course, {}, &Vec::x).x - plan.sites.front().at.x;
  };
  CHECK(lowest_left("W:b1 B:a2,f6") == doctest::Approx(-BoardPlan::line_pitch));
  CHECK(lowest_left("W:b1 B:f6") == doctest::Approx(0));
}

TEST_CASE("plan: each seat of a race has a start, a home and a track between them") {
  const Trial trial("sadurangam");
  const BoardPlan& plan = trial.game().plan();
  REQUIRE(plan.tracks.size() == 2);
  CHECK(names_along(trial, plan.tracks[1].points).starts_with("c5 b5 a5 a4"));
  CHECK(plan.sites[plan.tracks[1].points.front()].role == Role::Start);
  CHECK(plan.sites[plan.tracks[1].points.back()].role == Role::Home);

  const auto toc = make_game("toc");
  const auto site = [&](const char* name) { return toc->plan().sites[toc->board().point(name)]; };
  CHECK((site("19").role == Role::Start && site("19").owner == 1));
  CHECK((site("b1").role == Role::Home && site("b1").owner == 1));
  CHECK((site("b1").at - site("17").at).length() == doctest::Approx(1));
}

TEST_CASE("way: it names the points that a piece or a handful of seeds goes through") {
  CHECK(way_named(Trial("tablut"), "e3-b3") == "e3 d3 c3 b3");
  CHECK(way_named(Trial("awale"), "D") == "D E F a b");
  CHECK(way_named(Trial("moulin"), "d2") == "d2");
  CHECK(way_named(Trial("nyout").play("@5 in-5 @4"), "5-26") == "5 21 22 25 26");
  CHECK(Trial("tablut").position().last_way().points.empty());
}

TEST_CASE("way: in every game, a move's way joins its ends by steps along the track") {
  for (const Entry& entry : catalogue()) {
    INFO(entry.id);
    const auto game = make_game(entry.id);
    const auto position = game->start();
    Random random(3);
    while (!position->outcome().over() && position->history().size() < 250) {
      const std::vector<Action> legal = position->actions();
      const Action action = legal[random.below(legal.size())];
      const Line way = position->way(action).points;
      position->play(action);
      REQUIRE(position->last_way().points == way);
      if (action.kind() != Action::Move) continue;
      REQUIRE(way.size() >= 2);
      CHECK((way.front() == action.from() && way.back() == action.to()));
      // The first step may come from a base, and the last lead off the board.
      for (std::size_t step = 2; step + 1 < way.size() && !game->plan().tracks.empty(); ++step) {
        const Vec stride = game->plan().sites[way[step]].at - game->plan().sites[way[step - 1]].at;
        CHECK(stride.length() < 1.7);
      }
    }
  }
}

}  // namespace
}  // namespace jeux::testing
