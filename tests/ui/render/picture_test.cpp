#include "src/ui/render/picture.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/ui/render/cairo.hpp"
#include "src/ui/render/doorways.hpp"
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
  for (const Marks& marks : {Marks{}, Marks{.legal = {0}}, Marks{.taken = {0}},
                             Marks{.picked = {0}}, Marks{.last_move = {{0}}}}) {
    signs.push_back(outlines_in(picture_of(trial, marks), Layer::Mark));
  }
  CHECK(all_differ(signs));
}

TEST_CASE("picture: a mark that moves, or a seed that drops, changes little of it") {
  const Trial tablut("tablut");
  const std::vector<Box> step =
      differences(picture_of(tablut, {.legal = {0}}), picture_of(tablut, {.legal = {2}}));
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

TEST_CASE("picture: the cards of a rank differ by the shape of their suits") {
  const Words hand{"7", "7", "7", "7", "JK"};
  std::vector<std::vector<Outline>> faces;
  for (std::size_t index = 0; index < hand.size(); ++index) {
    const Drawing card = picture_of_card(Card::in_hand(hand, index), themes().front());
    faces.push_back(outlines_in(card, Layer::Emblem));
  }
  CHECK(all_differ(faces));
}

TEST_CASE("picture: a track over squares has doorways where it goes, and walls elsewhere") {
  const auto game = make_game("senet");
  const auto doorways = [&](const char* square) {
    std::string sides;
    for (int side = 0; side < 4; ++side)
      sides += is_doorway(game->plan(), game->board().point(square), side) ? "NESW"[side] : '-';
    return sides;
  };
  CHECK(doorways("1") == "-E--");
  CHECK(doorways("10") == "--SW");
  CHECK(doorways("15") == "-E-W");
  CHECK(doorways("30") == "--SW");
}

TEST_CASE("themes: on every look, labels, lines, marks and both sides stand out") {
  std::vector<Look> looks;
  std::set<std::uint32_t> colours;
  for (const Entry& entry : catalogue())
    colours.insert(looks.emplace_back(make_game(entry.id)->plan().look).colour);
  CHECK(colours.size() == catalogue().size());
  for (const Theme& theme : themes()) {
    CHECK(contrast(theme.livery(Colour::White).body, theme.livery(Colour::Black).body) > 12);
    for (const Livery& livery : theme.liveries) CHECK(contrast(livery.emblem, livery.body) > 4.5);
    for (const Look look : looks) {
      INFO(theme.id, " ", look.colour);
      const Scheme scheme(theme, look);
      const Surface& surface = scheme.surface;
      CHECK(contrast(surface.label, surface.ground) > (theme.flat ? 7 : 4.5));
      CHECK(contrast(surface.line, surface.ground) > 2.3);
      CHECK(contrast(scheme.marks.cursor, surface.ground) > 2.5);
      CHECK(contrast(theme.livery(Colour::Black).body, surface.ground) > 2);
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

TEST_CASE("cairo: only the part that is asked for is painted") {
  Drawing drawing{{{}, {4, 1}}};
  drawing.fill(Layer::Ground, rounded({{0, 0}, {2, 1}}), rgb(0x102030));
  drawing.fill(Layer::Ground, rounded({{2, 0}, {4, 1}}), Rgba{255, 0, 0, 128});
  Image image({4, 1}, pixel_of(rgb(0)));
  const Rect part{1, 0, 2, 1};
  if (!lack_of_cairo().empty()) {
    CHECK_THROWS_WITH(rasterise(drawing, drawing.frame, image, part), lack_of_cairo().c_str());
    return;
  }
  rasterise(drawing, drawing.frame, image, part);
  CHECK(image.pixels == std::vector<Pixel>{0xff000000, 0xff102030, 0xff800000, 0xff000000});
}

}  // namespace
}  // namespace jeux::ui::render
