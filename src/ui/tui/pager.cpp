#include "src/ui/tui/pager.hpp"

#include <algorithm>
#include <limits>

#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "src/ui/render/commands_page.hpp"
#include "src/ui/render/page.hpp"
#include "src/ui/render/rules_page.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
namespace {

void list_keys(render::Page& page, bool exercise) {
  const auto add = [&](const std::string& names, const std::string& meaning) {
    page.term(names, meaning, 23);
  };
  page.heading(tr("Keys"));
  add(tr("Arrows, Tab"), tr("move the cursor; Tab goes to what can be played"));
  add(tr("Enter, Space, click"), tr("pick and drop; Esc cancels"));
  add(tr("Letters, digits"), tr("type a move, which Enter plays; ':' starts a command"));
  if (exercise) {
    add("F2 F3 F5", tr("hint, undo, turn the board"));
    add("F8 F9 F10", tr("skip, go back, quit (or Ctrl-C)"));
  } else {
    add(tr("PgUp/PgDn"), tr("scroll the turns, as the wheel does; a click on one reviews it"));
    add("F2 F3 F4", tr("hint, undo, redo (or Ctrl-T, Ctrl-U, Ctrl-R)"));
    add("F5 F6 F7", tr("turn the board, review, study"));
    add("F8", tr("at a table, say something"));
    add("F9 F10", tr("menu, quit (or Ctrl-C)"));
  }
  page.skip();
}

void list_marks(render::Page& page, const render::Style& style) {
  page.heading(tr("Marks on the board"));
  page.term("[ ]  ( )", tr("the cursor, and the piece picked"), 23);
  page.term(symbol("∗", "?") + "  > <", tr("where you may go, and what you may pick or take"), 23);
  page.term(symbol("‹ ›  ‹†›", "{ }  {x}"), tr("the last move, and what it took"), 23);
  page.skip();
  if (!style.allows(render::Graphics::Blocks)) return;
  page.paragraph(tr(
      "In blocks and pixels, four corners are the cursor and a bold ring the piece picked. A dot "
      "or a broken ring may be picked next. A trail is the last move, and a cross what it took."));
}

}  // namespace

Picture Pager::draw(Cell window, const render::Style& style) {
  const Rect frame = framed(window, {40, 8}, {84, window.y});
  if (width_ != frame.width || style_ != style) {
    width_ = frame.width;
    style_ = style;
    // A picture would have to be sent again at each step of a scroll.
    render::Style in_cells = style;
    in_cells.cell_pixels = {};
    page_ = typeset_(frame.width - 2, in_cells);
  }
  rows_ = frame.height - 2;
  top_ = std::clamp(top_, 0, std::max(page_.size().y - rows_, 0));
  render::Canvas text({frame.width, rows_});
  text.paste({1, -top_}, page_);
  Picture picture{render::Canvas({frame.width, frame.height}), {0, frame.height - 1}};
  picture.canvas.paste({}, text);
  std::vector<KeyHint> hints{{tr("Esc"), tr("back"), {Key::Escape}}};
  if (page_.size().y > rows_) {
    hints.push_back({symbol("↑↓", tr("Up/Down")), tr("scroll"), {Key::Up}, {Key::Down}});
    hints.push_back({tr("Space"), tr("next page"), {Key::PageDown}});
    const std::string place = fmt::format("{}/{}", top_ + rows_, page_.size().y);
    picture.canvas.write({frame.width - 1 - width_of(place), frame.height - 1}, place,
                         render::Ink::Faint);
  }
  write_hints(picture, frame.width - 10, hints);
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
    case Key::End: top_ = std::numeric_limits<int>::max() / 2; break;
    default:
      if (key.is(Key::Character, U' ')) top_ += rows_ - 1;
  }
  return !key.goes_back() && key.kind != Key::Enter && !key.asks_help() &&
         !key.is(Key::Character, U'q');
}

std::shared_ptr<Pager> page_of_lines(Words lines) {
  return std::make_shared<Pager>([lines = std::move(lines)](int width, const render::Style& style) {
    render::Page page(width, style.ascii());
    for (const std::string& line : lines) page.line(line);
    return page.canvas();
  });
}

std::shared_ptr<Pager> page_of_rules(const Game& game) {
  return std::make_shared<Pager>(
      [kept = game.shared_from_this()](int width, const render::Style& style) {
        return render::rules_sheet(*kept, width, style);
      });
}

std::shared_ptr<Pager> page_of_help(const Game& game, const storage::PlayOptions& options,
                                    bool exercise) {
  return std::make_shared<Pager>(
      [kept = game.shared_from_this(), options, exercise](int width, const render::Style& style) {
        render::Page page(width, style.ascii());
        list_keys(page, exercise);
        page.figure(render::rules_sheet(*kept, width, style));
        list_marks(page, style);
        page.heading(tr("Commands"));
        render::add_commands(page, ":", options, exercise);
        return page.canvas();
      });
}

}  // namespace jeux::ui::tui
