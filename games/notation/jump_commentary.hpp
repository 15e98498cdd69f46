#pragma once

// The words that the games of steps, jumps and chains share.

#include <span>
#include <string>
#include <vector>

#include "games/api/game.hpp"

namespace jeux {

/// The refusals that concern the piece picked and not its goal: another piece is in the middle of
/// a chain, or no goal is given. Empty if there is none.
std::string picking_refusal(const Game& game, std::span<const Action> legal, Point chain,
                            const Attempt& attempt);

/// Why going to an empty point is neither a step nor a short jump over an enemy; empty if it is.
std::string jump_refusal(const Board& board, Point from, Point to, Bits64 own, Bits64 enemy);

/// "capture is compulsory: play a1-c3", with the moves that are legal.
std::string capture_due_refusal(const Game& game, std::span<const Action> legal);
std::string chain_step_refusal();

std::string huff_prompt(const Board& board, Bits64 offenders);
std::string huff_refusal(const Board& board, Bits64 offenders);
std::string huff_notice(const Board& board, Bits64 offenders);
std::string huff_words(const Board& board, Point point);

/// For a piece that has jumped and can jump again.
std::string chain_prompt(const Board& board, Point chain, bool may_stop);

}  // namespace jeux
