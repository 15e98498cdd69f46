#include "src/learn/lessons/condition.hpp"

#include <fnmatch.h>

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <stdexcept>

#include "base/translation.hpp"

namespace jeux::learn::lessons {
namespace {

using Actions = std::vector<Action>;
/// Of a turn that has just been played, given the pieces that it took.
using TurnTest = std::function<bool(int taken)>;

int taken_by_last(const Position& position) {
  return static_cast<int>(position.report(every_seat).taken.size());
}

/// A whole turn from here, with its throw, that passes the test. Nothing is counted unless asked
/// for, since a report is slow to make.
std::optional<Actions> find_turn(Position& position, bool counts, const TurnTest& test,
                                 int taken = 0) {
  const Seat actor = position.actor();
  for (const Action action : position.actions()) {
    position.play(action);
    const int total = taken + (counts ? taken_by_last(position) : 0);
    const bool goes_on =
        !position.outcome().over() && (actor == chance_seat || position.mid_turn());
    std::optional<Actions> turn;
    if (goes_on) {
      turn = find_turn(position, counts, test, total);
    } else if (test(total)) {
      turn.emplace();
    }
    position.undo();
    if (!turn) continue;
    turn->insert(turn->begin(), action);
    return turn;
  }
  return std::nullopt;
}

bool is_lost(const Position& position, Seat seat) {
  return position.outcome().winners != 0 && !position.outcome().won_by(seat);
}

/// Calls the function on each position of the try, from the last back to the one before it.
void look_back(Position& position, std::size_t begin, const std::function<void()>& visit) {
  Actions undone;
  for (visit(); position.history().size() > begin; visit()) {
    undone.push_back(position.history().back().action);
    position.undo();
  }
  std::for_each(undone.rbegin(), undone.rend(), [&](Action action) { position.play(action); });
}

Verdict missed(std::string reason, Actions sequel = {}) {
  return {Verdict::Kind::Missed, std::move(reason), std::move(sequel)};
}

std::optional<Verdict> too_few_taken(Position& position, std::size_t begin, int wanted) {
  int taken = 0;
  look_back(position, begin, [&] {
    if (position.history().size() > begin) taken += taken_by_last(position);
  });
  if (taken >= wanted) return std::nullopt;
  return missed(taken == 0 ? tr("That takes nothing.")
                           : tr("That takes only {}, and you can take {}.", taken, wanted));
}

std::optional<Verdict> too_low_a_score(Position& position, std::size_t begin, Seat seat,
                                       int wanted) {
  int before = 0;
  look_back(position, begin, [&] { before = position.score()[seat]; });
  const int gained = position.score()[seat] - before;
  if (gained >= wanted) return std::nullopt;
  return missed(gained <= 0 ? tr("That earns nothing.")
                            : tr("That earns only {}, and you can earn {}.", gained, wanted));
}

std::optional<Verdict> danger(Position& position, Seat seat, bool captures) {
  const auto losing = [&](int /*taken*/) { return is_lost(position, seat); };
  if (losing(0)) return missed(tr("That loses the game."));
  if (const auto turn = find_turn(position, false, losing))
    return missed(tr("Look: your opponent can then win."), *turn);
  if (!captures) return std::nullopt;
  const auto turn = find_turn(position, true, [](int taken) { return taken > 0; });
  if (!turn) return std::nullopt;
  return missed(tr("Look: your opponent can then capture."), *turn);
}

/// An answer after which the seat neither wins nor takes so many; with none wanted, only a win
/// will do.
std::optional<Verdict> escape(Position& position, Seat seat, int wanted) {
  const auto succeeds = [&](int taken) {
    return position.outcome().won_by(seat) || (wanted > 0 && taken >= wanted);
  };
  if (succeeds(0)) return std::nullopt;
  if (position.outcome().over()) return missed(tr("That does not win the game."));
  const auto turn = find_turn(position, false, [&](int /*taken*/) {
    return !succeeds(0) && !find_turn(position, wanted > 0, succeeds);
  });
  if (!turn) return std::nullopt;
  return missed(tr("Look: your opponent has an answer to that."), *turn);
}

}  // namespace

Condition::Condition(std::string_view text) {
  constexpr std::array<std::string_view, 10> names{"take",  "score", "win",  "draw", "play",
                                                   "avoid", "safe",  "hold", "trap", "mate"};
  const Words words = split(text);
  const auto* const name = std::ranges::find(names, words.at(0));
  if (name == names.end()) throw std::logic_error("a lesson has no goal '" + words[0] + "'");
  kind_ = static_cast<Kind>(name - names.begin());
  if (kind_ == Kind::Take || kind_ == Kind::Score || kind_ == Kind::Trap)
    count_ = std::stoi(words.at(1));
  if (!explains()) patterns_.assign(words.begin() + 1, words.end());
}

std::optional<Verdict> Condition::fault(Position& position, std::size_t begin) const {
  const Seat seat = position.history()[begin].actor;
  switch (kind_) {
    case Kind::Take: return too_few_taken(position, begin, count_);
    case Kind::Score: return too_low_a_score(position, begin, seat, count_);
    case Kind::Safe:
    case Kind::Hold: return danger(position, seat, kind_ == Kind::Safe);
    case Kind::Trap:
    case Kind::Mate: return escape(position, seat, count_);
    case Kind::Win:
      if (position.outcome().won_by(seat)) return std::nullopt;
      return missed(tr("That does not win the game."));
    case Kind::Draw:
      if (position.outcome().over() && position.outcome().winners == 0) return std::nullopt;
      return missed(tr("That does not draw the game."));
    default:
      if (is_played(position, begin) == (kind_ == Kind::Play)) return std::nullopt;
      return missed({});
  }
}

bool Condition::is_played(const Position& position, std::size_t begin) const {
  const auto fits = [&](const Played& played) {
    const std::string token = position.game().token(played.action);
    return std::ranges::any_of(patterns_, [&](const std::string& pattern) {
      return fnmatch(pattern.c_str(), token.c_str(), 0) == 0;
    });
  };
  return std::ranges::any_of(std::span(position.history()).subspan(begin), fits);
}

}  // namespace jeux::learn::lessons
