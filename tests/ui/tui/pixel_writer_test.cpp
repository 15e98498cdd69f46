// What is sent in sixel, read back as a terminal would.

#include "src/ui/tui/pixel_writer.hpp"

#include <doctest/doctest.h>

#include <bit>
#include <cctype>
#include <map>
#include <utility>

#include "src/ui/render/board_view.hpp"
#include "src/ui/tui/image_encoding.hpp"
#include "tests/support/trial.hpp"

namespace jeux::ui::tui {
namespace {

constexpr Cell test_cell_pixels{10, 20};

class SixelScreen {
 public:
  explicit SixelScreen(Cell cells)
      : image({cells.x * test_cell_pixels.x, cells.y * test_cell_pixels.y}) {}

  /// Each image must follow a move of the cursor. Gives the number of pixels that were set.
  int read(std::string_view bytes) {
    constexpr std::string_view heading = "H\x1bP0;1;0q\"1;1;";
    int count = 0;
    for (rest_ = bytes; !rest_.empty();) {
      skip("\x1b[");
      const int row = number(";");
      const int column = number(heading);
      number(";");
      number();
      count += read_rows({(column - 1) * test_cell_pixels.x, (row - 1) * test_cell_pixels.y});
      skip("\x1b\\");
    }
    return count;
  }

  render::Image image;

 private:
  void skip(std::string_view text) {
    if (!rest_.starts_with(text)) FAIL("unexpected ", rest_.substr(0, 20));
    rest_.remove_prefix(text.size());
  }

  int number(std::string_view end = "") {
    int value = 0;
    while (std::isdigit(rest_.front()) != 0) value = 10 * value + take() - '0';
    skip(end);
    return value;
  }

  char take() { return std::exchange(rest_, rest_.substr(1)).front(); }

  void read_colour() {
    const int pen = number();
    if (rest_.starts_with(';')) {
      skip(";2;");
      const int red = number(";");
      const int green = number(";");
      const int blue = number();
      palette_[pen] = render::pixel_of(
          render::rgb(red * 255 / 100 * 65536 + green * 255 / 100 * 256 + blue * 255 / 100));
    }
    colour_ = palette_.at(pen);
  }

  int read_rows(Cell corner) {
    int count = 0;
    palette_.clear();
    for (Cell at = corner; rest_.front() != '\x1b';) {
      const char command = take();
      if (command == '#') read_colour();
      if (command == '$' || command == '-') at = {corner.x, at.y + (command == '-' ? 6 : 0)};
      if (command != '!' && command < '?') continue;
      const int end = at.x + (command == '!' ? number() : 1);
      const unsigned bits = (command == '!' ? take() : command) - '?';
      for (; at.x < end; ++at.x) {
        for (const Point y : Points(Bits32{bits})) image.row(at.y + y)[at.x] = colour_;
        count += std::popcount(bits);
      }
    }
    return count;
  }

  std::string_view rest_;
  std::map<int, render::Pixel> palette_;
  render::Pixel colour_ = 0;
};

/// The share of its pixels that a person could tell from those of the picture.
double share_amiss(const render::Image& screen, const render::Image& picture) {
  int amiss = 0;
  for (int y = 0; y < picture.size.y; ++y) {
    for (int x = 0; x < picture.size.x; ++x) {
      const auto off = [&](unsigned shift) {
        const auto level = [&](const render::Image& image) {
          return static_cast<int>(image.row(y)[x] >> shift & 255U);
        };
        return std::abs(level(screen) - level(picture)) > 12;
      };
      amiss += off(0) || off(8) || off(16) ? 1 : 0;
    }
  }
  return amiss / static_cast<double>(picture.pixels.size());
}

}  // namespace

TEST_CASE("pixels: after a sowing and a step of the cursor, sixels add up to the picture") {
  if (!lack_of_picture_libraries().empty()) return;
  constexpr Cell window{70, 14};
  testing::Trial trial("ayo");
  const render::BoardView view(trial.game(), {.cell_pixels = test_cell_pixels}, {70, 12});
  PixelWriter writer(*Terminfo::find("xterm"));
  writer.clear(window, test_cell_pixels, false);
  SixelScreen screen(window);
  render::Image picture;
  const auto show = [&](const render::Marks& marks) {
    const render::Canvas canvas = view.draw(trial.position().scene(no_seat), marks);
    picture = render::InlayPixels(canvas.inlays().front(), test_cell_pixels).whole();
    CHECK(writer.withdraw(canvas).empty());
    return screen.read(writer.update(canvas));
  };
  const int all = show({});
  CHECK(all == std::ssize(picture.pixels));
  CHECK(share_amiss(screen.image, picture) < 0.002);
  CHECK(show({}) == 0);
  show({.cursor = 0});
  CHECK(share_amiss(screen.image, picture) > 0.002);
  trial.play("A");
  CHECK(show({}) < all / 4);
  CHECK(share_amiss(screen.image, picture) < 0.002);
}

TEST_CASE("pixels: kitty is sent again only the tiles that a word has covered") {
  if (!lack_of_picture_libraries().empty()) return;
  const testing::Trial trial("tablut");
  const render::BoardView view(trial.game(), {.cell_pixels = test_cell_pixels}, {60, 28});
  PixelWriter writer(*Terminfo::find("xterm"));
  writer.clear({60, 30}, test_cell_pixels, true);
  render::Canvas canvas = view.draw(trial.position().scene(no_seat));
  const std::size_t whole = writer.update(canvas).size();
  canvas.write({3, 3}, "word", render::Ink::Text);
  CHECK(writer.withdraw(canvas).starts_with(kitty_deletion(1)));
  const std::size_t part = writer.update(canvas).size();
  CHECK((part > 0 && part < whole / 5));
  CHECK(writer.withdraw(render::Canvas({60, 30})) == PixelWriter::deletion);
  CHECK(writer.update(view.draw(trial.position().scene(no_seat))).size() == whole);
}

}  // namespace jeux::ui::tui
