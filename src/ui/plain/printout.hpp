#pragma once

#include <functional>
#include <string>

#include "ai/player.hpp"

namespace jeux::ui::plain {

/// Gives a line for each choice as it is judged, then each seat's count of mistakes. With `bars`,
/// the lines also make a graph.
void print_analysis(const Position& position, const ai::PlayerOptions& options, bool bars,
                    const std::function<void(const std::string&)>& print);

}  // namespace jeux::ui::plain
