#include <algorithm>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/lobby/lobby_screen.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::lobby {
namespace {

using render::Ink;

/// A sentence, and the keys or what is being typed.
constexpr int foot_rows = 2;

/// As much of its end as fits. A line that goes on is indented, so that it cannot pass for a new
/// one.
void draw_talk(render::Canvas& canvas, render::Rect area, const Words& talk) {
  canvas.fill({area.x, area.y, area.width, 1}, {ascii_only() ? U'-' : U'─', Ink::Faint});
  if (talk.empty())
    canvas.write({area.x, area.y + 1},
                 tui::fitted(tr("Type to speak to all who are here."), area.width), Ink::Faint);
  Words rows;
  for (auto line = talk.rbegin(); line != talk.rend() && std::ssize(rows) < area.height; ++line) {
    Words parts = wrap(displayable(*line), area.width - 2);
    for (std::size_t part = 1; part < parts.size(); ++part) parts[part].insert(0, "  ");
    rows.insert(rows.begin(), parts.begin(), parts.end());
  }
  const auto shown = std::min<std::ptrdiff_t>(std::ssize(rows), area.height - 1);
  for (auto row = rows.end() - shown; row != rows.end(); ++row)
    canvas.write({area.x, ++area.y}, *row, Ink::Text);
}

}  // namespace

tui::Picture LobbyScreen::draw(Cell window, const render::Style& style) {
  if (text_) return text_->draw(window, style);
  if (form_) return form_->draw(window, style, reply_);
  const render::Rect frame = tui::framed(window, {60, 16}, {120, 50});
  tui::Picture picture{render::Canvas({frame.width, frame.height})};
  render::Canvas& canvas = picture.canvas;
  const std::string& reminder = clerk_->options().reminder;
  const std::string way_back = reminder.empty() || frame.width < 76
                                   ? reminder
                                   : displayable(tr("To come back: {}", reminder));
  const int x = canvas.write({1, 0}, displayable(tr("Lobby")), Ink::Strong) + 2;
  canvas.write(
      {x, 0},
      tui::fitted(clerk_->lobby().view().own_name, frame.width - x - width_of(way_back) - 2),
      Ink::Text);
  canvas.write({frame.width - 1 - width_of(way_back), 0}, way_back, Ink::Accent);
  if (pages_.empty()) {
    draw_lobby(canvas, frame);
  } else {
    pages_.back().draw(canvas, {0, 2, frame.width, frame.height - foot_rows - 3},
                       {frame.x, frame.y}, true);
  }
  draw_foot(picture, (pages_.empty() ? focused() : pages_.back()).selected());
  return tui::placed(picture, frame);
}

void LobbyScreen::draw_lobby(render::Canvas& canvas, render::Rect frame) {
  const int talk_rows = clerk_->options().chat ? frame.height / 4 : 0;
  const int height = frame.height - foot_rows - talk_rows - 2;
  const int left = frame.width - std::clamp(frame.width / 3, 20, 36);
  main_.draw(canvas, {0, 2, left - 1, height}, {frame.x, frame.y}, !on_people_);
  people_.draw(canvas, {left, 2, frame.width - left, height}, {frame.x, frame.y}, on_people_);
  if (talk_rows > 0)
    draw_talk(canvas, {1, height + 2, frame.width - 2, talk_rows}, clerk_->lobby().view().talk);
}

void LobbyScreen::draw_foot(tui::Picture& picture, const Row* row) const {
  using tui::Key;
  render::Canvas& canvas = picture.canvas;
  const auto [width, height] = canvas.size();
  const std::string& warning = clerk_->lobby().view().warning;
  const std::string& said = reply_.empty() ? warning : reply_;
  tui::write_at_foot(canvas, said, refused_ || reply_.empty() ? Ink::Warning : Ink::Accent);
  if (said.empty() && row != nullptr)
    canvas.write({1, height - 2}, tui::fitted(row->help, width - 2), Ink::Faint);
  picture.caret = {0, height - 1};
  picture.typing = typed_.has_value();
  if (typed_) {
    const std::string prompt = displayable(typed_->starts_with(':') ? "> " : tr("Say:") + " ");
    const std::string text = displayable(*typed_);
    std::string_view end = text;
    while (width_of(end) > width - width_of(prompt) - 3) next_character(end);
    picture.caret.x = canvas.write({canvas.write({1, height - 1}, prompt, Ink::Accent), height - 1},
                                   end, Ink::Strong);
    return;
  }
  std::vector<tui::KeyHint> hints{{tr("Enter"), tr("choose"), {Key::Enter}}};
  if (row != nullptr && row->removal)
    hints.push_back({tr("Del"), verb_name(row->removal->verb), {Key::Delete}});
  if (pages_.empty())
    hints.push_back({"Tab", on_people_ ? tr("tables") : tr("people"), {Key::Tab}});
  hints.insert(hints.end(),
               {{"?", tr("help"), {Key::Function, 1}},
                {tr("Esc"), pages_.empty() ? tr("menu") : tr("back"), {Key::Function, 9}},
                tui::function_hint(10, tr("quit"))});
  tui::write_hints(picture, width - 2, hints);
}

}  // namespace jeux::ui::lobby
