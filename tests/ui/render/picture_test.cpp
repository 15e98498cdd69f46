#include "src/ui/render/picture.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/ui/render/cairo.hpp"
#include "src/ui/render/svg.hpp"
#include "tests/support/trial.hpp"

namespace jeux::ui::render {
namespace {

using testing::Trial;

Drawing picture_of(const Trial& trial, const Marks& marks = {}) {
  return draw_position(trial.game().plan(), trial.game().seats(), trial.position().scene(no_seat),
                       marks, themes().front());
}

std::ptrdiff_t shapes_in(const Drawing& drawing, Layer layer) {
  return std::ranges::count(drawing.shapes, layer, &Shape::layer);
}

/// What is left of some shapes to one who sees no colour.
std::vector<Outline> outlines_in(const Drawing& drawing, Layer layer) {
  std::vector<Outline> outlines;
  for (const Shape& shape : drawing.shapes) {
    if (shape.layer == layer) outlines.push_back(shape.outline);
  }
  return outlines;
}

template <class T>
bool all_differ(const std::vector<T>& things) {
  return std::ranges::all_of(things,
                             [&](const T& one) { return std::ranges::count(things, one) == 1; });
}

TEST_CASE("picture: every board lies within its frame, and shows its pieces") {
  for (const Entry& entry : catalogue()) {
    INFO(entry.id);
    const Trial trial(entry.id);
    const Drawing drawing = picture_of(trial);
    CHECK(std::ranges::all_of(drawing.shapes, [&](const Shape& shape) {
      const auto* label = std::get_if<Label>(&shape.outline);
      const Box box = label != nullptr ? Box{label->at, label->at} : shape.bounds();
      return drawing.frame.grown(0.01).holds(box.low) && drawing.frame.grown(0.01).holds(box.high);
    }));
  }
  CHECK(shapes_in(picture_of(Trial("tablut")), Layer::Piece) == 25);
  CHECK(shapes_in(picture_of(Trial("awale")), Layer::Piece) == 48);
  CHECK(shapes_in(picture_of(Trial("toc")), Layer::Piece) == 16);
}

TEST_CASE("picture: figures, sides and marks differ by shape, not by colour alone") {
  const Theme& theme = themes().front();
  std::vector<std::vector<Outline>> emblems;
  for (const Figure figure : {Figure::Man, Figure::Goat, Figure::Hunter, Figure::King,
                              Figure::Captain, Figure::General, Figure::Tiger, Figure::Hare}) {
    emblems.push_back(outlines_in(unit_piece({Colour::White, figure}, theme), Layer::Emblem));
  }
  for (const Colour colour : {Colour::Red, Colour::Blue}) {
    emblems.push_back(outlines_in(unit_piece({colour, Figure::Pawn}, theme), Layer::Emblem));
  }
  CHECK(all_differ(emblems));

  const Trial trial("moulin");
  std::vector<std::vector<Outline>> signs;
  for (const Marks& marks : {Marks{}, Marks{.cursor = 0}, Marks{.legal = {0}}, Marks{.taken = {0}},
                             Marks{.picked = {0}}, Marks{.last_move = {{0}}}}) {
    signs.push_back(outlines_in(picture_of(trial, marks), Layer::Mark));
  }
  CHECK(all_differ(signs));
}

TEST_CASE("picture: a step of the cursor, or a seed that drops, changes little of it") {
  const Trial tablut("tablut");
  const std::vector<Box> step =
      differences(picture_of(tablut, {.cursor = 0}), picture_of(tablut, {.cursor = 2}));
  double area = 0;
  for (const Box& box : step) area += box.size().x * box.size().y;
  CHECK((area > 0 && area < 2.5));
  CHECK(differences(picture_of(tablut), picture_of(tablut)).empty());

  const Trial awale("awale");
  Scene scene = awale.position().scene(no_seat);
  ++scene.points[0][0].count;
  const BoardPlan& plan = awale.game().plan();
  const std::vector<Box> drop = differences(
      picture_of(awale), draw_position(plan, awale.game().seats(), scene, {}, themes().front()));
  REQUIRE(!drop.empty());
  for (const Box& box : drop) CHECK(plan.sites[0].box().holds(box.centre()));
}

TEST_CASE("picture: a piece in flight follows its course, and a turning disc narrows") {
  const std::vector<Vec> course{{0, 0}, {3, 0}, {3, 1}};
  CHECK(along(course, 0.5) == Vec{2, 0});
  CHECK(along(course, 1) == Vec{3, 1});
  const Flight turning{{Colour::White, Figure::Disc}, {2, 2}, 0.5};
  const Drawing drawing = picture_of(Trial("moulin"), {.flights = {turning}});
  const auto disc = std::get<Ellipse>(outlines_in(drawing, Layer::Piece).at(0));
  CHECK(disc.centre == turning.at);
  CHECK(disc.radii.x == doctest::Approx(disc.radii.y / 2));
}

TEST_CASE("picture: a die shows its pips") {
  for (int pips = 1; pips <= 6; ++pips) {
    CHECK(shapes_in(picture_of_die(pips, themes().front()), Layer::Emblem) == pips);
  }
}

TEST_CASE("themes: on every look, labels, lines, marks and both sides stand out") {
  for (const Theme& theme : themes()) {
    CHECK(contrast(theme.livery(Colour::White).body, theme.livery(Colour::Black).body) > 12);
    for (const Livery& livery : theme.liveries) CHECK(contrast(livery.emblem, livery.body) > 4.5);
    for (std::size_t look = 0; look < theme.surfaces.size(); ++look) {
      INFO(theme.id, " ", look);
      const Surface& surface = theme.surfaces[look];
      CHECK(contrast(surface.label, surface.ground) > (theme.flat ? 7 : 4.5));
      CHECK(contrast(surface.line, surface.ground) > 2.3);
      CHECK(contrast(theme.marks_on(static_cast<Look>(look)).cursor, surface.ground) > 2.5);
    }
  }
  CHECK(find_theme("Colour blind").id == "colour-blind");
  CHECK_THROWS_AS(find_theme("pink"), UsageError);
}

TEST_CASE("svg: text stays text") {
  Drawing drawing{{{}, {10, 10}}};
  drawing.fill(Layer::Line, Label{{}, "<b> & co"}, rgb(0));
  const std::string svg = to_svg(drawing, "a<b");
  CHECK(svg.find(">&lt;b&gt; &amp; co</text>") != std::string::npos);
  CHECK(svg.find("<title>a&lt;b</title>") != std::string::npos);
}

TEST_CASE("cairo: pixels are red, green, blue and alpha, from the part that is asked for") {
  Drawing drawing{{{}, {4, 1}}};
  drawing.fill(Layer::Ground, rounded({{1, 0}, {2, 1}}), rgb(0x102030));
  drawing.fill(Layer::Ground, rounded({{2, 0}, {3, 1}}), Rgba{255, 0, 0, 128});
  const Box view{{1, 0}, {4, 1}};
  if (!lack_of_cairo().empty()) {
    CHECK_THROWS_WITH(rasterise(drawing, view, 3, 1), lack_of_cairo().c_str());
    return;
  }
  CHECK(rasterise(drawing, view, 3, 1).rgba ==
        std::vector<std::uint8_t>{16, 32, 48, 255, 255, 0, 0, 128, 0, 0, 0, 0});
}

}  // namespace
}  // namespace jeux::ui::render
