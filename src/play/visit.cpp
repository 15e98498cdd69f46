#include "src/play/visit.hpp"

#include <csignal>

#include "games/core/text.hpp"
#include "src/cli/console.hpp"
#include "src/plain/line_game.hpp"
#include "src/plain/line_menu.hpp"
#include "src/session/narration.hpp"
#include "src/session/signals.hpp"
#include "src/tui/game_screen.hpp"
#include "src/tui/menu_screen.hpp"
#include "src/tui/terminal.hpp"

namespace jeux {
namespace {

/// What stays on the terminal after a game.
Words farewell(Session& session, const Storage& storage, bool full_screen) {
  const Outcome outcome = session.sitting().outcome();
  Words lines;
  if (outcome.over() && full_screen) lines.push_back(result_sentence(session.position(), outcome));
  lines.push_back(session.keeper().whereabouts());
  if (!outcome.over() && session.keeper().warning().empty() && !storage.is_confined()) {
    const std::string user = storage.user().empty() ? "" : " --user \"" + storage.user() + "\"";
    lines.push_back(tr("To go on: {}", "jeux --resume" + user));
  }
  return lines;
}

/// A game that was only glanced at is dropped, since it would hide the real one from --resume.
Words leave(Session& session, Parting parting, const Storage& storage, bool full_screen) {
  const bool chose_to_leave = parting != Parting::CutOff || leaving_signal() == SIGINT;
  const bool glanced = full_screen && chose_to_leave && session.sitting().untouched();
  if (!glanced) return farewell(session, storage, full_screen);
  session.keeper().move_on(session.sitting());
  return {};
}

}  // namespace

std::optional<Opening> opening_for(const PlayOptions& options, const Storage& storage) {
  if (options.resume) return open_latest(options, storage);
  if (!options.game.empty()) return open_new_game(options);
  return std::nullopt;
}

int visit(std::optional<Opening> opening, PlayOptions options, Storage storage, Lobby& lobby,
          std::optional<std::string> copy) {
  catch_signals();
  std::unique_ptr<Terminal> terminal = options.plain ? nullptr : Terminal::open(options.mouse);
  LineReader input;
  const auto play_at = [&](Table& table) {
    return terminal ? play_on_screen(*terminal, table, options)
                    : play_in_lines(table, options, input);
  };
  Words last_words;
  for (Parting parting = Parting::Menu; parting == Parting::Menu; opening.reset()) {
    if (!opening) {
      opening = terminal ? choose_game(*terminal, options, storage, lobby)
                         : ask_for_game(options, storage, lobby, input);
      if (!opening) break;
    }
    if (opening->table) {
      parting = play_at(*opening->table);
      last_words = opening->table->status().outcome.over() ? Words{} : opening->remarks;
      options = without_game(options);
      continue;
    }
    const auto session =
        begin_session(std::move(*opening), options, storage, std::exchange(copy, {}));
    parting = play_at(*session);
    last_words = leave(*session, parting, storage, terminal != nullptr);
    options = without_game(options);
  }
  terminal.reset();
  const int signal = leaving_signal();
  if (signal != 0 && signal != SIGINT) return 128 + signal;
  for (const std::string& line : last_words) print_line(line);
  return 0;
}

}  // namespace jeux
