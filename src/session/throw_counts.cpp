#include "src/session/throw_counts.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/wording.hpp"

namespace jeux::session {
namespace {

/// What an outcome is counted as.
Words faces_of(const Game& game, Action outcome, bool dice) {
  const std::string name = shown_token(game, outcome).substr(1);
  if (!dice) return {name};
  Words faces;
  for (const char pips : fold(name)) faces.emplace_back(1, pips);
  return faces;
}

void add_odds(std::map<std::string, ThrowCount>& counts, const Position& position, bool dice) {
  const std::vector<Action> outcomes = position.actions();
  double total = 0;
  for (const Action outcome : outcomes) total += position.weight(outcome);
  for (const Action outcome : outcomes) {
    for (const std::string& face : faces_of(position.game(), outcome, dice)) {
      counts[face].expected += position.weight(outcome) / total;
    }
  }
}

}  // namespace

std::vector<std::map<std::string, ThrowCount>> count_throws(const Position& position, Seat viewer) {
  const Game& game = position.game();
  std::vector<std::map<std::string, ThrowCount>> counts(game.seat_count());
  const std::unique_ptr<Position> whole_pack = game.start();
  const std::unique_ptr<Position> earlier = position.clone();
  while (!earlier->history().empty()) {
    const Played played = earlier->history().back();
    const std::optional<Throw> thrown = earlier->scene(viewer).thrown;
    const bool dice = thrown && thrown->kind == Throw::Kind::Dice;
    earlier->undo();
    const Seat seat = earlier->turn_seat();
    if (played.actor != chance_seat || (game.has_secrets() && seat != viewer)) continue;
    for (const std::string& face : faces_of(game, played.action, dice)) ++counts[seat][face].seen;
    add_odds(counts[seat], game.has_secrets() ? *whole_pack : *earlier, dice);
  }
  return counts;
}

Words describe_throws(const Position& position, Seat viewer) {
  const Game& game = position.game();
  if (!game.has_chance()) throw Error(tr("chance has no part in this game"));
  auto counts = count_throws(position, viewer);
  Words faces;
  for (const auto& of_seat : counts) {
    for (const auto& [face, count] : of_seat) {
      if (std::ranges::count(faces, face) == 0) faces.push_back(face);
    }
  }
  if (faces.empty()) return {tr("Nothing has been thrown yet.")};
  std::ranges::sort(faces, {}, [](const std::string& face) {
    return std::pair(parse_decimal(face).value_or(UINT64_MAX), face);
  });
  constexpr int column = 16;
  Words lines{tr("How often each has come up, with the expected count in brackets:"),
              padded("", 5)};
  for (const std::string& face : faces) lines.push_back(fmt::format("{:>3}  ", face));
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (counts[seat].empty()) continue;
    lines[1] += padded("  " + game.seat_name(seat), column);
    for (std::size_t row = 0; row < faces.size(); ++row) {
      const ThrowCount count = counts[seat][faces[row]];
      lines[row + 2] +=
          padded(fmt::format("{:>4} ({})", count.seen, decimal(count.expected, 1)), column);
    }
  }
  return lines;
}

}  // namespace jeux::session
