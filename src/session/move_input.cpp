#include "src/session/move_input.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/typed_move.hpp"
#include "games/notation/wording.hpp"
#include "src/session/commands.hpp"

namespace jeux::session {
namespace {

std::string sorted_digits(std::string_view text) {
  std::string digits = fold(text);
  std::ranges::sort(digits);
  return digits;
}

Action read_throw(const Position& position, std::string_view text) {
  const std::vector<Action> outcomes = position.actions();
  const Game& game = position.game();
  const TypedMove typed = read_typed_move(position, text);
  if (typed.actions.size() == 1) return typed.actions.front();
  Words possible;
  for (const Action outcome : outcomes) {
    if (sorted_digits(game.token(outcome)) == sorted_digits(text)) return outcome;
    possible.push_back(shown_token(game, outcome).substr(1));
  }
  constexpr std::size_t most = 12;
  if (possible.size() > most) possible = {possible[0], possible[1], "…", possible.back()};
  throw Error(
      tr("'{}' cannot be thrown; the throws are {}", printable(text), join(possible, ", ")));
}

/// Exact tokens of one turn mean themselves, however else their letters could be read.
std::vector<Action> exact_turn(const Position& position, std::string_view text) {
  const std::unique_ptr<Position> reached = position.recent(1);
  std::vector<Action> actions;
  for (const std::string& token : split(text)) {
    const std::optional<Action> action = reached->find(token);
    if (!action || (!actions.empty() && !reached->mid_turn())) return {};
    actions.push_back(*action);
    reached->play(*action);
  }
  return actions;
}

std::optional<Action> button_named(const Position& position, std::string_view text) {
  const std::vector<int> held = held_dice(position);
  std::vector<Action> named;
  for (const Action action : position.actions()) {
    const Gesture gesture = position.gesture(action);
    if (!names_button(text, gesture.button)) continue;
    if (!gesture.kept_dice || std::ranges::is_permutation(*gesture.kept_dice, held))
      named.push_back(action);
  }
  return named.size() == 1 ? std::optional(named.front()) : std::nullopt;
}

}  // namespace

bool names_button(std::string_view text, std::string_view label) {
  const std::string typed = fold(text);
  return !typed.empty() &&
         (typed == fold(label) || typed == fold(label.substr(0, label.find('('))) ||
          typed == fold(translate(label, Language::French)) ||
          fold(translate(trimmed(text), Language::French)) == fold(label));
}

std::vector<int> held_dice(const Position& position) {
  const std::unique_ptr<Position> before = position.recent(2);
  const std::vector<Played> last = before->history();
  if (last.size() < 2 || last[0].actor != position.actor() || last[1].actor != chance_seat)
    return {};
  before->rewind(0);
  return before->gesture(last[0].action).kept_dice.value_or(std::vector<int>{});
}

std::vector<Action> read_move(const Position& position, std::string_view text) {
  text = trimmed(text);
  if (position.actor() == chance_seat) return {read_throw(position, text)};
  if (std::vector<Action> exact = exact_turn(position, text); !exact.empty()) return exact;
  TypedMove typed = read_typed_move(position, text);
  if (!typed.actions.empty()) return std::move(typed.actions);
  if (const std::optional<Action> action = button_named(position, text)) return {*action};
  const bool word = text.size() > 3 && text.find_first_of("0123456789 -") == std::string_view::npos;
  if (word && !nearest_verb(text).empty()) {
    throw Error(tr("no command '{}'{}", printable(text), nearest_verb(text)));
  }
  throw Error(typed.refusal);
}

}  // namespace jeux::session
