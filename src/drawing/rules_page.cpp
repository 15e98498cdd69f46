#include "src/drawing/rules_page.hpp"

#include "games/catalogue.hpp"
#include "games/core/position.hpp"
#include "games/core/text.hpp"
#include "src/drawing/board_drawing.hpp"
#include "src/drawing/wrapping.hpp"

namespace jeux {
namespace {

/// "○ White: soldier", for each kind of piece at the start and for each seat that has none yet.
std::string legend(const Game& game, const Scene& scene, bool ascii) {
  Words items;
  for (Seat seat = 0; seat < game.seat_count(); ++seat) {
    Words kinds;
    for (const auto& pile : scene.points) {
      for (const Piece& piece : pile) {
        if (piece.figure == Figure::Seed) return {};
        if (piece.colour != game.seats()[seat].colour) continue;
        const std::string kind = to_utf8(glyph_of(piece, ascii).character) + " " + tr(piece.name);
        if (std::ranges::find(kinds, kind) == kinds.end()) kinds.push_back(kind);
      }
    }
    if (kinds.empty())
      kinds.push_back(to_utf8(glyph_of({game.seats()[seat].colour}, ascii).character));
    items.push_back(tr("{}: {}.", game.seat_name(seat), join(kinds, ", ")));
  }
  return join(items, " ");
}

}  // namespace

Words rules_page(const Game& game, int width, bool ascii) {
  const Entry& entry = game.entry();
  Words lines;
  const auto paragraph = [&](const std::string& text) {
    for (std::string& line : wrap(ascii ? to_ascii(text) : text, width))
      lines.push_back(std::move(line));
    if (!text.empty()) lines.emplace_back();
  };
  const auto heading = [&](const std::string& text) {
    lines.push_back(ascii ? to_ascii(text) : text);
    lines.emplace_back(width_of(lines.back()), '-');
  };
  heading(fmt::format("{} ({}, {})", tr(entry.name), tr(entry.origin),
                      tr(category_name(entry.category))));
  paragraph(tr(entry.aim));
  const Scene start = game.start()->scene(no_seat);
  for (std::string& line : draw_board(game.layout(), start, ascii).lines())
    lines.push_back(std::move(line));
  lines.emplace_back();
  paragraph(legend(game, start, ascii));
  heading(tr("Rules"));
  for (const char* rule : entry.rules) paragraph(tr(rule));
  heading(tr("Notation"));
  paragraph(tr(entry.notation));
  if (!entry.variants.empty()) heading(tr("Variants"));
  if (entry.imbalance != nullptr && !entry.fairer_variant.empty()) {
    paragraph(tr("{} The variant '{}' is fairer.", tr(entry.imbalance), entry.fairer_variant));
  }
  for (const Variant& variant : entry.variants) {
    paragraph(game.selection().has(variant.id)
                  ? tr("{} (in play): {}", variant.id, tr(variant.summary))
                  : tr("{}: {}", variant.id, tr(variant.summary)));
  }
  if (entry.readings != nullptr) {
    heading(tr("About these rules"));
    paragraph(tr(entry.readings));
  }
  lines.pop_back();
  return lines;
}

}  // namespace jeux
