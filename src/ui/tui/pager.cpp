#include "src/ui/tui/pager.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "src/session/answers.hpp"
#include "src/ui/render/page.hpp"
#include "src/ui/render/rules_page.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
namespace {

void list_keys(render::Page& page) {
  const std::vector<KeyHint> keys{
      {tr("Arrows, Tab"), tr("move the cursor; Tab goes to what can be played")},
      {tr("Enter, Space, click"), tr("pick and drop; Esc cancels")},
      {tr("Letters, digits"), tr("type a move, which Enter plays; ':' starts a command")},
      {"F2 F3 F4", tr("hint, undo, redo (or Ctrl-T, Ctrl-U, Ctrl-R)")},
      {"F5 F6 F9 F10", tr("turn the board, review, menu, quit (or Ctrl-C)")}};
  page.heading(tr("Keys"));
  for (const KeyHint& hint : keys) page.term(hint.key, hint.meaning, 23);
  page.skip();
}

void list_marks(render::Page& page) {
  page.heading(tr("Marks on the board"));
  page.term("[ ]  ( )", tr("the cursor, and the piece picked"), 23);
  page.term(symbol("∗", "?") + "  > <", tr("where you may go, and what you may pick or take"), 23);
  page.term(symbol("‹ ›  ‹†›", "{ }  {x}"), tr("the last move, and what it took"), 23);
  page.skip();
}

}  // namespace

Picture Pager::draw(Cell window) {
  const Rect frame = framed(window, {40, 8}, {84, window.y});
  if (std::exchange(width_, frame.width) != frame.width) page_ = typeset_(frame.width - 2);
  rows_ = frame.height - 2;
  top_ = std::clamp(top_, 0, std::max(page_.size().y - rows_, 0));
  render::Canvas text({frame.width, rows_});
  text.paste({1, -top_}, page_);
  Picture picture{render::Canvas({frame.width, frame.height}), {0, frame.height - 1}};
  picture.canvas.paste({}, text);
  std::vector<KeyHint> hints{{tr("Esc"), tr("back")}};
  if (page_.size().y > rows_) {
    hints.push_back({symbol("↑↓", tr("Arrows")), tr("scroll")});
    hints.push_back({tr("Space"), tr("next page")});
    const std::string place = fmt::format("{}/{}", top_ + rows_, page_.size().y);
    picture.canvas.write({frame.width - 1 - width_of(place), frame.height - 1}, place,
                         render::Ink::Faint);
  }
  write_hints(picture.canvas, {1, frame.height - 1}, frame.width - 10, hints);
  return placed(picture, frame);
}

bool Pager::press(const Key& key) {
  switch (key.kind) {
    case Key::Up: --top_; break;
    case Key::Down: ++top_; break;
    case Key::WheelUp: top_ -= 3; break;
    case Key::WheelDown: top_ += 3; break;
    case Key::Left:
    case Key::PageUp: top_ -= rows_ - 1; break;
    case Key::Right:
    case Key::PageDown: top_ += rows_ - 1; break;
    case Key::Home: top_ = 0; break;
    case Key::End: top_ = page_.size().y; break;
    default:
      if (key.is(Key::Character, U' ')) top_ += rows_ - 1;
  }
  return key.kind != Key::Escape && key.kind != Key::Enter && !key.asks_help() &&
         !key.is(Key::Character, U'q');
}

std::shared_ptr<Pager> page_of_lines(Words lines) {
  return std::make_shared<Pager>([lines = std::move(lines)](int width) {
    render::Page page(width, ascii_only());
    for (const std::string& line : lines) page.line(line);
    return page.canvas();
  });
}

std::shared_ptr<Pager> page_of_rules(const Game& game) {
  return std::make_shared<Pager>([kept = game.shared_from_this()](int width) {
    return render::rules_sheet(*kept, width, render::Style::plain(ascii_only()));
  });
}

std::shared_ptr<Pager> page_of_help(const Game& game) {
  return std::make_shared<Pager>([kept = game.shared_from_this()](int width) {
    render::Page page(width, ascii_only());
    list_keys(page);
    page.figure(render::rules_sheet(*kept, width, render::Style::plain(ascii_only())));
    list_marks(page);
    page.heading(tr("Commands"));
    for (const session::VerbInfo& info : session::verbs()) {
      page.term(":" + info.usage(), tr(info.help), session::VerbInfo::usage_width);
    }
    return page.canvas();
  });
}

}  // namespace jeux::ui::tui
