#include "src/ui/render/board_view.hpp"

#include <doctest/doctest.h>

#include <set>

#include "games/api/position.hpp"
#include "games/catalogue.hpp"
#include "src/ui/render/glyphs.hpp"
#include "src/ui/render/props.hpp"
#include "src/ui/render/terminal_colours.hpp"

namespace jeux::ui::render {
namespace {

Style coloured(Graphics graphics) {
  return {.graphics = graphics, .colours = ColourDepth::Direct, .cell_pixels = {10, 20}};
}

std::vector<Glyph> glyphs_in(const Canvas& canvas, Rect area) {
  std::vector<Glyph> glyphs;
  for (int y = area.y; y < area.y + area.height; ++y) {
    for (int x = area.x; x < area.x + area.width; ++x) glyphs.push_back(canvas.at({x, y}));
  }
  return glyphs;
}

std::string text_of(const Canvas& canvas) {
  return join(canvas.lines(), "\n");
}

Scene start_of(const Game& game) {
  return game.start()->scene(no_seat);
}

}  // namespace

TEST_CASE("boards: each fits its room in each mode, with a cell of its own for every point") {
  for (const Entry& entry : catalogue()) {
    const auto game = make_game(entry.id);
    for (const Graphics mode :
         {Graphics::Ascii, Graphics::Text, Graphics::Blocks, Graphics::Pixels}) {
      CAPTURE(entry.id);
      CAPTURE(name_of(mode));
      const BoardView view(*game, coloured(mode), {120, 50});
      CHECK(view.mode() == mode);
      CHECK((view.size().x <= 120 && view.size().y <= 50));
      std::set<std::pair<int, int>> centres;
      for (int point = 0; point < game->board().size(); ++point) {
        const Cell centre = view.area_of(point).centre();
        if (Rect{0, 0, view.size().x, view.size().y}.meets({centre.x, centre.y}))
          centres.insert({centre.x, centre.y});
      }
      CHECK(std::ssize(centres) == game->board().size());
    }
  }
}

TEST_CASE("boards: in ASCII at 80 by 24, every label and every piece is on its point") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const auto game = make_game(entry.id);
    const BoardView tall(*game, Style::plain(true), {56, 20});
    const BoardView wide(*game, Style::plain(true), {78, 12});
    const BoardView& view = wide.merit() > tall.merit() ? wide : tall;
    CHECK(view.merit() > 0);
    const Scene scene = start_of(*game);
    const Canvas canvas = view.draw(scene);
    CHECK(text_of(canvas) == to_ascii(text_of(canvas)));
    for (int point = 0; point < game->board().size(); ++point) {
      std::string shown;
      for (const Glyph& glyph : glyphs_in(canvas, view.area_of(point)))
        shown += to_utf8(glyph.character);
      const std::vector<Piece>& pile = scene.points[point];
      std::string wanted = to_ascii(game->plan().sites[point].label);
      if (!pile.empty())
        wanted = pile[0].figure == Figure::Seed ? std::to_string(pile[0].count)
                                                : lettered(to_utf8(shape_of(pile[0])));
      CHECK_MESSAGE(shown.find(wanted) != std::string::npos, wanted, " in ", shown);
    }
  }
}

TEST_CASE("boards: auto takes the finest mode that the terminal and the room allow") {
  const auto game = make_game("othello");
  Style style = coloured(Graphics::Auto);
  const auto mode_in = [&](Cell room) { return BoardView(*game, style, room).mode(); };
  CHECK(mode_in({56, 20}) == Graphics::Pixels);
  style.cell_pixels = {};
  CHECK(mode_in({56, 20}) == Graphics::Text);
  CHECK(mode_in({100, 40}) == Graphics::Blocks);
  style.repertoire = Repertoire::Narrow;
  CHECK(mode_in({100, 40}) == Graphics::Text);
  style = {.colours = ColourDepth::None};
  CHECK(mode_in({100, 40}) == Graphics::Text);
  style.repertoire = Repertoire::Ascii;
  CHECK(mode_in({100, 40}) == Graphics::Ascii);
}

