#include <algorithm>

#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "src/ui/render/picture_parts.hpp"

namespace jeux::ui::render {
namespace {

/// Roughly, in the widest font that may stand in, at a size of 1.
double width_in_ems(const std::string& text) {
  return 0.66 * static_cast<double>(to_ascii(text).size());
}

/// A large board is shown smaller, so its letters are drawn larger.
double caption_size(const Drawing& drawing) {
  return std::clamp(std::max(drawing.frame.size().x, drawing.frame.size().y) / 38, 0.27, 0.48);
}

/// On a plate, so that no line runs through the word.
void paint_tag(Drawing& drawing, const Subject& subject, const Site& site,
               const std::string& word) {
  const Livery& livery = subject.livery_of(site.owner);
  const double size = std::min(0.24, 0.8 * site.size.x / width_in_ems(word));
  const Vec at = site.at + Vec{0, site.label.empty() ? 0 : site.size.y / 2 - 0.2};
  const Box plate = Box::around(at, {size * width_in_ems(word) + 0.12, 0.26});
  drawing.stroke(Layer::Ornament, rounded(plate, 0.1), livery.rim, 0.015).fill = livery.body;
  drawing.fill(Layer::Ornament, Label{at, word, size, true}, livery.emblem);
  paint_sign_of(drawing, subject, site.owner, at - Vec{0, 0.32});
}

void paint_label(Drawing& drawing, const Subject& subject, const Site& site, bool occupied) {
  const bool square = site.form == Form::Square;
  if (square && !occupied && (site.role == Role::Start || site.role == Role::Home))
    paint_tag(drawing, subject, site, site.role == Role::Start ? tr("Start") : tr("Home"));
  if (site.label.empty()) return;
  const Rgba ink = set_off(subject.scheme.surface.label, subject.tint(site.role, site.owner), 4.5);
  const bool adorned = site.role == Role::Water || site.role == Role::Halt;
  if (square && (occupied || adorned)) {
    const Vec corner = site.box().low + Vec{0.12, 0.22};
    drawing.fill(Layer::Line, Label{corner, site.label, 0.22, false, Label::Anchor::Start}, ink);
  } else if (!occupied) {
    const double size = std::min(0.44, 0.84 * site.size.x / width_in_ems(site.label));
    drawing.fill(Layer::Line, Label{site.at, site.label, size}, ink);
  }
}

}  // namespace

std::string title_of(const Subject& subject, const Caption& caption) {
  std::string title = capitalized(tr(caption.text));
  if (caption.owner == no_seat) return title;
  const SeatInfo& own = subject.seats[caption.owner];
  if (own.team < 0 || caption.text != own.id) return title;
  for (const SeatInfo& other : subject.seats) {
    if (&other != &own && other.team == own.team) {
      title = tr("{} (with {})", title, capitalized(tr(other.id)));
    }
  }
  return title;
}

void paint_captions(Drawing& drawing, const Subject& subject) {
  for (const Caption& caption : subject.plan.captions) {
    const bool titles = caption.kind == Caption::Kind::Title;
    drawing.fill(Layer::Line,
                 Label{caption.at, titles ? title_of(subject, caption) : caption.text,
                       caption_size(drawing), titles},
                 subject.scheme.surface.label);
  }
}

void paint_labels(Drawing& drawing, const Subject& subject, const Scene& scene) {
  for (std::size_t point = 0; point < subject.plan.sites.size(); ++point) {
    paint_label(drawing, subject, subject.plan.sites[point], !scene.points[point].empty());
  }
}

}  // namespace jeux::ui::render
