#include "games/notation/typed_move.hpp"

#include <algorithm>
#include <cctype>
#include <ranges>
#include <set>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/commentary.hpp"
#include "games/notation/wording.hpp"

namespace jeux {
namespace {

/// Far above the longest turn of any game; it bounds the work spent on junk.
constexpr std::size_t longest_typed_move = 400;
constexpr std::string_view separators = " \t\r\n-=,>";

std::string lower_case(std::string text) {
  for (char& letter : text)
    letter = static_cast<char>(std::tolower(static_cast<unsigned char>(letter)));
  return text;
}

/// Consumes one part of a token. Spaces may break it up, unless they would join two points.
bool consume(std::string_view& text, std::string_view part, bool is_point) {
  std::string_view rest = skipping(text, separators);
  char previous = ' ';
  for (const char letter : part) {
    const bool in_number = is_point && is_digit(previous) && is_digit(letter);
    while (!in_number && rest.starts_with(' ')) rest.remove_prefix(1);
    if (!rest.starts_with(letter)) return false;
    rest.remove_prefix(1);
    previous = letter;
  }
  text = rest;
  return true;
}

/// Finds every run of legal actions that the whole text can spell.
class TurnMatcher {
 public:
  TurnMatcher(const Position& position, std::string_view text)
      : position_(position.recent(chain_context)), actor_(position.actor()), deepest_rest_(text) {
    extend(text);
  }

  const std::vector<std::vector<Action>>& matches() const { return matches_; }
  /// The longest legal beginning of a text that matches nothing, and what follows it.
  const std::vector<Action>& deepest() const { return deepest_; }
  std::string_view deepest_rest() const { return deepest_rest_; }

 private:
  void extend(std::string_view text) {
    for (const Action action : position_->actions()) {
      for (const std::string_view rest : remainders(text, action)) {
        played_.push_back(action);
        if (rest.empty()) {
          if (std::ranges::count(matches_, played_) == 0) matches_.push_back(played_);
        } else {
          go_on(action, rest);
        }
        played_.pop_back();
      }
    }
  }

  void go_on(Action action, std::string_view rest) {
    position_->play(action);
    if (rest.size() < deepest_rest_.size()) {
      deepest_ = played_;
      deepest_rest_ = rest;
    }
    if (position_->mid_turn() && position_->actor() == actor_) extend(rest);
    position_->undo();
  }

  /// Whether the action moves the piece that has moved last in this turn.
  bool continues_chain(Action action) const {
    if (action.kind() != Action::Move) return false;
    const std::vector<Played>& history = position_->history();
    for (const auto& past : std::views::reverse(history)) {
      if (past.ends_turn || past.actor != actor_) break;
      if (past.action.kind() == Action::Move) return past.action.to() == action.from();
    }
    return false;
  }

  /// What is left of the text after each way of spelling the action.
  std::set<std::string_view> remainders(std::string_view text, Action action) const {
    const Words parts = split(lower_case(position_->game().token(action)), "-=");
    std::set<std::string_view> found;
    const auto finish = [&](std::string_view rest, std::string_view part) {
      if (consume(rest, part, action.kind() == Action::Move))
        found.insert(skipping(rest, separators));
    };
    const auto finish_move = [&](std::string_view rest) {
      const std::string& last = parts.back();
      const std::string bare = last.substr(0, last.find_last_of("0123456789") + 1);
      for (const std::string& part : {last, bare.empty() ? last : bare}) {
        finish(rest, part);
        if (action.kind() == Action::Move) finish(rest, "x" + part);
      }
    };
    if (parts.size() == 1) {
      finish(text, parts.front());
      // A removal, a throw and a gift are plain enough without their sign.
      const bool signed_token =
          action.kind() == Action::Remove || parts.front().find_first_of("@+") == 0;
      if (signed_token && played_.empty()) finish(text, std::string_view(parts.front()).substr(1));
      return found;
    }
    if (continues_chain(action)) finish_move(text);
    if (consume(text, parts.front(), true)) finish_move(text);
    return found;
  }

