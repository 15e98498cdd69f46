// The editor on the study's screen.

#include <algorithm>
#include <array>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/study/editor_input.hpp"
#include "src/ui/desk/board_screen.hpp"
#include "src/ui/desk/listing.hpp"

namespace jeux::ui::desk {

using study::Verb;
using tui::Key;
using tui::Spot;

namespace {

/// The buttons that follow those of the pieces.
constexpr std::array<std::pair<const char*, Verb>, 3> editor_buttons{
    {{msgid("Clear"), Verb::Clear}, {msgid("Done"), Verb::Done}, {msgid("Cancel"), Verb::Cancel}}};

}  // namespace

tui::ScreenModel BoardScreen::editor_model() {
  const study::Editor& editor = *study_->editor();
  const std::string fault = editor.fault();
  tui::ScreenModel model{
      .game = &editor.game(),
      .scene = editor.scene(),
      .turned = entrance_.turned,
      .style = display_->style(),
      .players = Words(editor.game().seat_count()),
      .turn = editor.turn(),
      .remarks = {fault.empty() ? tui::Remark{tr("The position is possible."), render::Ink::Text}
                                : tui::Remark{as_sentence(fault), render::Ink::Warning}},
      .prompt = {tr("Put: {}", editor.brushes()[brush_].label), render::Ink::Strong},
      .typed = input_.typed,
      .hints = {{"?", tr("help"), {Key::Function, 1}}, tui::function_hint(7, tr("done"))}};
  if (input_.reply) model.remarks.push_back(*input_.reply);
  for (const study::Editor::Brush& brush : editor.brushes()) model.buttons.push_back(brush.label);
  for (const auto& [label, verb] : editor_buttons) model.buttons.push_back(tr(label));
  Listing listing{
      tr("Set up a position"), {}, input_.on_board ? std::nullopt : std::optional(setting_)};
  for (const study::Editor::Setting& setting : editor.settings())
    listing.rows.push_back({setting.label, setting.value});
  model.inset = [listing](Cell room, tui::SpotMap& spots) {
    return draw_listing(listing, room, spots);
  };
  if (input_.on_board) {
    model.marks.cursor = input_.pointer.cursor;
    model.hints.insert(model.hints.end(), {{tr("Enter"), tr("put"), {Key::Enter}},
                                           {tr("Del"), tr("remove"), {Key::Delete}},
                                           tui::function_hint(2, tr("piece")),
                                           {"Tab", tr("settings"), {Key::Tab}},
                                           {tr("Esc"), tr("back"), {Key::Escape}}});
  } else {
    const Listing::Row& row = listing.rows[setting_];
    model.remarks.insert(model.remarks.begin(),
                         {tr("{}: {}.", capitalized(row.name), printable(row.value, 100))});
    model.hints.insert(model.hints.end(),
                       {{tui::symbol("←→", "<>"), tr("change"), {Key::Left}, {Key::Right}},
                        {tr("Enter"), tr("type"), {Key::Enter}},
                        {"Tab", tr("board"), {Key::Tab}}});
  }
  return model;
}

void BoardScreen::edit(const Key& key) {
  study::Editor& editor = *study_->editor();
  const Spot cursor = input_.pointer.cursor;
  const bool on_point = input_.on_board && cursor.kind == Spot::OnBoard;
  if (key.is(Key::Function, 2) || key.is(Key::Control, U'T')) {
    brush_ = (brush_ + 1) % editor.brushes().size();
  } else if (key.kind == Key::Tab || key.kind == Key::BackTab) {
    input_.on_board = !input_.on_board;
  } else if (on_point && (key.kind == Key::Delete || key.kind == Key::Backspace ||
                          key.is(Key::Character, U'-'))) {
    editor.take(cursor.index);
  } else if (on_point && key.is(Key::Character, U'+')) {
    editor.put(editor.brushes()[brush_].piece, cursor.index);
  } else if (!input_.on_board && key.kind != Key::Press) {
    edit_settings(key);
  } else if (const std::optional<Spot> spot = input_.pointer.press(key, spots_)) {
    input_.on_board = spot->kind != Spot::Row;
    if (spot->kind != Spot::OnBoard) input_.pointer.cursor = cursor;
    edit_at(*spot);
  }
}

void BoardScreen::edit_settings(const Key& key) {
  study::Editor& editor = *study_->editor();
  const std::vector<study::Editor::Setting> settings = editor.settings();
  setting_ = std::min(setting_, settings.size() - 1);
  if (key.kind == Key::Up && setting_ > 0) --setting_;
  if (key.kind == Key::Down && setting_ + 1 < settings.size()) ++setting_;
  if (key.kind == Key::Left || key.is(Key::Character, U'-')) editor.nudge(settings[setting_], -1);
  if (key.kind == Key::Right || key.is(Key::Character, U'+')) editor.nudge(settings[setting_], 1);
  if (key.confirms()) input_.typed = settings[setting_].value;
}

void BoardScreen::edit_at(Spot spot) {
  study::Editor& editor = *study_->editor();
  const auto index = static_cast<std::size_t>(spot.index);
  const std::size_t brushes = editor.brushes().size();
  if (spot.kind == Spot::OnBoard) editor.toggle(editor.brushes()[brush_].piece, spot.index);
  if (spot.kind == Spot::Row) editor.nudge(editor.settings()[setting_ = index], 1);
  if (spot.kind != Spot::Button) return;
  if (index < brushes) {
    brush_ = index;
  } else {
    execute({editor_buttons[index - brushes].second});
  }
}

/// The value of the setting that is chosen, a number of seeds for the cursor's pit, or points.
void BoardScreen::edit_typed_line(const std::string& line) {
  study::Editor& editor = *study_->editor();
  const study::Editor::Brush brush = editor.brushes()[brush_];
  const Spot cursor = input_.pointer.cursor;
  if (!input_.on_board) return editor.set(editor.settings()[setting_], std::string(trimmed(line)));
  const bool counts = brush.piece.figure == Figure::Seed && parse_decimal(trimmed(line)) &&
                      cursor.kind == Spot::OnBoard;
  study::put_typed(editor, fmt::format("{} {} {}", brush.label, line,
                                       counts ? editor.game().board().name(cursor.index) : ""));
}

}  // namespace jeux::ui::desk
