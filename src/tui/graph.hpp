#pragma once

#include <map>

#include "src/analysis/judge.hpp"
#include "src/drawing/canvas.hpp"

namespace jeux {

/// The first seat's outlook through a game of `length` actions, with the mistakes and the step on
/// show marked below it.
Canvas draw_graph(const Game& game, const std::map<std::size_t, Judgement>& judgements,
                  std::size_t length, std::size_t step, int width);

}  // namespace jeux