  std::unique_ptr<Position> position_;
  Seat actor_;
  std::vector<Action> played_;
  std::vector<std::vector<Action>> matches_;
  std::vector<Action> deepest_;
  std::string_view deepest_rest_;
};

/// The point whose name is the longest beginning of the text; of two, the one in the same case.
std::optional<Point> leading_point(const Board& board, std::string_view text) {
  std::optional<Point> best;
  std::size_t best_fit = 0;
  const std::string lowered = lower_case(std::string(text));
  for (int point = 0; point < board.size(); ++point) {
    const std::string& name = board.name(point);
    if (!lowered.starts_with(lower_case(name))) continue;
    const char next = text.size() > name.size() ? text[name.size()] : ' ';
    // "a1" does not begin "a12", nor does the pit "a" begin "and".
    if (is_digit(name.back()) ? is_digit(next)
                              : std::isalnum(static_cast<unsigned char>(next)) != 0)
      continue;
    const std::size_t fit = name.size() * 2 + (text.starts_with(name) ? 1 : 0);
    if (fit > best_fit) {
      best = point;
      best_fit = fit;
    }
  }
  return best;
}

Attempt attempt_in(const Board& board, std::string_view text) {
  Attempt attempt;
  while (!(text = skipping(text, " \t\r\n-")).empty()) {
    const bool after_a_sign = attempt.word.size() <= 1 && attempt.word != "=";
    if (const auto point = after_a_sign ? leading_point(board, text) : std::nullopt) {
      attempt.points.push_back(*point);
      text.remove_prefix(board.name(*point).size());
    } else {
      attempt.word += lower_case({text.front()});
      text.remove_prefix(1);
    }
  }
  if (attempt.word == "x" && attempt.points.size() > 1) attempt.word.clear();
  return attempt;
}

std::string spelled_turn(const Game& game, const std::vector<Action>& actions) {
  return join(shown_tokens(game, actions), " ");
}

/// A point from which a move may start is no fault, but half a move.
std::string refusal_of(const Position& position, const Attempt& attempt) {
  if (attempt.points.size() != 1 || !attempt.word.empty()) return position.refusal(attempt);
  const Point from = attempt.points.front();
  std::vector<Action> moves = position.actions();
  std::erase_if(moves,
                [&](Action move) { return move.kind() != Action::Move || move.from() != from; });
  if (moves.empty()) return position.refusal(attempt);
  return tr("say where the piece on {} goes: {}", position.game().board().name(from),
            some_tokens(position.game(), moves));
}

/// Blames the first action of the text that is not legal.
std::string turn_refusal(const Position& position, const TurnMatcher& matcher,
                         std::string_view text) {
  const Game& game = position.game();
  const std::string_view rest = text.substr(text.size() - matcher.deepest_rest().size());
  Attempt attempt = attempt_in(game.board(), rest);
  const std::vector<Action>& begun = matcher.deepest();
  const bool split_a_word =
      !begun.empty() && is_digit(rest.front()) && is_digit(*(rest.data() - 1));
  if (begun.empty() || split_a_word || (attempt.points.empty() && attempt.word != "stop")) {
    attempt = attempt_in(game.board(), text);
    if (attempt.points.size() > 2) attempt.points.resize(2);
    return refusal_of(position, attempt);
  }
  const std::unique_ptr<Position> reached = position.recent(1);
  for (const Action action : begun) reached->play(action);
  if (!reached->mid_turn()) return tr("the turn ends with {}", spelled_turn(game, begun));
  if (attempt.points.size() == 1 && attempt.word.empty() && begun.back().kind() == Action::Move) {
    attempt.points.insert(attempt.points.begin(), begun.back().to());
  }
  return tr("after {}, {}", spelled_turn(game, begun), reached->refusal(attempt));
}

}  // namespace

TypedMove read_typed_move(const Position& position, std::string_view text) {
  if (const std::optional<Action> exact = position.find(text)) return {{*exact}, {}};
  if (text.size() > longest_typed_move) return {{}, tr("that is too long to be a move")};
  const std::string plain = position.respelled(with_token_words(position, to_ascii(text)));
  const std::string lowered = lower_case(plain);
  const TurnMatcher matcher(position, lowered);
  if (matcher.matches().empty()) return {{}, turn_refusal(position, matcher, plain)};
  if (matcher.matches().size() == 1) return {matcher.matches().front(), {}};
  Words choices;
  for (const auto& match : matcher.matches())
    choices.push_back(spelled_turn(position.game(), match));
  return {{}, tr("that could be several moves: {}", join(choices, ", "))};
}

Action legal_action(const Position& position, std::string_view token) {
  if (const std::optional<Action> action = position.find(token)) return *action;
  const TypedMove typed = read_typed_move(position, token);
  std::string cause = typed.refusal;
  if (cause.empty()) {
    Words spelled;
    for (const Action action : typed.actions) spelled.push_back(position.game().token(action));
    cause = tr("it is written {}", join(spelled, " "));
  }
  throw Error(tr("'{}' is refused: {}", printable(token), cause));
}

}  // namespace jeux
