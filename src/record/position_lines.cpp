#include "src/record/position_lines.hpp"

#include <utility>

#include "src/record/json.hpp"

namespace jeux::record {
namespace {

constexpr unsigned spelled_bits = 13;

}  // namespace

// Tokens and positions are ASCII with nothing to escape, and a JSON value for each line would take
// several times as long as all the rest.
const std::string& PositionLines::of(const Record& record, std::uint64_t index) {
  const GameTree& tree = *record.tree;
  const Game& game = record.position().game();
  if (std::exchange(rules_, game.selection().name()) != game.selection().name())
    spelled_.assign(std::size_t{1} << spelled_bits, {});
  const std::string opening = R"({"game":")" + std::string(game.entry().id) + R"(","variants":)" +
                              json_text(game.selection().variants) + R"(,"index":)" +
                              std::to_string(index) + R"(,"ply":)";
  const std::string closing = R"(,"result":")" + record.result() + "\"}\n";
  const std::unique_ptr<Position> position = record.position().clone();
  position->rewind(0);
  text_.clear();
  for (const GameTree::Node node : tree.path(GameTree::root, tree.current())) {
    const Played& played = tree.played(node);
    text_.append(opening).append(std::to_string(position->history().size()));
    text_.append(R"(,"position":")").append(position->text()).append(R"(","seat":)");
    text_.append(played.actor == chance_seat ? "null" : std::to_string(played.actor + 1));
    text_.append(R"(,"legal":[)");
    for (const Action action : position->actions()) text_.append(listed(game, action));
    text_.back() = ']';
    text_.append(R"(,"action":)").append(listed(game, played.action)).append(R"("score":)");
    const std::optional<int> score = Thought::score_in(tree.notes(node).comment);
    text_.append(score ? std::to_string(*score) : "null").append(closing);
    position->play(played.action);
  }
  return text_;
}

const std::string& PositionLines::listed(const Game& game, Action action) {
  Spelled& slot = spelled_[action.bits() * 0x9e3779b1U >> (32 - spelled_bits)];
  if (slot.action != action || slot.token.empty())
    slot = {action, '"' + game.token(action) + "\","};
  return slot.token;
}

}  // namespace jeux::record
