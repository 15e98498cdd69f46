#include "src/ui/tui/replay_screen.hpp"

#include <unistd.h>

#include <cstdio>

#include "base/translation.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {

void ReplayScreen::add(const record::Record& record, const std::string& fault) {
  // More than anyone steps through; the rest of a huge file is still checked.
  constexpr std::size_t most_games = 2000;
  if (games_.size() == most_games || isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0)
    return;
  Reviewed game{
      record.position().clone(), {}, record.tree->main_comments(), record.position().outcome()};
  for (int seat = 0; seat < record.position().game().seat_count(); ++seat) {
    game.players.push_back(printable(record.player(seat)));
  }
  if (!fault.empty()) game.comments[record.position().history().size()] = fault;
  games_.push_back(std::move(game));
}

void ReplayScreen::show(const TerminalOptions& options, bool animated) const {
  if (std::fflush(stdout) != 0) return;
  const std::unique_ptr<Terminal> terminal = Terminal::open(options);
  for (std::optional<std::size_t> index = 0; terminal && index;)
    index = show_game(*terminal, *index, animated);
}

std::optional<std::size_t> ReplayScreen::show_game(Terminal& terminal, std::size_t index,
                                                   bool animated) const {
  ReviewScreen screen(games_[index], {.level = analysis::default_review_level}, false, animated);
  std::vector<KeyHint> hints{{"q", tr("quit"), {Key::Function, 10}}};
  if (games_.size() > 1)
    hints.push_back({tr("PgUp/PgDn"),
                     tr("game {} of {}", index + 1, games_.size()),
                     {Key::PageUp},
                     {Key::PageDown}});
  screen.set_leaving_hints(hints);
  for (;;) {
    if (terminal.lags()) screen.skip_animation();
    terminal.show(screen.draw(terminal.size(), terminal.display().style()));
    const Key key = terminal.read(screen.descriptor(), screen.deadline());
    // Not Escape, which may prove to be the start of an arrow.
    if (key.quits() || (!screen.press(key) && key.kind != Key::Escape)) return std::nullopt;
    if (key.kind == Key::PageDown && index + 1 < games_.size()) return index + 1;
    if (key.kind == Key::PageUp && index > 0) return index - 1;
  }
}

}  // namespace jeux::ui::tui
