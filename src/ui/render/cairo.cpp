#include "src/ui/render/cairo.hpp"

#ifdef JEUX_CAIRO

#include <cairo-pdf.h>
#include <cairo.h>

#include <cmath>
#include <memory>

#include "base/error.hpp"
#include "base/shared_library.hpp"
#include "base/translation.hpp"

// A function of cairo, by its name without the prefix.
#define CAIRO(name) cairo_function([] { return JEUX_FUNCTION(cairo_library(), cairo_##name); })

#ifdef __SANITIZE_ADDRESS__
// Fontconfig keeps its cache by offsets, which the leak checker cannot follow.
extern "C" const char* __lsan_default_suppressions() {  // NOLINT
  return "leak:libfontconfig\n";
}
extern "C" const char* __lsan_default_options() {  // NOLINT
  return "print_suppressions=0";
}
#endif

namespace jeux::ui::render {
namespace {

const SharedLibrary& cairo_library() {
  static const SharedLibrary library("libcairo.so.2");
  return library;
}

/// Each use has a `Lookup` of its own type, and so looks its function up once.
template <class Lookup>
auto* cairo_function(Lookup lookup) {
  static auto* const function = lookup();
  return function;
}

/// A surface, and what paints on it.
class CairoPainter {
 public:
  explicit CairoPainter(cairo_surface_t* surface)
      : surface_(surface, CAIRO(surface_destroy)),
        context_(CAIRO(create)(surface), CAIRO(destroy)) {
    check(CAIRO(status)(context()));
    CAIRO(set_line_cap)(context(), CAIRO_LINE_CAP_ROUND);
    CAIRO(set_line_join)(context(), CAIRO_LINE_JOIN_ROUND);
    // Hinting would move letters by the scale, and a part painted again must match the whole.
    cairo_font_options_t* options = CAIRO(font_options_create)();
    CAIRO(font_options_set_hint_metrics)(options, CAIRO_HINT_METRICS_OFF);
    CAIRO(font_options_set_antialias)(options, CAIRO_ANTIALIAS_GRAY);
    CAIRO(set_font_options)(context(), options);
    CAIRO(font_options_destroy)(options);
  }

  cairo_surface_t* surface() const { return surface_.get(); }
  cairo_t* context() const { return context_.get(); }

  static void check(cairo_status_t status) {
    if (status == CAIRO_STATUS_SUCCESS) return;
    throw Error(tr("cannot paint the picture: {}", CAIRO(status_to_string)(status)));
  }

  /// Stretches the view over a size in the surface's own units.
  void paint(const Drawing& drawing, Box view, Vec size) const {
    CAIRO(identity_matrix)(context());
    CAIRO(scale)(context(), size.x / view.size().x, size.y / view.size().y);
    CAIRO(translate)(context(), -view.low.x, -view.low.y);
    Box clip;
    CAIRO(clip_extents)(context(), &clip.low.x, &clip.low.y, &clip.high.x, &clip.high.y);
    for (const Shape& shape : drawing.shapes) {
      if (shape.bounds().overlaps(clip)) paint(shape);
    }
    check(CAIRO(status)(context()));
    CAIRO(surface_flush)(surface());
  }

 private:
  void paint(const Shape& shape) const {
    use(shape.fill);
    if (shape.glow) use(*shape.glow, shape.fill);
    std::visit([this](const auto& form) { trace(form); }, shape.outline);
    if (shape.glow || shape.fill.alpha > 0) CAIRO(fill_preserve)(context());
    if (shape.stroke.alpha > 0) {
      use(shape.stroke);
      CAIRO(set_line_width)(context(), shape.width);
      CAIRO(stroke)(context());
    }
    CAIRO(new_path)(context());
  }

  void use(Rgba colour) const {
    CAIRO(set_source_rgba)
    (context(), colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
     colour.alpha / 255.0);
  }

  void use(const Glow& glow, Rgba outer) const {
    const auto [x, y] = glow.centre;
    cairo_pattern_t* pattern = CAIRO(pattern_create_radial)(x, y, 0, x, y, glow.radius);
    for (const auto& [offset, colour] : {std::pair(0, glow.colour), std::pair(1, outer)}) {
      CAIRO(pattern_add_color_stop_rgba)
      (pattern, offset, colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0,
       colour.alpha / 255.0);
    }
    CAIRO(set_source)(context(), pattern);
    CAIRO(pattern_destroy)(pattern);
  }

