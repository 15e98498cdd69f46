#include "src/ui/tui/image_encoding.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/ui/render/cairo.hpp"

#ifdef JEUX_CHAFA
#include <chafa.h>
#include <zlib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <utility>
#include <vector>

#include "base/shared_library.hpp"
#endif

namespace jeux::ui::tui {

std::string kitty_deletion(int id) {
  return fmt::format("\x1b_Ga=d,d=I,i={},q=2\x1b\\", id);
}

#ifdef JEUX_CHAFA
namespace {

const SharedLibrary& chafa() {
  static const SharedLibrary library("libchafa.so.0");
  return library;
}

const SharedLibrary& zlib() {
  static const SharedLibrary library("libz.so.1");
  return library;
}

#define CHAFA(function) JEUX_FUNCTION(chafa(), function)

template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

std::string base64_of(const std::string& bytes) {
  const Owned<void> encoded(
      CHAFA(g_base64_encode)(reinterpret_cast<const guchar*>(bytes.data()), bytes.size()),
      CHAFA(g_free));
  return static_cast<const char*>(encoded.get());
}

std::string deflated(const std::vector<std::uint8_t>& bytes) {
  uLongf size = JEUX_FUNCTION(zlib(), compressBound)(bytes.size());
  std::string packed(size, '\0');
  // A higher level saves little on a board, and takes several times as long.
  constexpr int level = 2;
  JEUX_FUNCTION(zlib(), compress2)
  (reinterpret_cast<Bytef*>(packed.data()), &size, bytes.data(), bytes.size(), level);
  packed.resize(size);
  return packed;
}

/// Red, green, blue and alpha.
std::vector<std::uint8_t> channels_of(const render::Image& image) {
  std::vector<std::uint8_t> bytes(4 * image.pixels.size());
  std::uint8_t* next = bytes.data();
  for (const render::Pixel pixel : image.pixels) {
    *next++ = pixel >> 16U;
    *next++ = pixel >> 8U;
    *next++ = pixel;
    *next++ = pixel >> 24U;
  }
  return bytes;
}

// chafa takes 15 ms or more to find a palette, however small the change to a board. So it is given
// each colour as the one of that number in its fixed table, a cube of 6 by 6 by 6, and the
// terminal is told what the numbers really stand for.
constexpr std::size_t cube_colours = 216;
using Channels = std::array<std::uint8_t, 4>;

std::vector<Channels> in_cube_colours(const std::vector<std::uint8_t>& numbers) {
  constexpr std::array<std::uint8_t, 6> levels{0, 95, 135, 175, 215, 255};
  std::array<Channels, 256> cube{};
  for (std::size_t number = 0; number < cube_colours; ++number)
    cube[number] = {levels[number / 36], levels[number / 6 % 6], levels[number % 6], 255};
  std::vector<Channels> pixels(numbers.size());
  std::ranges::transform(numbers, pixels.begin(),
                         [&](std::uint8_t number) { return cube[number]; });
  return pixels;
}

std::string sixel_palette(const std::vector<render::Rgba>& palette) {
  const auto percent = [](int level) { return (100 * level + 127) / 255; };
  std::string text;
  for (std::size_t number = 0; number < palette.size(); ++number) {
    const render::Rgba colour = palette[number];
    text += fmt::format("#{};2;{};{};{}", number, percent(colour.red), percent(colour.green),
                        percent(colour.blue));
  }
  return text;
}

/// Without chafa's own heading and palette.
std::string sixel_rows(std::vector<Channels> pixels, Cell size) {
  // A sixel is six pixels high, and chafa would squeeze an image to a whole number of them.
  const int height = (size.y + 5) / 6 * 6;
  pixels.resize(static_cast<std::size_t>(size.x) * height);
  CHAFA(chafa_set_n_threads)(1);
  const Owned<ChafaCanvasConfig> config(CHAFA(chafa_canvas_config_new)(),
                                        CHAFA(chafa_canvas_config_unref));
  // It would sort its usual characters for each image.
  const Owned<ChafaSymbolMap> none(CHAFA(chafa_symbol_map_new)(), CHAFA(chafa_symbol_map_unref));
  CHAFA(chafa_canvas_config_set_symbol_map)(config.get(), none.get());
  CHAFA(chafa_canvas_config_set_pixel_mode)(config.get(), CHAFA_PIXEL_MODE_SIXELS);
  CHAFA(chafa_canvas_config_set_canvas_mode)(config.get(), CHAFA_CANVAS_MODE_INDEXED_240);
  CHAFA(chafa_canvas_config_set_geometry)(config.get(), 1, 1);
  CHAFA(chafa_canvas_config_set_cell_geometry)(config.get(), size.x, height);
  CHAFA(chafa_canvas_config_set_dither_mode)(config.get(), CHAFA_DITHER_MODE_NONE);
  const Owned<ChafaCanvas> canvas(CHAFA(chafa_canvas_new)(config.get()), CHAFA(chafa_canvas_unref));
  CHAFA(chafa_canvas_draw_all_pixels)
  (canvas.get(), CHAFA_PIXEL_RGBA8_UNASSOCIATED, pixels.front().data(), size.x, height, 4 * size.x);
  GString* printed = CHAFA(chafa_canvas_print)(canvas.get(), nullptr);
  const std::string_view whole(printed->str, printed->len);
  const std::size_t start = whole.find_first_not_of("0123456789", whole.rfind(';') + 1);
  std::string rows(whole.substr(start, whole.rfind('\x1b') - start));
  CHAFA(g_string_free)(printed, TRUE);
  // A last line feed would move the screen.
  if (rows.ends_with('-')) rows.pop_back();
  return rows;
}

}  // namespace

std::string lack_of_picture_libraries() {
  try {
    chafa();
    zlib();
  } catch (const Error& error) {
    return error.what();
  }
  return render::lack_of_cairo();
}

std::string to_sixel(const render::Image& image) {
  // A colour costs 30 bytes or more, so the few pixels under a cursor have few; and each takes
  // time.
  const std::size_t opaque = image.pixels.size() - std::ranges::count(image.pixels, 0U);
  const render::IndexedImage indexed =
      render::quantised(image, std::clamp<std::size_t>(opaque / 28, 24, 128));
  return fmt::format("\x1bP0;1;0q\"1;1;{};{}{}{}\x1b\\", image.size.x, image.size.y,
                     sixel_palette(indexed.palette),
                     sixel_rows(in_cube_colours(indexed.numbers), image.size));
}

// chafa's own form of this protocol has no compression, which makes a board twenty times as long.
std::string to_kitty(const render::Image& image, int id, int depth) {
  const std::string encoded = base64_of(deflated(channels_of(image)));
  std::string_view rest = encoded;
  std::string keys =
      fmt::format("a=T,o=z,s={},v={},i={},z={},C=1,", image.size.x, image.size.y, id, depth);
  std::string bytes;
  while (!rest.empty()) {
    const std::string_view chunk = rest.substr(0, 4096);
    rest.remove_prefix(chunk.size());
    bytes +=
        fmt::format("\x1b_G{}q=2,m={:d};{}\x1b\\", std::exchange(keys, {}), !rest.empty(), chunk);
  }
  return bytes;
}

std::string to_clipboard(const std::string& text) try {
  return "\x1b]52;c;" + base64_of(text) + "\a";
} catch (const Error&) {
  return {};
}

#else

std::string to_clipboard(const std::string& /*text*/) {
  return {};
}

std::string lack_of_picture_libraries() {
  const std::string lack = render::lack_of_cairo();
  const std::string own = tr("this jeux was built without libchafa");
  return lack.empty() ? own : lack + "; " + own;
}

std::string to_sixel(const render::Image& /*image*/) {
  throw Error(lack_of_picture_libraries());
}

std::string to_kitty(const render::Image& /*image*/, int /*id*/, int /*depth*/) {
  throw Error(lack_of_picture_libraries());
}

#endif

}  // namespace jeux::ui::tui
