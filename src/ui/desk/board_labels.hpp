#pragma once

// What the study writes on the board.

#include "src/study/study.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::desk {

/// Each move's worth. A piece has that of its best move, unless it is the one `picked`, whose moves
/// have theirs where they end.
void label_values(tui::ScreenModel& model, const study::Study& study, Point picked);

/// The share of the games in which each move was played.
void label_explored(tui::ScreenModel& model, study::Study& study, Point picked);

/// The move played, the better move and the refutation.
void mark_mistake(tui::ScreenModel& model, const Position& position,
                  const analysis::Judgement& mistake);

/// The way of an action, and where it ends.
void mark_action(tui::ScreenModel& model, const Position& position, Action action);

}  // namespace jeux::ui::desk
