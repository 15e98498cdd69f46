#pragma once

#include <memory>

#include "src/session/detour.hpp"
#include "src/storage/options.hpp"
#include "src/ui/plain/line_reader.hpp"
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::front {

/// The full screen if the options and the terminal allow it, and otherwise line mode.
class FrontEnd {
 public:
  /// What a command sets in the options holds for the games that follow.
  explicit FrontEnd(storage::PlayOptions& options);

  /// Null in line mode.
  tui::Terminal* terminal() { return terminal_.get(); }
  plain::LineReader& input() { return input_; }

  /// Shows a game or an exercise until the person leaves it.
  session::Parting play(session::GameClient& client, const session::TakeDetour& detour = {});

  /// Gives the terminal back, leaves these lines on it, and gives the exit status.
  int close(const Words& last_words = {});

 private:
  storage::PlayOptions* options_;
  std::unique_ptr<tui::Terminal> terminal_;
  plain::LineReader input_;
};

}  // namespace jeux::ui::front
