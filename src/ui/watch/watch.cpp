#include "src/ui/watch/watch.hpp"

#include <poll.h>

#include <algorithm>
#include <iostream>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "src/session/narration.hpp"
#include "src/ui/render/rules_page.hpp"
#include "src/ui/tui/game_screen.hpp"
#include "src/ui/watch/watched_game.hpp"

namespace jeux::ui::watch {
namespace {

using Newsstand = std::function<match::runner::Bulletin()>;

constexpr std::chrono::milliseconds bulletin_interval{200};
constexpr std::chrono::milliseconds look_at_result{2000};

void await_sight(const match::runner::Broadcast& broadcast) {
  pollfd watched{broadcast.descriptor(), POLLIN, 0};
  poll(&watched, 1, bulletin_interval.count());
}

/// Passes the bulletin on, and tells whether the match goes on.
bool follow(WatchedGame& game, const Newsstand& news) {
  const match::runner::Bulletin bulletin = news();
  game.note(bulletin);
  return bulletin.goes_on;
}

/// False if the watching is at an end.
bool show_on_screen(tui::Terminal& terminal, WatchedGame& game, const Newsstand& news,
                    storage::PlayOptions& options) {
  tui::GameScreen screen(game, options, terminal.display());
  const auto never = tui::Clock::time_point::max();
  auto leaving = never;
  while (!screen.parting() && follow(game, news)) {
    screen.advance(terminal.lags());
    terminal.show(screen.draw(terminal.size()));
    const auto now = tui::Clock::now();
    if (game.over())
      leaving = std::min(leaving, now + look_at_result / (options.animation ? 1 : 4));
    if (now >= leaving) return true;
    if (screen.animating()) terminal.probe();
    screen.press(terminal.read(
        screen.descriptor(), std::min(screen.deadline().value_or(never), now + bulletin_interval)));
    screen.take_detour({});
  }
  return false;
}

void tell_spectator(const std::string& line) {
  std::cerr << displayable(line) + "\n";
}

void draw_for_spectator(const Position& position) {
  const render::Canvas diagram = render::draw_diagram(position.game(), position.scene(no_seat),
                                                      render::Style::plain(ascii_only()), false);
  tell_spectator(join(diagram.lines(), "\n"));
}

bool show_in_lines(const match::runner::Broadcast& broadcast, WatchedGame& game,
                   const Newsstand& news, const storage::PlayOptions& options) {
  const Position& position = game.position();
  tell_spectator(tr("Game {}, {}: {}", game.index(), position.game().selection().name(),
                    join(game.status().players, " - ")));
  while (!game.over()) {
    if (!follow(game, news)) return false;
    const std::optional<session::Event> event = game.next();
    if (!event) await_sight(broadcast);
    if (!event || event->kind != session::Event::Kind::Played) continue;
    const session::Telling telling = session::tell_last(position, no_seat);
    if (!telling.report.words.empty())
      tell_spectator(session::sentence_of(position.game(), {telling}));
    if (options.board && telling.played.ends_turn) draw_for_spectator(position);
  }
  tell_spectator(session::result_sentence(position, game.status().outcome) + "\n");
  return true;
}

}  // namespace

void watch_match(match::runner::Broadcast& broadcast, const Newsstand& bulletin,
                 storage::PlayOptions options) {
  const std::unique_ptr<tui::Terminal> terminal = tui::Terminal::open(options);
  for (bool watching = true; watching && !broadcast.ended() && bulletin().goes_on;) {
    std::optional<match::runner::Sight> beginning = broadcast.take();
    if (!beginning) {
      await_sight(broadcast);
      continue;
    }
    WatchedGame game(broadcast, std::move(*beginning));
    watching = terminal ? show_on_screen(*terminal, game, bulletin, options)
                        : show_in_lines(broadcast, game, bulletin, options);
  }
}

}  // namespace jeux::ui::watch
