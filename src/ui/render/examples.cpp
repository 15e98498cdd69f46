#include "src/ui/render/examples.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "src/learn/lessons/lesson_goal.hpp"
#include "src/ui/render/board_view.hpp"

namespace jeux::ui::render {
namespace {

constexpr int figure_gap = 3;

/// Small enough for two to stand side by side, if the board can be.
BoardView example_view(const Game& game, const Style& style, int width) {
  const int half = (width - figure_gap) / 2;
  BoardView view(game, style, {half, 13});
  return view.size().x <= half ? view : BoardView(game, style, {width, 12});
}

void add_diagrams(Page& page, const learn::lessons::Example& example, int width,
                  const Style& style) {
  const BoardView view = example_view(example.before->game(), style, width);
  const Seat viewer = example.before->actor();
  const Canvas before = view.draw(example.before->scene(viewer));
  const Canvas after =
      view.draw(example.after->scene(viewer),
                {.last_move = example.after->last_way(), .taken = example.taken()});
  const std::string caption = example.caption_after();
  const int left = view.size().x + figure_gap;
  if (left + view.size().x > width) {
    page.line(example.caption_before(), Ink::Faint);
    page.figure(before);
    page.line(caption, Ink::Faint);
    return page.figure(after);
  }
  Page captions(width - left, style.ascii());
  captions.line(caption, Ink::Faint);
  const Canvas words = captions.canvas();
  const int top = words.size().y;
  Canvas pair({width, top + view.size().y});
  pair.write({0, top - 1}, example.caption_before(), Ink::Faint);
  pair.paste({left, 0}, words);
  pair.paste({0, top}, before);
  pair.paste({left, top}, after);
  page.figure(pair);
}

}  // namespace

void add_examples(Page& page, const Selection& selection, int width, Style style) {
  if (!style.ascii()) style.graphics = Graphics::Text;
  page.heading(tr("Examples"));
  page.paragraph(learn::lessons::examples_preface(selection));
  for (const learn::lessons::Lesson& lesson : learn::lessons::course_of(selection)) {
    page.line(lesson.title.in(), Ink::Strong);
    const learn::lessons::Example example = learn::lessons::example_of(lesson);
    page.paragraph(example.task);
    add_diagrams(page, example, width, style);
    page.paragraph(lesson.moral.in());
  }
}

}  // namespace jeux::ui::render
