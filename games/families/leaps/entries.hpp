#pragma once

// The games of the family, and what their pages share.

#include <memory>

#include "base/msgid.hpp"
#include "games/api/game.hpp"
#include "games/api/parameters.hpp"
#include "games/families/leaps/settings.hpp"

namespace jeux::leaps {

Entry alquerque();
Entry mughal_pathan();
Entry awithlaknannai();
Entry felli();
Entry yote();
Entry nei_pat_kono();

/// The selection gives `beaten_at` and `stall`.
std::shared_ptr<Game> make_leap_game(const Selection& selection, const Board& board,
                                     const BoardPlan& plan, Settings settings);
/// Of a game that is won by taking the whole army.
Parameters army_parameters(int army);

/// As the variants `standard` and `back-captures` leave it.
RetreatBan retreat_ban_of(const Selection& selection);

inline constexpr const char* take_all_aim =
    msgid("Take all of the enemy's pieces, or leave them with no move.");
inline constexpr const char* step_and_jump_rule = msgid(
    "White starts. A piece steps along a line to the next point, if it is empty. Or it jumps "
    "over an enemy on the next point and lands on the empty point just behind, on the same "
    "line. The enemy leaves the board at once.");
inline constexpr const char* longest_chain_rule = msgid(
    "If you can jump, you must, and the same piece goes on jumping for as long as it can, "
    "turning as it needs. You must choose a chain that takes the most pieces.");
inline constexpr const char* no_retreat_rule = msgid(
    "Once five pieces have been taken, counting both sides, no piece may step or jump "
    "backward, even in the middle of a chain. Sideways is still allowed. Nothing is "
    "promoted, so keep a guard at home: you cannot go back for an enemy who slips past.");

inline constexpr Variant huff_variant{
    msgid("huff"),
    msgid("You may neglect a capture that is due, or stop a chain. Your opponent may then "
          "huff one piece that should have captured, by typing x and its point, and move "
          "as well.")};
inline constexpr Variant back_captures_variant{
    msgid("back-captures"),
    msgid("Only backward steps are banned. Backward jumps stay legal, and so compulsory.")};
inline constexpr Variant count_variant{
    .id = msgid("count"),
    .summary = msgid("Repetition or 100 quiet turns give the game to the side with more pieces. It"
                     " is drawn only if the numbers are equal."),
    .house_rule = true};

}  // namespace jeux::leaps
