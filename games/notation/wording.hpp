// Seats, moves and variants in the reader's language. Files and the protocol keep the tokens.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/language.hpp"
#include "games/api/position.hpp"

namespace jeux {

/// A seat as a sentence names it: "White", but "les Blancs", "le lièvre" and "Sud".
std::string subject(const Game& game, Seat seat, Language wanted = language());
/// Makes a sentence agree with its seat, and gives it a capital. A translation writes the two forms
/// of what varies in brackets: "{} pren[d|nent] {}".
std::string said_of(const Game& game, Seat seat, std::string_view sentence);

/// The token, or in French "passe", "donne-R" or "entre-19", which can be typed too.
std::string shown_token(const Game& game, Action action);
Words shown_tokens(const Game& game, std::span<const Action> actions);
/// Of the legal actions.
Words shown_tokens(const Position& position);
/// The letter on a card, from that of its token: in French, V, D and R.
std::string shown_rank(std::string_view rank);
std::string shown_point(const Board& board, Point point);
/// A typed move with the words of tokens in place of the French ones. It is given in ASCII.
std::string with_token_words(const Position& position, std::string_view typed);

/// "9 in hand".
std::string shown_tally(const Tally& tally);
/// Its id, or a French name that can be typed as well.
std::string variant_name(std::string_view id);

}  // namespace jeux
