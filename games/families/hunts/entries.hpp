#pragma once

// The games of the family, and what their pages share.

#include "games/families/hunts/game.hpp"

namespace jeux::hunts {

Entry assaut();
Entry lievre();
Entry bagh_bandi();
Entry bagh_chal();
Entry juroku_musashi();
Entry shap_luk();

inline constexpr Cast tigers_and_goats{
    {msgid("tigers"), msgid("tiger"), Colour::Black, Figure::Tiger, 'T'},
    {msgid("goats"), msgid("goat"), Colour::White, Figure::Goat, 'G'}};
inline constexpr Side general{msgid("general"), msgid("general"), Colour::White, Figure::General,
                              'G'};
inline constexpr Side soldiers{msgid("soldiers"), msgid("soldier"), Colour::Black, Figure::Soldier,
                               'S'};

/// The rim of the five by five square.
inline constexpr std::string_view rim = "a1 b1 c1 d1 e1 a2 e2 a3 e3 a4 e4 a5 b5 c5 d5 e5";
/// The lines of that square that no triangle on top of it prolongs.
inline constexpr std::string_view square_lines =
    "a1 b1 c1 d1 e1, a2 b2 c2 d2 e2, a3 b3 c3 d3 e3, a4 b4 c4 d4 e4, a5 b5 c5 d5 e5,"
    "a1 a2 a3 a4 a5, b1 b2 b3 b4 b5, d1 d2 d3 d4 d5, e1 e2 e3 e4 e5,"
    "a1 b2 c3 d4 e5, a5 b4 c3 d2 e1, a3 b2 c1, c1 d2 e3,";

}  // namespace jeux::hunts
