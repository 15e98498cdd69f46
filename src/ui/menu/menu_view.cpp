#include "src/ui/menu/menu_view.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/guide/guide.hpp"
#include "games/notation/game_texts.hpp"
#include "src/session/turn_list.hpp"
#include "src/ui/tui/preview.hpp"

namespace jeux::ui::menu {

using tui::Key;

namespace {

constexpr int name_width = 22;
constexpr int origin_width = 13;
constexpr int card_height = 3;

void draw_list(render::Canvas& canvas, render::Rect area, MenuView& view) {
  const int last_top = std::max(static_cast<int>(view.rows.size()) - area.height, 0);
  view.top = std::clamp(std::clamp(view.top, view.selected - area.height + 2, view.selected - 1), 0,
                        last_top);
  for (int y = 0; y < area.height && view.top + y < std::ssize(view.rows); ++y) {
    const MenuRow& row = view.rows[view.top + y];
    const bool selected = view.top + y == view.selected;
    const int x = row.is_heading() ? 1 : 2;
    canvas.write({x, area.y + y},
                 tui::fitted(row.label, (row.is_heading() ? area.width : name_width) - x),
                 row.is_heading() ? render::Ink::Accent : render::Ink::Text);
    if (area.width > name_width) {
      canvas.write({name_width + 1, area.y + y},
                   tui::fitted(row.detail, area.width - name_width - 1), render::Ink::Faint);
    }
    if (selected) tui::mark_selected(canvas, {0, area.y + y, area.width, 1});
  }
  if (view.rows.empty())
    canvas.write({1, area.y + 1}, displayable(tr("No game fits this search.")),
                 render::Ink::Warning);
}

/// The selected game's players, length, difficulty and kind, under a rule.
void draw_card(render::Canvas& canvas, render::Rect area, const MenuView& view) {
  canvas.fill({1, area.y, area.width - 1, 1}, {ascii_only() ? U'-' : U'─', render::Ink::Faint});
  const MenuRow* row = view.selected_row();
  if (row == nullptr || row->entry == nullptr) return;
  const std::string dot = tui::symbol(" · ", " - ");
  Words lines;
  for (const std::string& fact : facts_of(*row->entry)) {
    const std::string more = dot + fact;
    if (!lines.empty() && width_of(lines.back()) + width_of(more) < area.width) {
      lines.back() += more;
    } else {
      lines.push_back(fact);
    }
  }
  for (const std::string& line : lines)
    canvas.write({1, ++area.y}, tui::fitted(line, area.width - 1), render::Ink::Text);
}

void draw_description(render::Canvas& canvas, const MenuView& view) {
  const auto [width, height] = canvas.size();
  if (!view.complaint.empty())
    return tui::write_at_foot(canvas, view.complaint, render::Ink::Warning);
  const MenuRow* row = view.selected_row();
  if (row == nullptr) return;
  if (row->activity) {
    canvas.write({1, height - 3}, displayable(row->label), render::Ink::Strong);
    canvas.write({1, height - 2}, tui::fitted(row->summary, width - 1), render::Ink::Text);
    return;
  }
  const std::string title = displayable(game_title(view.preview->game()));
  std::string facts = tr(row->entry->origin);
  if (const std::optional<session::OpenTable>& table = row->table)
    facts = session::describe_terms(table->game, table->clock, table->rated) +
            tui::symbol(" · ", " - ") + join(table->players, ", ");
  if (row->save) {
    facts = trn("unfinished, after {} turn", "unfinished, after {} turns",
                std::ssize(session::TurnList(*view.preview, no_seat).turns()));
  }
  const Words results = storage::describe_results(view.results, row->entry->id);
  if (!results.empty()) facts += tui::symbol(" · ", " - ") + join(results, tr("; "));
  const int x = canvas.write({1, height - 3}, title, render::Ink::Strong) + 2;
  canvas.write({x, height - 3}, tui::fitted(facts, width - x - 1), render::Ink::Faint);
  canvas.write({1, height - 2}, tui::fitted(tr(row->entry->summary), width - 1), render::Ink::Text);
}

std::vector<tui::KeyHint> menu_hints(const MenuView& view) {
  const bool save = view.selected_row() != nullptr && view.selected_row()->save;
  const bool activity = view.selected_row() != nullptr && view.selected_row()->activity;
  const std::string verb = activity ? tr("choose") : tr("play");
  std::vector<tui::KeyHint> hints{{tr("Enter"), save ? tr("go on") : verb, {Key::Enter}}};
  if (view.preview) hints.push_back({"?", tr("rules"), {Key::Function, 1}});
  hints.push_back(tui::function_hint(10, tr("quit")));
  if (view.may_rename) hints.push_back({"Tab", tr("your name"), {Key::Tab}});
  if (save) hints.push_back({tr("Del"), tr("put away"), {Key::Delete}});
  return hints;
}

/// To the right of the list, whose width it gives: the origins give way to a wide board.
int draw_selected(render::Canvas& canvas, const MenuView& view, const render::Style& style) {
  const auto [width, height] = canvas.size();
  const int full = name_width + origin_width + (width >= 100 ? 10 : 0);
  if (!view.preview) {
    int y = 2;
    for (const std::string& news :
         view.selected_row() != nullptr ? view.selected_row()->news : Words()) {
      for (const std::string& line : wrap(displayable(news), width - full - 4)) {
        if (y < height - 4) canvas.write({full + 3, y++}, line, render::Ink::Text);
      }
      ++y;
    }
    return full;
  }
  const Game& game = view.preview->game();
  // A large window has the beginning of the rules below the board.
  const int rows = height - 4;
  const int board_rows = width >= 110 && rows >= 30 ? std::clamp(rows * 3 / 5, 22, 30) : rows;
  const auto beyond = [&](int list) {
    return render::Rect{list + 1, 1, canvas.size().x - list - 1, board_rows};
  };
  const std::vector<render::Rect> rooms{beyond(full), beyond(name_width)};
  const std::optional<std::size_t> best =
      tui::best_room(game, style, width >= 125 ? std::vector{rooms[0]} : rooms);
  const render::Rect room = rooms[best.value_or(0)];
  if (best) tui::draw_preview(canvas, room, *view.preview, style);
  const int top = best ? board_rows + 2 : 2;
  tui::write_introduction(canvas, {room.x + 2, top, room.width - 3, rows - top}, game.entry());
  return room.x - 1;
}

}  // namespace

tui::Picture draw_menu(MenuView& view, Cell window, const render::Style& style,
                       render::Rect& list_area) {
  const render::Rect frame = tui::framed(window, {60, 16}, {150, 64});
  tui::Picture picture{render::Canvas({frame.width, frame.height})};
  render::Canvas& canvas = picture.canvas;
  const int list_width = draw_selected(canvas, view, style);
  // In a narrow list, each of the first two facts takes a line.
  const int card_rows = card_height + (list_width > name_width ? 0 : 1);
  const render::Rect list{0, 1, list_width, frame.height - 4 - card_rows};
  draw_list(canvas, list, view);
  draw_card(canvas, {0, list.y + list.height, list_width, card_rows}, view);
  draw_description(canvas, view);
  tui::write_hints(picture, frame.width - 2, menu_hints(view));

  const int x = canvas.write({1, 0}, "jeux", render::Ink::Strong) + 2;
  picture.caret = {canvas.write({x, 0}, displayable(view.search), render::Ink::Strong), 0};
  picture.typing = true;
  if (view.search.empty())
    canvas.write({x, 0}, displayable(tr("type to search")), render::Ink::Faint);
  const std::string user = view.reminder.empty()
                               ? tui::fitted(view.user, 24)
                               : displayable(tr("To come back: {}", view.reminder));
  canvas.write({frame.width - 1 - width_of(user), 0}, user, render::Ink::Accent);
  list_area = {frame.x, frame.y + list.y, list.width, list.height};
  return tui::placed(picture, frame);
}

}  // namespace jeux::ui::menu