TEST_CASE("boards: in blocks, a piece is round and grows with the room") {
  const auto game = make_game("othello");
  const Point white = game->board().points("d4").front();
  const Rgba body = scheme_in_cells(coloured(Graphics::Blocks)).livery(Colour::White).body;
  int smaller = 0;
  for (const Cell room : {Cell{70, 35}, Cell{120, 60}}) {
    const BoardView view(*game, coloured(Graphics::Blocks), room);
    const std::vector<Glyph> square = glyphs_in(view.draw(start_of(*game)), view.area_of(white));
    const auto filled = static_cast<int>(std::ranges::count(square, body, &Glyph::back));
    CHECK(filled > 2 * smaller);
    CHECK(square.back().back != body);
    smaller = filled;
  }
}

TEST_CASE("boards: without colour, each mark still has a shape of its own") {
  const auto game = make_game("tablut");
  const auto at = [&](const char* name) { return game->board().points(name); };
  const Marks marks{.cursor = at("e5")[0],
                    .picked = at("e3"),
                    .legal = at("a3 e2"),
                    .last_move = {at("b8 e8")},
                    .taken = at("b2"),
                    .ways = {{at("e3 d3 c3")}}};
  const std::string text =
      text_of(BoardView(*game, Style::plain(true), {56, 20}).draw(start_of(*game), marks));
  for (const char* shape : {"[K]", "(O)", " ? ", ">X<", "{ }", "{X}", " x ", " < "})
    CHECK_MESSAGE(text.find(shape) != std::string::npos, shape, " in\n", text);
}

TEST_CASE("boards: a piece in flight is turned round with the board") {
  const auto game = make_game("tablut");
  const Point corner = game->board().points("a1").front();
  const Marks marks{.flights = {{{Colour::Red}, game->plan().sites[corner].at}}};
  const BoardView view(*game, Style::plain(true), {56, 20}, true);
  CHECK(view.draw(start_of(*game), marks).at(view.area_of(corner).centre()).character == U'R');
}

TEST_CASE("boards: a word on Tock's does not touch a number") {
  const auto game = make_game("toc");
  const std::string text =
      text_of(BoardView(*game, Style::plain(true), {56, 20}).draw(start_of(*game)));
  for (const std::string& word : split(text)) {
    if (word.find("Home") != std::string::npos) CHECK(word == "Home");
  }
}

TEST_CASE("boards: a pit's name is in line with it, however low the room") {
  const auto game = make_game("awale");
  for (int rows = 10; rows < 16; ++rows) {
    const BoardView view(*game, Style::plain(true), {78, rows});
    const Rect pit = view.area_of(game->board().points("A").front());
    CHECK(view.draw(start_of(*game)).at({pit.centre().x, pit.last().y + 2}).character == U'A');
  }
}

TEST_CASE("boards: in ASCII, a track has walls, and each seat's turning its letter") {
  const auto game = make_game("sadurangam");
  const BoardView view(*game, Style::plain(true), {56, 20});
  const Canvas canvas = view.draw(start_of(*game));
  const auto above = [&](const char* square) {
    const Rect area = view.area_of(game->board().point(square));
    return canvas.lines()[area.y - 1].substr(area.centre().x, 2);
  };
  CHECK(above("b1") == "^o");
  CHECK(above("d4") == "vx");
  CHECK(above("c1") == "--");
  CHECK(above("e1") == "^ ");
}

TEST_CASE("boards: triangles leave no gap between them, at any size") {
  const auto game = make_game("bizingo");
  const Style style = coloured(Graphics::Text);
  const Rgba ground = scheme_in_cells(style, game->plan().look).surface.ground;
  for (const Cell room : {Cell{56, 20}, Cell{100, 30}, Cell{140, 40}}) {
    const BoardView view(*game, style, room);
    const Rect middle =
        view.area_of(game->board().point("g2")).joined(view.area_of(game->board().point("o7")));
    const std::vector<Glyph> glyphs = glyphs_in(view.draw(Scene(game->board().size())), middle);
    CHECK(std::ranges::count(glyphs, ground, &Glyph::back) == 0);
    CHECK(std::ranges::count(glyphs, ground, &Glyph::fore) == 0);
  }
}

TEST_CASE("boards: in blocks, a goat, a tiger, a hare and a king each have a face") {
  const auto game = make_game("bagh-chal");
  const BoardView view(*game, coloured(Graphics::Blocks), {80, 32});
  std::vector<std::vector<Glyph>> faces;
  for (const Figure figure :
       {Figure::Man, Figure::Goat, Figure::Tiger, Figure::Hare, Figure::King}) {
    Scene scene(game->board().size());
    scene.points[0] = {{Colour::White, figure}};
    const std::vector<Glyph> face = glyphs_in(view.draw(scene), view.area_of(0));
    CHECK(std::ranges::count(faces, face) == 0);
    faces.push_back(face);
  }
}

