#include "src/ui/tui/shortcuts.hpp"

#include <utility>

#include "base/translation.hpp"

namespace jeux::ui::tui {

using session::Verb;

std::optional<Verb> shortcut_of(const Key& key, const session::GameStatus& status) {
  const auto is = [&](char32_t function, char32_t control) {
    return key.is(Key::Function, function) || key.is(Key::Control, control);
  };
  if (key.asks_help()) return Verb::Help;
  if (is(2, U'T')) return Verb::Hint;
  if (is(3, U'U')) return Verb::Undo;
  if (is(4, U'R')) return Verb::Redo;
  if (is(5, U'F')) return Verb::Flip;
  if (status.spectacle) return std::nullopt;
  if (is(6, U'E')) return Verb::Review;
  if (is(7, U'A')) return Verb::Study;
  if (key.is(Key::Function, 8)) return status.shared ? Verb::Say : Verb::Next;
  return is(9, U'N') ? std::optional(status.from_lobby ? Verb::Lobby : Verb::Menu) : std::nullopt;
}

int rows_scrolled(const Key& key) {
  switch (key.kind) {
    case Key::WheelUp: return 1;
    case Key::WheelDown: return -1;
    case Key::PageUp: return 5;
    case Key::PageDown: return -5;
    default: return 0;
  }
}

std::vector<KeyHint> game_hints(const std::string& reminder, const session::GameStatus& status) {
  const KeyHint help{"?", tr("help"), {Key::Function, 1}};
  const KeyHint pick{tr("Enter"), tr("pick"), {Key::Enter}};
  const KeyHint command{":", tr("command"), {Key::Character, U':'}};
  const KeyHint hint = function_hint(2, tr("hint"));
  const KeyHint undo = function_hint(3, tr("undo"));
  const KeyHint turn = function_hint(5, tr("turn"));
  const KeyHint leave = function_hint(9, status.from_lobby ? tr("lobby") : tr("menu"));
  const KeyHint quit = function_hint(10, tr("quit"));
  if (status.spectacle) return {help, turn, quit};

  std::vector<KeyHint> hints{help};
  if (status.task) {
    hints.insert(hints.end(), {pick, hint, function_hint(8, tr("skip")),
                               function_hint(9, tr("back")), quit, command});
  } else if (status.shared) {
    if (!status.rated) hints.push_back(hint);
    if (status.chat) hints.push_back(function_hint(8, tr("say")));
    hints.insert(hints.end(), {leave, command, quit, turn});
    if (!status.rated) hints.push_back(undo);
  } else {
    hints.insert(hints.end(),
                 {pick, hint, undo, leave, quit, command, function_hint(4, tr("redo")), turn,
                  function_hint(6, tr("review")), function_hint(7, tr("study"))});
  }
  if (!reminder.empty()) hints.insert(hints.begin(), {reminder, ""});
  return hints;
}

std::vector<std::pair<std::string, Verb>> afterwords(const Game& game,
                                                     const session::GameStatus& status) {
  if (status.spectacle) return {{tr("Quit"), Verb::Quit}};
  if (status.task && !status.task->met) {
    return {
        {tr("Try again"), Verb::Undo}, {tr("Solution"), Verb::Solution}, {tr("Skip"), Verb::Next}};
  }
  if (status.task) {
    return {
        {status.task->onward, Verb::Next}, {tr("Once more"), Verb::New}, {tr("Back"), Verb::Menu}};
  }
  std::vector<std::pair<std::string, Verb>> words{
      {tr("Rematch"), Verb::New}, {tr("Swap sides"), Verb::Swap}, {tr("Review"), Verb::Review},
      {tr("Study"), Verb::Study}, {tr("Menu"), Verb::Menu},       {tr("Quit"), Verb::Quit}};
  if (status.from_lobby) words[4] = {tr("Lobby"), Verb::Lobby};
  if (status.shared && status.viewer == no_seat)
    words.erase(words.begin(), words.begin() + 2);
  else if (game.seat_count() == 1)
    words.erase(words.begin() + 1);
  return words;
}

}  // namespace jeux::ui::tui
