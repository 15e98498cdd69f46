#include "games/notation/commentary.hpp"

#include <algorithm>

#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux {
namespace {

bool offers(std::span<const Action> legal, Action::Kind kind) {
  return std::ranges::any_of(legal, [&](Action action) { return action.kind() == kind; });
}

bool only_offers(std::span<const Action> legal, Action::Kind kind) {
  return std::ranges::all_of(legal, [&](Action action) { return action.kind() == kind; });
}

int pieces_of(const std::vector<Piece>& pile, Colour colour) {
  int total = 0;
  for (const Piece& piece : pile) total += piece.colour == colour ? piece.count : 0;
  return total;
}

bool lost_a_piece(const std::vector<Piece>& before, const std::vector<Piece>& after) {
  return std::ranges::any_of(before, [&](const Piece& piece) {
    return piece.figure != Figure::Seed &&
           pieces_of(after, piece.colour) < pieces_of(before, piece.colour);
  });
}

std::string word_refusal(const Game& game, std::span<const Action> legal, const std::string& word) {
  if (word == "pass") return tr("you cannot pass: play {}", some_tokens(game, legal));
  if (word == "stop")
    return tr("there is no chain that you may stop: play {}", some_tokens(game, legal));
  return tr("that is not a move on this board; moves are written like {}",
            some_tokens(game, legal));
}

std::string removal_refusal(const Game& game, const Scene& scene, Colour own,
                            std::span<const Action> legal, const Attempt& attempt) {
  const Point point = attempt.points.front();
  if (!offers(legal, Action::Remove)) return tr("you have no right to take a piece off now");
  if (attempt.points.size() > 1) {
    return tr("you must first take a piece off: {}", some_tokens(game, legal));
  }
  if (scene.points[point].empty()) return tr("there is no piece on {}", game.board().name(point));
  if (scene.points[point].back().colour == own)
    return tr("you must take an enemy piece, not your own");
  return {};
}

}  // namespace

std::string point_names(const Board& board, const std::vector<Point>& points) {
  Words names;
  for (const Point point : points) names.push_back(shown_point(board, point));
  return join(names, ", ");
}

std::string some_tokens(const Game& game, std::span<const Action> actions) {
  constexpr std::size_t most = 5;
  const Words tokens = shown_tokens(game, actions.first(std::min(actions.size(), most)));
  return join(tokens, ", ") + (actions.size() > most ? "…" : "");
}

Gesture ordinary_gesture(Action action) {
  switch (action.kind()) {
    case Action::Move: return {.points = {action.from(), action.to()}};
    case Action::Stop: return {.button = tr("stop")};
    case Action::Pass: return {.button = tr("pass")};
    case Action::Chance: return {.button = std::to_string(action.value())};
    default: return {.points = {action.to()}};
  }
}

Way ordinary_way(const Board& board, Action action) {
  if (action.kind() == Action::Place) return {{action.to()}};
  if (action.kind() != Action::Move) return {};
  Line points = board.between(action.from(), action.to()).value_or(Line{});
  points.insert(points.begin(), action.from());
  points.push_back(action.to());
  return {points, true};
}

std::string ordinary_prompt(std::span<const Action> legal) {
  if (legal.empty()) return {};
  if (only_offers(legal, Action::Remove)) return tr("take an enemy piece");
  if (only_offers(legal, Action::Pass)) return tr("no move: pass");
  if (offers(legal, Action::Stop)) return tr("go on, or stop");
  return {};
}

Report ordinary_report(const Game& game, Action action, const Scene& before, const Scene& after) {
  const Board& board = game.board();
  Report report;
  for (int point = 0; point < board.size(); ++point) {
    const bool left = action.kind() == Action::Move && point == action.from();
    if (!left && lost_a_piece(before.points[point], after.points[point]))
      report.taken.push_back(point);
  }
  switch (action.kind()) {
    case Action::Place: report.words = tr("a piece on {}", board.name(action.to())); break;
    case Action::Move:
      report.words = tr("{} to {}", board.name(action.from()), board.name(action.to()));
      break;
    case Action::Remove:
      report.words = tr("takes {}", point_names(board, report.taken));
      return report;
    case Action::Stop: report.words = tr("stops there"); break;
    case Action::Pass: report.words = tr("passes"); break;
    case Action::Chance: report.words = tr("throws {}", action.value()); break;
    default: report.words = game.token(action);
  }
  if (!report.taken.empty()) {
    report.words = tr("{}, taking {}", report.words, point_names(board, report.taken));
  }
  return report;
}

std::string ordinary_refusal(const Game& game, const Scene& scene, Seat actor,
                             std::span<const Action> legal, const Attempt& attempt) {
  if (only_offers(legal, Action::Pass)) return tr("you have no move, and must pass");
  if (attempt.points.empty() || attempt.points.size() > 2 ||
      (!attempt.word.empty() && attempt.word != "x")) {
    return word_refusal(game, legal, attempt.word);
  }
  const Colour own = game.seats()[actor].colour;
  if (only_offers(legal, Action::Remove) || (attempt.word == "x" && attempt.points.size() == 1)) {
    return removal_refusal(game, scene, own, legal, attempt);
  }
  const Point first = attempt.points.front();
  const Point last = attempt.points.back();
  const std::string& first_name = game.board().name(first);
  const bool first_empty = scene.points[first].empty();
  if (only_offers(legal, Action::Place)) {
    if (attempt.points.size() > 1) return tr("you must put a new piece on the board, not move one");
    return first_empty ? "" : tr("{} is occupied", first_name);
  }
  if (first_empty && attempt.points.size() == 1 && offers(legal, Action::Place)) return {};
  if (first_empty) return tr("there is no piece on {}", first_name);
  if (scene.points[first].back().colour != own)
    return tr("the piece on {} is not yours", first_name);
  if (attempt.points.size() == 1) return {};
  if (first == last) return tr("a piece must leave its place");
  return scene.points[last].empty() ? "" : tr("{} is occupied", game.board().name(last));
}

std::string describe_stall(StallLimits limits, int quiet_turns, int occurrences) {
  if (occurrences >= 2 && occurrences + 1 == limits.occurrences) {
    return tr("This position has occurred before: once more ends the game.");
  }
  const int left = limits.quiet_turns - quiet_turns;
  if (limits.quiet_turns == 0 || left > 10) return {};
  return trn("The game ends after {} more turn without progress.",
             "The game ends after {} more turns without progress.", left);
}

}  // namespace jeux
