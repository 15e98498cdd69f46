#include <algorithm>

#include "base/translation.hpp"
#include "games/api/position.hpp"
#include "games/catalogue.hpp"
#include "games/notation/game_texts.hpp"
#include "src/ui/print/artwork.hpp"
#include "src/ui/print/column.hpp"
#include "src/ui/print/pages.hpp"

namespace jeux::ui::print {
namespace {

void add_heading(Column& column, const std::string& text, double size) {
  column.skip(0.5 * size);
  column.keep_together(5 * size);
  column.paragraph(text, {.size = 1.15 * size, .bold = true});
}

void add_start(Column& column, const Game& game, const Diagram& diagram, double width,
               double size) {
  const double scale = std::min(0.85 * width / diagram.size.x, 21 * size / diagram.size.y);
  column.skip(0.7 * size);
  const Vector corner = column.take(scale * diagram.size.y);
  column.svg().add(draw_diagram(diagram, game.start()->scene(no_seat)),
                   corner + Vector{(width - scale * diagram.size.x) / 2, 0}, scale);
}

void add_needs(Column& column, const Game& game, const Kit& kit, double size) {
  add_heading(column, tr("What you need"), size);
  for (const Supply& supply : kit.supplies) {
    const double icon = 1.3 * size;
    const Vector centre = column.take(0) + Vector{icon, icon} * 0.5;
    draw_piece(column.svg(), supply.face, centre, icon);
    if (supply.back) draw_piece(column.svg(), *supply.back, centre + Vector{icon, 0}, icon);
    column.paragraph(describe(game, supply), {size}, (supply.back ? 2.5 : 1.5) * icon);
  }
  for (const std::string& need : other_needs(kit)) column.paragraph(need, {size});
}

/// Those in play, which change the rules above; or else the one that evens out a lopsided game.
void add_variants(Column& column, const Game& game, double size) {
  const Selection& selection = game.selection();
  const std::string_view advised = selection.variants.empty() ? game.entry().fairer_variant : "";
  if (advised.empty() && selection.variants.empty()) return;
  add_heading(column, tr("Variants"), size);
  if (!advised.empty()) column.paragraph(imbalance_of(selection), {size});
  for (const Variant& variant : game.entry().variants) {
    if (selection.has(variant.id) || variant.id == advised) {
      column.paragraph(describe_variant(selection, variant), {size});
    }
  }
}

}  // namespace

Words rule_pages(const Game& game, const Diagram& diagram, const Kit& kit, Paper paper) {
  const Entry& entry = game.entry();
  const double width = paper.area().x;
  Words pages;
  // The largest type in which all fits on one sheet. On A4, from 13 points down to 9.
  for (int sizes_across = 42; sizes_across <= 60 && pages.size() != 1; sizes_across += 2) {
    const double size = width / sizes_across;
    Column column(paper);
    column.paragraph(tr(entry.aim), {.size = size, .bold = true});
    add_start(column, game, diagram, width, size);
    add_needs(column, game, kit, size);
    add_heading(column, tr("Rules"), size);
    for (const char* rule : entry.rules) column.paragraph(tr(rule), {size});
    add_variants(column, game, size);
    pages = column.pages(
        game, fmt::format("{} · {}", tr(entry.origin), tr(category_name(entry.category))));
  }
  return pages;
}

}  // namespace jeux::ui::print
