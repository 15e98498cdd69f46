#pragma once

#include <chrono>
#include <optional>

#include "ai/tablebase/tablebase.hpp"

namespace jeux::ai::proof {

/// Settles a position of a game without chance, for one or two seats, by searching to the end of
/// the game or to the positions that a table knows. The table may be null. Every line is played
/// under the referee and no value is carried from one to another, so the answer is exact whatever
/// the history. Nothing if the time runs out.
std::optional<tablebase::Appraisal> prove(const Position& position,
                                          const tablebase::Tablebase* tablebase,
                                          std::chrono::milliseconds time);

}  // namespace jeux::ai::proof
