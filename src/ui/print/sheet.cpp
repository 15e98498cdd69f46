#include "src/ui/print/sheet.hpp"

#include "base/spelling.hpp"
#include "games/notation/game_texts.hpp"

namespace jeux::ui::print {

Paper Paper::named(std::string_view name) {
  constexpr std::array<Vec, names.size()> sizes{{{210, 297}, {297, 420}, {215.9, 279.4}}};
  return {sizes[read_choice("--paper", name, names)]};
}

void write(render::Drawing& drawing, Vec start, std::string text, Font font) {
  drawing.fill(
      render::Layer::Line,
      render::Label{start, std::move(text), font.size, font.bold, render::Label::Anchor::Start},
      printers_ink);
}

render::Drawing sheet(const Game& game, Paper paper, std::string_view remark,
                      const render::Drawing& content) {
  render::Drawing page{{{}, paper.size}};
  page.fill(render::Layer::Ground, render::rounded(page.frame), blank_paper);
  page.place(content, {});
  write(page, {Paper::corner.x, 12}, game_title(game), {6, true});
  write(page, {Paper::corner.x, 18}, std::string(remark), {3});
  return page;
}

}  // namespace jeux::ui::print
