#include "src/ui/tui/image_encoding.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/translation.hpp"

#ifdef JEUX_CHAFA
#include <chafa.h>
#include <zlib.h>

#include <algorithm>
#include <memory>
#include <set>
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

std::string deflated(const std::vector<std::uint8_t>& bytes) {
  uLongf size = JEUX_FUNCTION(zlib(), compressBound)(bytes.size());
  std::string packed(size, '\0');
  // A higher level saves little on a board, and would delay the first screen.
  const int level = bytes.size() > 400'000 ? 2 : 6;
  JEUX_FUNCTION(zlib(), compress2)
  (reinterpret_cast<Bytef*>(packed.data()), &size, bytes.data(), bytes.size(), level);
  packed.resize(size);
  return packed;
}

/// chafa may define 255 colours, each as "#NUMBER;2;R;G;B", for an image that selects a dozen.
std::string without_unused_colours(std::string_view sixels) {
  std::vector<std::string_view> definitions;
  std::set<std::string_view> selected;
  std::size_t data = 0;
  for (std::size_t start = 0; start < sixels.size(); start = sixels.find('#', start + 1)) {
    const std::string_view command =
        sixels.substr(start, sixels.find_first_not_of("0123456789;", start + 1) - start);
    if (command.find(';') == std::string_view::npos) {
      selected.insert(command);
    } else {
      definitions.push_back(command);
      data = start + command.size();
    }
  }
  std::string kept;
  for (const std::string_view definition : definitions) {
    if (selected.contains(definition.substr(0, definition.find(';')))) kept += definition;
  }
  return kept.append(sixels.substr(data));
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
  // A sixel is six pixels high, and chafa would squeeze an image to a whole number of them.
  const int height = (image.height + 5) / 6 * 6;
  std::vector<std::uint8_t> pixels = image.rgba;
  pixels.resize(std::size_t{4} * image.width * height);
  CHAFA(chafa_set_n_threads)(1);
  const Owned<ChafaCanvasConfig> config(CHAFA(chafa_canvas_config_new)(),
                                        CHAFA(chafa_canvas_config_unref));
  CHAFA(chafa_canvas_config_set_pixel_mode)(config.get(), CHAFA_PIXEL_MODE_SIXELS);
  CHAFA(chafa_canvas_config_set_geometry)(config.get(), 1, 1);
  CHAFA(chafa_canvas_config_set_cell_geometry)(config.get(), image.width, height);
  CHAFA(chafa_canvas_config_set_dither_mode)(config.get(), CHAFA_DITHER_MODE_NONE);
  const Owned<ChafaCanvas> canvas(CHAFA(chafa_canvas_new)(config.get()), CHAFA(chafa_canvas_unref));
  CHAFA(chafa_canvas_draw_all_pixels)
  (canvas.get(), CHAFA_PIXEL_RGBA8_UNASSOCIATED, pixels.data(), image.width, height,
   4 * image.width);
  GString* printed = CHAFA(chafa_canvas_print)(canvas.get(), nullptr);
  const std::string_view whole(printed->str, printed->len);
  // The padding must not count as rows of the image, nor a last line feed move the screen.
  const std::size_t start = std::min(whole.find('#'), whole.size());
  std::string_view body = whole.substr(start, whole.rfind('\x1b') - start);
  if (body.ends_with('-')) body.remove_suffix(1);
  std::string sixel = fmt::format("\x1bP0;1;0q\"1;1;{};{}{}\x1b\\", image.width, image.height,
                                  without_unused_colours(body));
  CHAFA(g_string_free)(printed, TRUE);
  return sixel;
}

// chafa's own form of this protocol has no compression, which makes a board twenty times as long.
std::string to_kitty(const render::Image& image, int id, int depth) {
  const std::string packed = deflated(image.rgba);
  const Owned<void> base64(
      CHAFA(g_base64_encode)(reinterpret_cast<const guchar*>(packed.data()), packed.size()),
      CHAFA(g_free));
  std::string_view rest = static_cast<const char*>(base64.get());
  std::string keys =
      fmt::format("a=T,o=z,s={},v={},i={},z={},C=1,", image.width, image.height, id, depth);
  std::string bytes;
  while (!rest.empty()) {
    const std::string_view chunk = rest.substr(0, 4096);
    rest.remove_prefix(chunk.size());
    bytes +=
        fmt::format("\x1b_G{}q=2,m={:d};{}\x1b\\", std::exchange(keys, {}), !rest.empty(), chunk);
  }
  return bytes;
}

#else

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
