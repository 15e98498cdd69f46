#include "src/ui/print/diagram.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <numbers>

#include "games/catalogue.hpp"
#include "src/ui/print/pages.hpp"
#include "tests/ui/print/editions.hpp"

namespace jeux::print {
namespace {

struct Drawn {
  explicit Drawn(std::string_view name)
      : game(make_game(name)), diagram(ui::print::diagram_of(*game)) {}

  const ui::print::Station& at(Point point) const {
    return *std::ranges::find(diagram.stations, point, &ui::print::Station::point);
  }
  double distance(std::string_view ends) const {
    const std::vector<Point> points = game->board().points(ends);
    return (at(points[0]).centre - at(points[1]).centre).length();
  }
  bool equally_far(std::string_view ends, std::string_view other_ends) const {
    return distance(ends) == doctest::Approx(distance(other_ends)).epsilon(0.001);
  }

  std::shared_ptr<const Game> game;
  ui::print::Diagram diagram;
};

/// Where a piece is put down.
double gap_between(const ui::print::Station& one, const ui::print::Station& other) {
  const auto drop = [](const ui::print::Station& station) {
    if (station.shape == Shape::TriangleUp) return station.size.y / 6;
    return station.shape == Shape::TriangleDown ? -station.size.y / 6 : 0;
  };
  return (one.centre - other.centre + ui::print::Vector{0, drop(one) - drop(other)}).length();
}

TEST_CASE("print: on every board, pieces never overlap and all lies within the diagram") {
  for (const std::string& name : every_edition()) {
    CAPTURE(name);
    const ui::print::Diagram diagram = Drawn(name).diagram;
    double closest = diagram.size.length();
    double least_margin = closest;
    for (const ui::print::Station& one : diagram.stations) {
      const ui::print::Vector beyond = diagram.size - one.centre;
      least_margin = std::min({least_margin, one.centre.x, one.centre.y, beyond.x, beyond.y});
      for (const ui::print::Station& other : diagram.stations) {
        if (one.point < other.point) closest = std::min(closest, gap_between(one, other));
      }
    }
    CHECK(closest > 0.999 * ui::print::piece_size);
    CHECK(least_margin > 0.499 * ui::print::piece_size);
  }
}

TEST_CASE("print: every line of a board of points is straight") {
  for (const std::string& name : every_edition()) {
    CAPTURE(name);
    const Drawn drawn(name);
    // Tracks bend, and so do Mu Torere's ring and the sides of Shap Luk's sanctuary.
    const bool bends =
        drawn.game->board().column(0) < 0 || name == "mu-torere" || name.starts_with("shap-luk");
    if (bends) continue;
    double worst = 0;
    for (const Line& line : drawn.game->board().lines()) {
      const ui::print::Vector start = drawn.at(line.front()).centre;
      const ui::print::Vector along = drawn.at(line.back()).centre - start;
      for (const Point point : line) {
        const ui::print::Vector offset = drawn.at(point).centre - start;
        worst = std::max(worst, std::abs(offset.x * along.y - offset.y * along.x) / along.length());
      }
    }
    CHECK(worst < 0.01 * ui::print::piece_size);
  }
}

TEST_CASE("print: squares are square, pits round and triangles equilateral") {
  for (const std::string_view name : {"tablut", "senet", "linotte", "sadurangam", "awale"}) {
    CAPTURE(name);
    const ui::print::Vector size = Drawn(name).at(0).size;
    CHECK(size.x > ui::print::piece_size);
    CHECK(size.x == doctest::Approx(size.y));
  }
  const ui::print::Vector triangle = Drawn("bizingo").at(0).size;
  CHECK(triangle.y / triangle.x == doctest::Approx(std::numbers::sqrt3 / 2));
}

TEST_CASE("print: what the screen squeezes is regular on paper") {
  CHECK(Drawn("lam-turki").equally_far("a4 e4", "c5 b1"));
  CHECK(Drawn("mu-torere").equally_far("b2 a2", "b2 c3"));
  CHECK(Drawn("neuf-routes").equally_far("a3 m3", "a3 g9"));
  CHECK(Drawn("tonkin").equally_far("a1 m1", "a1 a13"));
  CHECK(Drawn("nyout").equally_far("25 3", "25 20"));
  CHECK(Drawn("toc").equally_far("1 2", "8 9"));
}

TEST_CASE("print: Surakarta's loops are arcs about the corners") {
  const Drawn drawn("surakarta");
  const ui::print::Vector corner = drawn.at(0).centre;
  std::vector<double> radii;
  for (const ui::print::Trace& trace : drawn.diagram.traces) {
    if (trace.radius > 0 && (trace.centre - corner).length() < 0.01) radii.push_back(trace.radius);
  }
  REQUIRE(radii.size() == 2);
  CHECK(radii[0] == doctest::Approx(drawn.distance("a1 b1")));
  CHECK(radii[1] == doctest::Approx(drawn.distance("a1 c1")));
}

TEST_CASE("print: the name of a base stays beside it, though the track is as near") {
  const Drawn drawn("toc");
  const ui::print::Station& base = drawn.at(drawn.game->board().point("base1"));
  const auto name =
      std::ranges::find(drawn.diagram.inscriptions, "south", &ui::print::Inscription::text);
  REQUIRE(name != drawn.diagram.inscriptions.end());
  CHECK((name->centre - base.centre).length() < (base.size.y + ui::print::piece_size) / 2);
}

TEST_CASE("print: a crowded board takes a second sheet, unless the paper is large") {
  const auto sheets = [](const char* game, const char* paper) {
    const ui::print::Spread spread =
        ui::print::at_playable_size(Drawn(game).diagram, ui::print::Paper::named(paper));
    CHECK(spread.piece_diameter() >= ui::print::smallest_piece);
    return spread.columns * spread.rows;
  };
  CHECK(sheets("tablut", "a4") == 1);
  CHECK(sheets("toc", "a4") == 2);
  CHECK(sheets("toc", "a3") == 1);
}

}  // namespace
}  // namespace jeux::print
