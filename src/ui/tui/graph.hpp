#pragma once

#include <map>

#include "src/analysis/judge.hpp"
#include "src/ui/render/canvas.hpp"
#include "src/ui/tui/spots.hpp"

namespace jeux::ui::tui {

/// By their places in the history.
using Judgements = std::map<std::size_t, analysis::Judgement>;

/// The first seat's outlook through a game of `length` actions, with the mistakes and the step on
/// show marked below it. Each column is a `Spot::Step`: its mistake, or else its last action.
render::Canvas draw_graph(const Game& game, const Judgements& judgements, std::size_t length,
                          std::size_t step, Cell room, SpotMap& spots);

}  // namespace jeux::ui::tui
