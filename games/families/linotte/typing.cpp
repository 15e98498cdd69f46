// What people type in Linotte, and why it may be refused.

#include <algorithm>

#include "games/families/linotte/game.hpp"

namespace jeux::linotte {
namespace {

std::string demand_of(Label label) {
  switch (label) {
    case Full: return tr("three dice of one number and two of another, or five alike");
    case Quinte: return tr("1 2 3 4 5 or 2 3 4 5 6");
    case Carre: return tr("four dice alike");
    case Small: return tr("a total of 8 or less");
    case Yam: return tr("five dice alike");
    case Sec: return tr("a major combination at the first roll");
    case Appel: return tr("a call after the first roll, and then a major combination");
    default: return tr("three dice that show {}", label_name(label));
  }
}

}  // namespace

/// Dice come in any order, and those to keep after "k", "keep", "garder" or nothing at all.
std::string LinotteGame::respelled(const State& state, std::string_view typed) const {
  const std::string text = fold(typed);
  const std::size_t first_digit = std::min(text.find_first_of("0123456789"), text.size());
  const std::string word = text.substr(0, first_digit);
  std::string digits = text.substr(first_digit);
  std::ranges::sort(digits);
  const bool rolling = Rules::actor(state) == chance_seat;
  if (text == "call") return token(call);
  if (text == "relance") return "k";
  if (!digits.empty() && !parse_decimal(digits)) return std::string(typed);
  if (word == "k" || word == "keep" || word == "garde" || word == "garder") return "k" + digits;
  if (!word.empty() || digits.empty()) return std::string(typed);
  return (rolling || typed.find('@') != std::string_view::npos ? "@" : "k") + digits;
}

std::string LinotteGame::chance_refusal(const State& state) const {
  return trn("{} die is to be rolled: type its number, from 1 to 6",
             "{} dice are to be rolled: type a number from 1 to 6 for each",
             dice_count - rules().dice().size(state.dice));
}

std::string LinotteGame::refusal(const State& state, const Attempt& attempt) const {
  if (attempt.word.starts_with('k')) return keep_refusal(state, attempt.word.substr(1));
  if (Rules::must_keep(state)) return tr("after the call, you must keep dice and roll again");
  if (attempt.word == "appel") {
    return state.rolls == 1 ? tr("both Appel squares are taken")
                            : tr("the Appel can only be called after the first roll");
  }
  if (attempt.points.size() > 1) return tr("you must put a new piece on the board, not move one");
  if (attempt.points.empty() || !attempt.word.empty()) {
    return tr("type a square such as c3, k and the dice to keep such as k11, appel or pass");
  }
  return square_refusal(state, attempt.points.front());
}

std::string LinotteGame::square_refusal(const State& state, Point square) const {
  if (contains(Rules::taken(state), square)) return tr("{} is occupied", board().name(square));
  if (state.called && rules().suited_labels(state) == 0) {
    return tr("after a call, nothing can be placed without a major combination");
  }
  return tr("{} takes {}", board().name(square), demand_of(square_labels[square]));
}

std::string LinotteGame::keep_refusal(const State& state, std::string_view digits) const {
  if (state.rolls == most_rolls) return tr("a turn has three rolls at most");
  const std::optional<Dice> kept = read_dice(digits);
  if (kept == state.dice) return tr("at least one die must be rolled again");
  if (!kept || std::ranges::count(rules().dice()[state.dice].keeps, *kept) == 0) {
    return tr("you can only keep dice that you have: {}", spelled(state.dice, " "));
  }
  return tr("just after a call, four dice alike cannot be kept");
}

}  // namespace jeux::linotte
