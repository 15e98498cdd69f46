#include <algorithm>

#include "base/translation.hpp"
#include "src/ui/print/column.hpp"
#include "src/ui/print/pages.hpp"
#include "src/ui/render/picture.hpp"

namespace jeux::ui::print {
namespace {

/// Room for the scissors.
constexpr double cutting_gap = 2;

void add_supply(Column& column, const Supply& supply, double width, double diameter,
                const render::Theme& theme) {
  // The two faces of a piece overlap a little, which makes a hinge to fold.
  const double to_back = 0.96 * diameter;
  const double pitch = diameter + (supply.back ? to_back : 0) + cutting_gap;
  const int in_a_row = static_cast<int>((width + cutting_gap) / pitch);
  for (int left = supply.face.count; left > 0; left -= in_a_row) {
    const Vec first = column.take(diameter + cutting_gap) + Vec{diameter, diameter} * 0.5;
    for (int index = 0; index < std::min(left, in_a_row); ++index) {
      const Vec centre = first + Vec{index * pitch, 0};
      add_piece(column.page(), supply.face, centre, diameter, theme);
      if (supply.back)
        add_piece(column.page(), *supply.back, centre + Vec{to_back, 0}, diameter, theme);
    }
  }
}

Pages pages_at_size(const Game& game, const Kit& kit, Paper paper, double diameter,
                    const render::Theme& theme) {
  constexpr Font label{.size = 4};
  Column column(paper);
  bool folded = false;
  for (const Supply& supply : kit.supplies) {
    // A pit has to hold a dozen seeds or more.
    const double size = supply.face.figure == Figure::Seed ? diameter / 3 : diameter;
    column.keep_together(size + 3 * label.size);
    column.paragraph(describe(game, supply), label);
    add_supply(column, supply, paper.area().x, size, theme);
    column.skip(label.size);
    folded = folded || supply.back;
  }
  return column.pages(
      game,
      folded ? tr("Cut out each pair in one piece, fold it where the two faces touch, and glue it.")
             : tr("Glue this sheet to card, then cut out the pieces."));
}

}  // namespace

void add_piece(render::Drawing& page, const Piece& piece, Vec centre, double diameter,
               const render::Theme& theme) {
  render::Drawing face = render::unit_piece(piece, theme);
  std::erase_if(face.shapes,
                [](const auto& shape) { return shape.layer == render::Layer::Shadow; });
  page.place(face, centre, diameter / 2);
}

Pages piece_pages(const Game& game, const Kit& kit, Paper paper, double diameter,
                  const render::Theme& theme) {
  // Slightly smaller pieces are better than one more sheet.
  const Pages full = pages_at_size(game, kit, paper, diameter, theme);
  const Pages smaller =
      pages_at_size(game, kit, paper, std::max(0.88 * diameter, smallest_piece), theme);
  return smaller.size() < full.size() ? smaller : full;
}

}  // namespace jeux::ui::print
