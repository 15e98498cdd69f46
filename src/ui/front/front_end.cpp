#include "src/ui/front/front_end.hpp"

#include <csignal>

#include "base/console.hpp"
#include "base/signals.hpp"
#include "src/ui/plain/line_game.hpp"
#include "src/ui/tui/game_screen.hpp"

namespace jeux::ui::front {

FrontEnd::FrontEnd(storage::PlayOptions& options) : options_(&options) {
  catch_signals();
  terminal_ = tui::Terminal::open(options);
}

session::Parting FrontEnd::play(session::GameClient& client, const session::TakeDetour& detour) {
  return terminal_ ? tui::play_on_screen(*terminal_, client, *options_, detour)
                   : plain::play_in_lines(client, *options_, input_, detour);
}

int FrontEnd::close(const Words& last_words) {
  terminal_.reset();
  const int signal = leaving_signal();
  if (signal != 0 && signal != SIGINT) return 128 + signal;
  for (const std::string& line : last_words) print_line(line);
  return 0;
}

}  // namespace jeux::ui::front