TEST_CASE("boards: at 80 by 24, both stores have their owner's name") {
  const auto game = make_game("awale");
  const std::string text =
      text_of(BoardView(*game, Style::plain(true), {78, 12}).draw(start_of(*game)));
  CHECK(text.find("North") != std::string::npos);
  CHECK(text.find("South") != std::string::npos);
}

TEST_CASE("glyphs: what a terminal lacks has a stand-in") {
  const Style console{.repertoire = Repertoire::Console, .colours = ColourDepth::Eight};
  for (const char32_t lacking : std::u32string_view(U"○♔♚∗△▽╱▐"))
    CHECK(stand_in(lacking, console) < 128);
  CHECK(stand_in(U'┼', console) == U'┼');
  CHECK(stand_in(U'╭', console) == U'┌');
  const Style narrow{.repertoire = Repertoire::Narrow, .colours = ColourDepth::Direct};
  CHECK(stand_in(U'●', narrow) == U'X');
  CHECK(stand_in(U'é', narrow) == U'e');
  CHECK(stand_in(U'⠑', narrow) == U'⠑');
  CHECK(stand_in(U'碁', narrow) == U'碁');
}

TEST_CASE("colours: however few there are, no piece has that of its board") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const Look look = make_game(entry.id)->plan().look;
    for (const Theme& theme : themes()) {
      for (const ColourDepth depth :
           {ColourDepth::Eight, ColourDepth::Sixteen, ColourDepth::Indexed}) {
        const Scheme scheme = scheme_in_cells({.theme = &theme, .colours = depth}, look);
        const auto number = [&](Rgba colour) {
          return nearest_number(colour, depth) % (depth == ColourDepth::Eight ? 8 : 256);
        };
        std::set<int> numbers{number(scheme.surface.ground)};
        for (const Colour side : {Colour::White, Colour::Black, Colour::Red, Colour::Blue})
          numbers.insert(number(scheme.livery(side).body));
        CHECK(numbers.size() == 5);
      }
    }
  }
}

TEST_CASE("colours: in cells, White stands out from the palest board") {
  const Scheme scheme = scheme_in_cells(
      {.theme = &find_theme("light"), .colours = ColourDepth::Direct}, {Look::Paper, 0xf0e8d0});
  CHECK(contrast(scheme.surface.ground, scheme.livery(Colour::White).body) > 1.5);
}

TEST_CASE("props: a die in blocks has as many pips as it should") {
  const Rgba pip = themes().front().livery(Colour::Black).body;
  for (int pips = 1; pips <= 6; ++pips) {
    const Canvas die = draw_die(pips, coloured(Graphics::Blocks), {9, 4});
    CHECK(std::ranges::count(glyphs_in(die, {0, 0, 9, 4}), pip, &Glyph::fore) == pips);
  }
}

TEST_CASE("boards: at 80 by 24, the name of the lowest point of a ring is below it") {
  const auto game = make_game("mu-torere");
  const BoardView view(*game, coloured(Graphics::Text), {52, 20});
  CHECK(view.size().y <= 20);
  const Words rows = view.draw(start_of(*game)).lines();
  const auto named = std::ranges::find_if(
      rows, [](const std::string& row) { return row.find("b1") != std::string::npos; });
  REQUIRE(named != rows.end());
  CHECK(named - rows.begin() > view.area_of(game->board().point("b1")).last().y);
}

TEST_CASE("boards: the marks of a full tray stay within its border") {
  const auto game = make_game("senet");
  const BoardView view(*game, coloured(Graphics::Text), {52, 20});
  const auto tray = static_cast<Point>(game->board().size() - 1);
  const Rect area = view.area_of(tray);
  for (int black = 4; black <= 6; ++black) {
    CAPTURE(black);
    Scene scene = start_of(*game);
    scene.points[tray] = {{.colour = Colour::White, .count = 7},
                          {.colour = Colour::Black, .count = black}};
    const Canvas canvas = view.draw(scene, {.cursor = tray});
    for (const int x : {area.x - 1, area.last().x + 1})
      CHECK(canvas.at({x, area.centre().y}).character == U'│');
  }
}

}  // namespace jeux::ui::render
