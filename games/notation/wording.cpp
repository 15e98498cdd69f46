#include "games/notation/wording.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <span>

#include "base/letters.hpp"
#include "base/translation.hpp"

namespace jeux {
namespace {

/// These are typed whatever the language, so they are not left to the catalogue.
struct TokenWord {
  std::string_view token;
  std::string_view french;
};

/// Of two for one token, the first is shown.
constexpr auto move_words = std::to_array<TokenWord>({{"again", "encore"},
                                                      {"drop", "jette"},
                                                      {"drop", "défausse"},
                                                      {"give", "donne"},
                                                      {"in", "entre"},
                                                      {"off", "sortie"},
                                                      {"pass", "passe"},
                                                      {"stop", "arrêt"}});
constexpr auto card_words = std::to_array<TokenWord>({{"J", "V"},
                                                      {"Q", "D"},
                                                      {"K", "R"},
                                                      {"A", "as"},
                                                      {"J", "valet"},
                                                      {"Q", "dame"},
                                                      {"K", "roi"},
                                                      {"JK", "joker"}});
constexpr std::span<const TokenWord> card_letters = std::span(card_words).first(3);

bool is_letter(char character) {
  return std::isalpha(static_cast<unsigned char>(character)) != 0;
}

/// Rewrites each run of letters that does not begin the name of a point, such as d4. The rewriter
/// is told whether the run is the suffix of one, as in e3W.
template <class Rewriter>
std::string reworded(std::string_view text, const Rewriter& rewrite) {
  std::string result;
  for (std::size_t start = 0; start < text.size();) {
    std::size_t end = start;
    while (end < text.size() && is_letter(text[end])) ++end;
    const std::string_view run = text.substr(start, std::max<std::size_t>(end - start, 1));
    const bool column = run.size() == 1 && end < text.size() && is_digit(text[end]);
    result += end == start || column ? run : rewrite(run, start > 0 && is_digit(text[start - 1]));
    start += run.size();
  }
  return result;
}

std::string_view french_for(std::span<const TokenWord> words, std::string_view word) {
  const auto found = std::ranges::find(words, word, &TokenWord::token);
  return found == words.end() ? word : found->french;
}

std::string_view token_for(std::span<const TokenWord> words, std::string_view word) {
  const auto found = std::ranges::find_if(
      words, [&](const TokenWord& known) { return fold(known.french) == fold(word); });
  return found == words.end() ? word : found->token;
}

/// Keeps one side of each "[singular|plural]".
std::string in_number(std::string_view text, bool plural) {
  std::string result;
  while (true) {
    const std::size_t bar = text.find('|');
    const std::size_t open = text.rfind('[', bar);
    const std::size_t close = text.find(']', bar);
    if (open == std::string_view::npos || close == std::string_view::npos) break;
    result += text.substr(0, open);
    result +=
        plural ? text.substr(bar + 1, close - bar - 1) : text.substr(open + 1, bar - open - 1);
    text.remove_prefix(close + 1);
  }
  return result.append(text);
}

bool is_plural(const SeatInfo& seat) {
  return translate(seat.id, Language::French).ends_with('s');
}

}  // namespace

std::string subject(const Game& game, Seat seat, Language wanted) {
  const SeatInfo& info = game.seats()[seat];
  const auto is_among = [&](std::initializer_list<std::string_view> ids) {
    return std::ranges::count(ids, std::string_view(info.id)) > 0;
  };
  const std::string name(translate(info.id, wanted));
  if (wanted == Language::English || is_among({"south", "west", "north", "east"})) {
    return capitalized(name);
  }
  return (is_plural(info) ? "les " : "le ") +
         (is_among({"white", "black", "red"}) ? capitalized(name) : name);
}

std::string said_of(const Game& game, Seat seat, std::string_view sentence) {
  return capitalized(in_number(sentence, is_plural(game.seats()[seat])));
}

std::string shown_token(const Game& game, Action action) {
  std::string token = game.token(action);
  if (language() != Language::French) return token;
  // Dice to keep. A point such as k4 belongs to one of the common kinds of action.
  if (action.kind() >= Action::Custom && token.starts_with('k')) {
    return token.size() == 1 ? "relance" : "garde-" + token.substr(1);
  }
  return reworded(token, [&](std::string_view word, bool suffix) {
    if (suffix) return word == "W" ? std::string_view("E") : word;
    return french_for(move_words, game.has_secrets() ? french_for(card_letters, word) : word);
  });
}

Words shown_tokens(const Game& game, std::span<const Action> actions) {
  Words tokens;
  for (const Action action : actions) tokens.push_back(shown_token(game, action));
  return tokens;
}

Words shown_tokens(const Position& position) {
  return shown_tokens(position.game(), position.actions());
}

std::string shown_rank(std::string_view rank) {
  return std::string(language() == Language::French ? french_for(card_letters, rank) : rank);
}

std::string shown_point(const Board& board, Point point) {
  const std::string& name = board.name(point);
  return language() == Language::French ? std::string(french_for(move_words, name)) : name;
}

std::string with_token_words(const Position& position, std::string_view typed) {
  const auto has_suffixes = [&] {
    return std::ranges::any_of(position.tokens(), [](const std::string& token) {
      return token.size() > 1 && is_digit(token[token.size() - 2]) && is_letter(token.back());
    });
  };
  return reworded(typed, [&](std::string_view word, bool suffix) {
    if (suffix && fold(word) == "e" && has_suffixes()) return std::string_view("W");
    return token_for(move_words,
                     position.game().has_secrets() ? token_for(card_words, word) : word);
  });
}

std::string shown_tally(const Tally& tally) {
  const bool plural = language() == Language::French ? tally.count > 1 : tally.count != 1;
  return fmt::format("{} {}", tally.count, in_number(tr(tally.label), plural));
}

std::string variant_name(std::string_view id) {
  const std::size_t equals = std::min(id.find('='), id.size());
  return tr(id.substr(0, equals)) + std::string(id.substr(equals));
}

}  // namespace jeux
