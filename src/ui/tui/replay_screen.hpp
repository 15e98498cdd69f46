#pragma once

#include <vector>

#include "src/record/record.hpp"
#include "src/ui/tui/review_screen.hpp"
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::tui {

/// Steps through records on the board. Away from a terminal it does nothing.
class ReplayScreen {
 public:
  /// `fault` is shown where the sound beginning of a damaged record ends.
  void add(const record::Record& record, const std::string& fault = {});
  bool empty() const { return games_.empty(); }
  /// Until the person leaves.
  void show(const TerminalOptions& options, bool animated) const;

 private:
  /// The game to show next, if any.
  std::optional<std::size_t> show_game(Terminal& terminal, std::size_t index, bool animated) const;

  std::vector<Reviewed> games_;
};

}  // namespace jeux::ui::tui