  void trace(const Ellipse& ellipse) const {
    // A scale of nothing would put the context in error for good.
    if (ellipse.radii.x <= 0 || ellipse.radii.y <= 0) return;
    CAIRO(save)(context());
    CAIRO(translate)(context(), ellipse.centre.x, ellipse.centre.y);
    CAIRO(scale)(context(), ellipse.radii.x, ellipse.radii.y);
    CAIRO(arc)(context(), 0, 0, 1, 0, 2 * std::numbers::pi);
    CAIRO(restore)(context());
  }

  void trace(const Path& path) const {
    for (const Vec point : path.points) CAIRO(line_to)(context(), point.x, point.y);
    if (path.closed) CAIRO(close_path)(context());
  }

  /// Shown as text rather than traced, so that a PDF can be searched.
  void trace(const Label& label) const {
    CAIRO(select_font_face)
    (context(), "sans-serif", CAIRO_FONT_SLANT_NORMAL,
     label.bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
    CAIRO(set_font_size)(context(), label.size);
    cairo_text_extents_t extents{};
    CAIRO(text_extents)(context(), label.text.c_str(), &extents);
    const double before = extents.x_advance * static_cast<int>(label.anchor) / 2;
    CAIRO(move_to)(context(), label.at.x - before, label.baseline());
    CAIRO(show_text)(context(), label.text.c_str());
  }

  std::unique_ptr<cairo_surface_t, void (*)(cairo_surface_t*)> surface_;
  std::unique_ptr<cairo_t, void (*)(cairo_t*)> context_;
};

cairo_status_t append_bytes(void* bytes, const unsigned char* more, unsigned length) {
  static_cast<std::string*>(bytes)->append(more, more + length);
  return CAIRO_STATUS_SUCCESS;
}

}  // namespace

std::string lack_of_cairo() {
  try {
    cairo_library();
    return {};
  } catch (const Error& error) {
    return error.what();
  }
}

void rasterise(const Drawing& drawing, Box view, Image& image, Rect part) {
  const auto [width, height] = image.size;
  const CairoPainter painter(
      CAIRO(image_surface_create_for_data)(reinterpret_cast<unsigned char*>(image.row(0)),
                                           CAIRO_FORMAT_ARGB32, width, height, 4 * width));
  CAIRO(rectangle)(painter.context(), part.x, part.y, part.width, part.height);
  CAIRO(clip)(painter.context());
  painter.paint(drawing, view, {1.0 * width, 1.0 * height});
}

std::string to_png(const Drawing& drawing, int width) {
  const Vec size = drawing.frame.size();
  const auto height = static_cast<int>(std::ceil(width * size.y / size.x));
  const CairoPainter painter(CAIRO(image_surface_create)(CAIRO_FORMAT_ARGB32, width, height));
  painter.paint(drawing, drawing.frame, {1.0 * width, 1.0 * height});
  std::string bytes;
  CairoPainter::check(CAIRO(surface_write_to_png_stream)(painter.surface(), append_bytes, &bytes));
  return bytes;
}

std::string to_pdf(std::span<const Drawing> pages, const std::string& title) {
  constexpr double points_in_a_millimetre = 72 / 25.4;
  std::string bytes;
  const CairoPainter painter(CAIRO(pdf_surface_create_for_stream)(append_bytes, &bytes, 1, 1));
  CAIRO(pdf_surface_set_metadata)(painter.surface(), CAIRO_PDF_METADATA_TITLE, title.c_str());
  for (const Drawing& page : pages) {
    const Vec size = page.frame.size() * points_in_a_millimetre;
    CAIRO(pdf_surface_set_size)(painter.surface(), size.x, size.y);
    painter.paint(page, page.frame, size);
    CAIRO(show_page)(painter.context());
  }
  CAIRO(surface_finish)(painter.surface());
  CairoPainter::check(CAIRO(surface_status)(painter.surface()));
  return bytes;
}

}  // namespace jeux::ui::render

#endif
