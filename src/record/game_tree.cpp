#include "src/record/game_tree.hpp"

#include <algorithm>
#include <utility>

namespace jeux::record {

GameTree::GameTree(std::unique_ptr<Position> position) : position_(std::move(position)) {
  nodes_.reserve(128);
  nodes_.emplace_back();
  follow_position(Line::Main);
}

std::vector<GameTree::Node> GameTree::path(Node ancestor, Node node) const {
  std::vector<Node> nodes;
  for (; node != ancestor; node = parent(node)) nodes.push_back(node);
  std::ranges::reverse(nodes);
  return nodes;
}

const Notes& GameTree::notes(Node node) const {
  static const Notes blank;
  const auto found = notes_.find(node);
  return found == notes_.end() ? blank : found->second;
}

std::map<std::size_t, std::string> GameTree::main_comments() const {
  std::map<std::size_t, std::string> comments;
  std::size_t actions = 0;
  for (Node node = root; node != none; node = next(node), ++actions) {
    if (!notes(node).comment.empty()) comments[actions] = notes(node).comment;
  }
  return comments;
}

void GameTree::play(Action action, Line line) {
  position_->play(action);
  follow_position(line);
}

void GameTree::play(const std::function<void(Position&)>& player, Line line) {
  player(*position_);
  follow_position(line);
}

void GameTree::rewind(std::size_t depth) {
  position_->rewind(depth);
  for (; depth_ > depth; --depth_) current_ = parent(current_);
}

void GameTree::follow_position(Line line) {
  const std::vector<Played>& history = position_->history();
  for (; depth_ < history.size(); ++depth_) {
    current_ = child_for(history[depth_], line);
    if (line == Line::Main) main_end_ = current_;
  }
}

GameTree::Node GameTree::child_for(const Played& played, Line line) {
  Node before = none;
  Node child = first_child(current_);
  while (child != none && nodes_[child].played.action != played.action) {
    before = std::exchange(child, next_sibling(child));
  }
  if (child == none) {
    child = static_cast<Node>(nodes_.size());
    nodes_.push_back({played, current_});
    (before == none ? nodes_[current_].first_child : nodes_[before].next_sibling) = child;
  }
  if (line == Line::Main && before != none) {
    nodes_[before].next_sibling = next_sibling(child);
    nodes_[child].next_sibling = std::exchange(nodes_[current_].first_child, child);
  }
  return child;
}

}  // namespace jeux::record
