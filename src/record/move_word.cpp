#include "src/record/move_word.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "base/letters.hpp"
#include "games/notation/typed_move.hpp"
#include "src/record/limits.hpp"

namespace jeux::record {
namespace {

/// The action that other programs' records leave unwritten, if one is due.
std::optional<Action> unwritten_action(const Position& position) {
  const std::vector<Action> legal = position.actions();
  if (legal.size() == 1 && legal.front() == Action::pass()) return legal.front();
  if (std::ranges::find(legal, Action::stop()) != legal.end()) return Action::stop();
  return std::nullopt;
}

/// Tries `attempt` here, and then after the unwritten action.
template <class Attempting>
bool now_or_after_unwritten(Position& position, const Attempting& attempt) {
  if (attempt()) return true;
  const std::optional<Action> unwritten = unwritten_action(position);
  if (!unwritten) return false;
  position.play(*unwritten);
  if (attempt()) return true;
  position.undo();
  return false;
}

/// Plays the action whose token, less its hyphen, is the longest beginning of a transcript.
bool play_leading_token(Position& position, std::string_view& text) {
  Action best{};
  std::size_t length = 0;
  for (const Action action : position.actions()) {
    std::string token = position.game().token(action);
    std::erase(token, '-');
    if (action == Action::pass() && !equal_ignoring_case(text.substr(0, 4), token)) token = "pa";
    if (token.size() <= length || !equal_ignoring_case(text.substr(0, token.size()), token))
      continue;
    if (text.size() > token.size() && is_digit(token.back()) && is_digit(text[token.size()])) {
      continue;
    }
    best = action;
    length = token.size();
  }
  if (length == 0) return false;
  position.play(best);
  text.remove_prefix(length);
  return true;
}

/// The name of a point, or else letters and the digits after them.
std::string_view leading_move(const Board& board, std::string_view transcript) {
  const std::size_t digits = transcript.find_first_of("0123456789");
  if (!is_digit(board.name(0).back()) && board.name(0).size() == 1) return transcript.substr(0, 1);
  return transcript.substr(0, transcript.find_first_not_of("0123456789", digits));
}

/// The quick way for the usual word: one token, in either letter case.
bool play_token(Position& position, std::string_view word) {
  const Game& game = position.game();
  const std::vector<Action> legal = position.actions();
  // Spelling is what costs, so those that begin and end where the word does are tried first.
  const Board& board = game.board();
  const std::size_t dash = word.find('-');
  const auto is_likely = [&](Action action) {
    if (action.to() >= board.size() || word.empty()) return false;
    const std::string& end = board.name(action.to());
    return end.back() == word.back() && word.ends_with(end) &&
           (dash == std::string_view::npos || action.from() >= board.size() ||
            word.starts_with(board.name(action.from())));
  };
  for (const bool likely_only : {true, false}) {
    for (const Action action : legal) {
      if (likely_only && !is_likely(action)) continue;
      if ((action == Action::pass() && is_pass(word)) ||
          equal_ignoring_case(game.token(action), word)) {
        position.play(action);
        return true;
      }
    }
  }
  return false;
}

/// Plays tokens that are run together, and leaves in the text what it cannot.
void play_transcript(Position& position, std::string_view& text) {
  while (!text.empty() && position.history().size() <= most_game_actions &&
         now_or_after_unwritten(position, [&] { return play_leading_token(position, text); })) {
  }
}

}  // namespace

bool is_pass(std::string_view word) {
  return std::ranges::any_of(std::array{"pass", "passe", "pa", "ps", "--"},
                             [&](const char* pass) { return equal_ignoring_case(word, pass); });
}

std::optional<RefusedMove> play_typed(Position& position, std::string_view text) {
  if (position.outcome().over()) return RefusedMove{std::string(text), position.refusal({})};
  if (play_token(position, text)) return std::nullopt;
  std::string rule;
  const bool played = now_or_after_unwritten(position, [&] {
    const TypedMove typed = read_typed_move(position, text);
    for (const Action action : typed.actions) position.play(action);
    // After a forced pass the move is the next seat's; within a chain it may still be this one's.
    if (rule.empty() || position.history().back().action == Action::pass()) rule = typed.refusal;
    return !typed.actions.empty();
  });
  return played ? std::nullopt : std::optional(RefusedMove{std::string(text), rule});
}

std::optional<RefusedMove> play_word(Position& position, std::string_view word) {
  const bool plain =
      std::ranges::all_of(word, [](unsigned char letter) { return std::isalnum(letter) != 0; });
  std::string_view rest = word;
  // Reading a whole game as one typed turn would take longer than playing it.
  constexpr std::size_t longest_turn = 48;
  if (const std::size_t before = position.history().size(); plain && word.size() > longest_turn) {
    play_transcript(position, rest);
    if (rest.empty()) return std::nullopt;
    position.rewind(before);
    rest = word;
  }
  std::optional<RefusedMove> refused = play_typed(position, word);
  if (!refused || !plain) return refused;
  play_transcript(position, rest);
  if (rest.empty()) return std::nullopt;
  const std::string_view move = leading_move(position.game().board(), rest);
  if (rest.size() == word.size() && word.size() <= 3 * move.size()) return refused;
  const std::size_t reached = position.history().size();
  std::optional<RefusedMove> blamed = play_typed(position, move);
  position.rewind(reached);
  return blamed ? blamed : refused;
}

}  // namespace jeux::record
