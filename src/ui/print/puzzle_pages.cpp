#include "src/ui/print/puzzle_pages.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/ui/print/column.hpp"
#include "src/ui/print/diagram.hpp"

namespace jeux::ui::print {
namespace {

/// What a diagram does not show, and the seat to act may need.
Words notes_on(const Position& position) {
  Scene scene = position.scene(position.actor());
  for (std::string& card : scene.hand) card = shown_rank(card);
  if (!scene.hand.empty()) scene.notes.push_back(tr("Your cards: {}", join(scene.hand, " ")));
  return scene.notes;
}

void add_problem(render::Drawing& page, const Problem& problem, std::size_t number, Vec corner,
                 Vec size, const render::Theme& theme) {
  const Vec end = corner + size;
  const auto add_text = [&](const std::string& text, Font font) {
    for (const std::string& line : lines_within(text, size.x, font)) {
      write(page, corner + Vec{0, 0.65 * font.size}, line, font);
      corner.y += 1.3 * font.size;
    }
  };
  add_text(fmt::format("{}. {}", number, problem.task), {3.8, true});
  add_text(problem.label, {2.6});
  for (const std::string& note : notes_on(*problem.position)) add_text(note, {3.2});

  constexpr double answer_height = 10;
  const render::Drawing diagram = diagram_of(*problem.position, theme);
  const Vec extent = diagram.frame.size();
  const double scale = std::min(size.x / extent.x, (end.y - answer_height - corner.y) / extent.y);
  page.place(diagram, corner, scale);
  corner.y += scale * extent.y + 3;
  add_text(tr("Your answer: {}", std::string(24, '_')), {3.2});
}

}  // namespace

Pages problem_pages(const Game& game, std::span<const Problem> problems, Paper paper,
                    const render::Theme& theme) {
  constexpr double gutter = 6;
  const Vec size = (paper.area() - Vec{gutter, gutter}) * 0.5;
  Column column(paper);
  Vec corner;
  for (std::size_t index = 0; index < problems.size(); ++index) {
    corner = index % 2 == 0 ? column.take(size.y + gutter / 4) : corner + Vec{size.x + gutter, 0};
    add_problem(column.page(), problems[index], index + 1, corner, size, theme);
  }
  return column.pages(game, tr("Puzzles"));
}

Pages answer_pages(const Game& game, std::span<const Problem> problems, Paper paper) {
  Column column(paper);
  for (std::size_t index = 0; index < problems.size(); ++index) {
    column.keep_together(24);
    column.paragraph(fmt::format("{}. {}", index + 1, problems[index].task), {3.8, true});
    for (const std::string& paragraph : problems[index].answer)
      column.paragraph(paragraph, {3.6}, 6);
  }
  return column.pages(game, tr("Answers"));
}

}  // namespace jeux::ui::print
