#pragma once

// The words and gestures that suit most games. Families start from these and add their own.

#include <span>
#include <string>
#include <vector>

#include "games/api/concepts.hpp"
#include "games/api/game.hpp"

namespace jeux {

/// "a1, b2, c3".
std::string point_names(const Board& board, const std::vector<Point>& points);
/// The tokens of the first few actions: "c3-e5, a1-c3".
std::string some_tokens(const Game& game, std::span<const Action> actions);

Gesture ordinary_gesture(Action action);
/// A move goes along the line that joins its ends, if there is one.
Way ordinary_way(const Board& board, Action action);
std::string ordinary_prompt(std::span<const Action> legal);
/// Sees what was taken by comparing the scenes.
Report ordinary_report(const Game& game, Action action, const Scene& before, const Scene& after);

/// The refusals of a game where a seat puts and moves its own pieces on empty points: a needless
/// pass, a capture that is due, a piece that is missing or the opponent's, a point that is taken.
/// If it finds nothing, the attempt has no word but "x", and it is one of these, for the family to
/// explain: an own piece with no move (one point); that piece and an empty point (two points); an
/// empty point while pieces may be placed; or, while one must be taken off, an enemy piece.
std::string ordinary_refusal(const Game& game, const Scene& scene, Seat actor,
                             std::span<const Action> legal, const Attempt& attempt);

std::string describe_stall(StallLimits limits, int quiet_turns, int occurrences);

}  // namespace jeux
