#pragma once

#include <map>

#include "src/analysis/judge.hpp"
#include "src/ui/render/canvas.hpp"

namespace jeux::ui::tui {

/// The first seat's outlook through a game of `length` actions, with the mistakes and the step on
/// show marked below it.
render::Canvas draw_graph(const Game& game,
                          const std::map<std::size_t, analysis::Judgement>& judgements,
                          std::size_t length, std::size_t step, int width);

}  // namespace jeux::ui::tui
