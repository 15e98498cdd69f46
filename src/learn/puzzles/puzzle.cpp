#include "src/learn/puzzles/puzzle.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::learn::puzzles {
namespace {

constexpr std::array<std::string_view, 3> aim_names{"win", "hold", "best"};

/// A rank is one of these 48 letters, after a `carry` for each 48 that it is more.
constexpr std::string_view rank_digits = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUV";
constexpr char carry = '+';
/// So that the start of the game is not an empty field.
constexpr char history_mark = ':';

std::vector<Action> actions_by_token(const Position& position) {
  std::vector<Action> actions = position.actions();
  if (actions.size() < 2) return actions;
  std::vector<std::pair<std::string, Action>> named;
  named.reserve(actions.size());
  for (const Action action : actions) named.emplace_back(position.game().token(action), action);
  std::ranges::sort(named, {}, &std::pair<std::string, Action>::first);
  std::ranges::transform(named, actions.begin(), &std::pair<std::string, Action>::second);
  return actions;
}

std::string heading_of(const Selection& rules) {
  return "jeux puzzles 1 " + rules.name();
}

/// "ID RATING AIM TURNS HISTORY SOLUTION | SOLUTION".
std::optional<Puzzle> puzzle_in(std::string_view line) {
  const Words parts = split(line, "|");
  const Words fields = parts.empty() ? Words{} : split(parts.front());
  if (fields.size() < 6) return std::nullopt;
  const std::optional<std::uint64_t> rating = parse_decimal(fields[1]);
  const auto* const aim = std::ranges::find(aim_names, fields[2]);
  const std::optional<std::uint64_t> turns = parse_decimal(fields[3]);
  if (!rating || aim == aim_names.end() || !turns) return std::nullopt;
  Puzzle puzzle{fields[0],
                static_cast<int>(*rating),
                static_cast<Aim>(aim - aim_names.begin()),
                static_cast<int>(*turns),
                fields[4],
                {Words(fields.begin() + 5, fields.end())}};
  for (const std::string& part : std::span(parts).subspan(1))
    puzzle.solutions.push_back(split(part));
  return puzzle;
}

}  // namespace

std::string_view name_of(Aim aim) {
  return aim_names[static_cast<std::size_t>(aim)];
}

std::unique_ptr<Position> Puzzle::position(const Game& game) const {
  std::unique_ptr<Position> reached = game.start();
  std::size_t rank = 0;
  for (const char digit : std::string_view(history).substr(1)) {
    rank += std::min(rank_digits.find(digit), rank_digits.size());
    if (digit == carry) continue;
    const std::vector<Action> actions = actions_by_token(*reached);
    if (rank >= actions.size())
      throw Error(tr("the puzzle {} does not fit the rules of {}", id, game.selection().name()));
    reached->play(actions[std::exchange(rank, 0)]);
  }
  return reached;
}

std::string packed_history(const Position& position) {
  std::string packed(1, history_mark);
  const std::unique_ptr<Position> replayed = position.game().start();
  for (const Played& played : position.history()) {
    const std::vector<Action> actions = actions_by_token(*replayed);
    const std::size_t rank = std::ranges::find(actions, played.action) - actions.begin();
    packed.append(rank / rank_digits.size(), carry);
    packed += rank_digits[rank % rank_digits.size()];
    replayed->play(played.action);
  }
  return packed;
}

std::string write_puzzles(const Selection& rules, std::span<const Puzzle> puzzles) {
  std::string text = heading_of(rules) + "\n";
  for (const Puzzle& puzzle : puzzles) {
    Words solutions;
    for (const Words& solution : puzzle.solutions) solutions.push_back(join(solution, " "));
    text += fmt::format("{} {} {} {} {} {}\n", puzzle.id, puzzle.rating, name_of(puzzle.aim),
                        puzzle.turns, puzzle.history, join(solutions, " | "));
  }
  return text;
}

std::vector<Puzzle> read_puzzles(const Selection& rules, std::string_view text) {
  const auto fault = [&](std::size_t line) {
    return Error(tr("line {} is not that of a file of puzzles of {}", line, rules.name()));
  };
  const Words lines = split(text, "\r\n");
  if (lines.empty() || lines.front() != heading_of(rules)) throw fault(1);
  std::vector<Puzzle> puzzles;
  for (const std::string& line : std::span(lines).subspan(1)) {
    std::optional<Puzzle> puzzle = puzzle_in(line);
    if (!puzzle) throw fault(puzzles.size() + 2);
    puzzles.push_back(std::move(*puzzle));
  }
  return puzzles;
}

}  // namespace jeux::learn::puzzles
