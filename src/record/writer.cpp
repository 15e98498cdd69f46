#include "src/record/writer.hpp"

#include <fmt/core.h>

#include <deque>
#include <span>
#include <utility>

#include "src/record/clock_reading.hpp"
#include "src/record/limits.hpp"
#include "src/record/tag_syntax.hpp"

namespace jeux::record {
namespace {

/// What is too long to be read back as one comment goes on in further braces.
std::string braced(std::string_view comment) {
  constexpr std::size_t longest_part = longest_comment_bytes - 4;
  std::string text = "{";
  for (std::size_t opened = 0; !comment.empty();) {
    char32_t character = next_character(comment);
    if (character == '{' || character == '}') character = character == '{' ? '(' : ')';
    const std::size_t length = text.size() - opened;
    if (length >= longest_part || (character == ' ' && length >= longest_part / 2)) {
      text += "}\n{";
      opened = text.size() - 1;
      if (character == ' ') continue;
    }
    text += to_utf8(steers_text(character) ? ' ' : character);
  }
  return text + "}";
}

class Paragraph {
 public:
  explicit Paragraph(std::size_t widest) : widest_(widest) {}

  void add(std::string_view word) {
    const std::size_t size = opening_.size() + word.size();
    if (width_ > 0 && width_ + 1 + size > widest_) end_line();
    if (width_ > 0) text_ += ' ';
    text_.append(std::exchange(opening_, {})).append(word);
    width_ += size + (width_ > 0 ? 1 : 0);
  }
  void open_bracket() { opening_ += '('; }
  void close_bracket() {
    text_ += ')';
    ++width_;
  }
  void end_line() {
    if (width_ > 0) text_ += '\n';
    width_ = 0;
  }
  std::string take() { return std::move(text_); }

 private:
  std::size_t widest_;
  std::string text_;
  std::string opening_;
  std::size_t width_ = 0;
};

using Node = GameTree::Node;

/// Counts a line's rounds, in each of which every seat has a turn.
struct Rounds {
  int number = 0;
  Seat last_owner = no_seat;
  bool turn_due = true;
  /// Whether a seat has chosen yet in this turn, which may begin with throws.
  bool owned = false;

  /// Whether the node opens a round.
  bool pass(const GameTree& tree, Node node) {
    bool opens = number == 0;
    if (std::exchange(turn_due, false)) {
      Node choice = node;
      while (choice != GameTree::none && tree.played(choice).actor == chance_seat)
        choice = tree.next(choice);
      opens = opens || (choice != GameTree::none && tree.played(choice).actor <= last_owner);
    }
    const Played& played = tree.played(node);
    if (played.actor != chance_seat && !std::exchange(owned, true)) last_owner = played.actor;
    if (played.ends_turn) turn_due = std::exchange(owned, false);
    number += opens ? 1 : 0;
    return opens;
  }
};

class MoveWriter {
 public:
  MoveWriter(const GameTree& tree, std::size_t width) : tree_(&tree), text_(width) {}

  std::string write(const std::string& result) {
    write_notes(GameTree::root, 0);
    Rounds rounds;
    Rounds before;
    Node last = GameTree::root;
    for (Node node = tree_->next(last); node != GameTree::none; node = tree_->next(node)) {
      before = rounds;
      write_node(last = node, rounds, 0);
      write_alternatives(node, before, 0);
    }
    // A variation replaces an action, so one that goes on from the end says the last again.
    const Node fork = last == GameTree::root ? last : tree_->parent(last);
    for (Node node = tree_->first_child(last); node != GameTree::none;
         node = tree_->next_sibling(node)) {
      write_variation(fork, node, before, 1);
    }
    text_.end_line();
    // A result that is also a legal token would be read back as a move.
    text_.add(tree_->position().find(result) ? "*" : result);
    return text_.take();
  }

 private:
  void write_alternatives(Node node, const Rounds& rounds, int depth) {
    while ((node = tree_->next_sibling(node)) != GameTree::none) {
      write_variation(tree_->parent(node), node, rounds, depth + 1);
    }
  }

  /// From `fork`, through `head`, to the end of its line. What would nest deeper than can be read
  /// follows as further variations from the same fork.
  void write_variation(Node fork, Node head, const Rounds& at_fork, int depth) {
    for (std::deque<Node> heads{head}; !heads.empty(); heads.pop_front()) {
      Rounds rounds = at_fork;
      text_.open_bracket();
      opened_ = true;
      for (const Node node : tree_->path(fork, tree_->parent(heads.front())))
        write_action(node, rounds, depth, "");
      write_node(heads.front(), rounds, depth);
      for (Node node = tree_->next(heads.front()); node != GameTree::none;
           node = tree_->next(node)) {
        const Rounds before = rounds;
        write_node(node, rounds, depth);
        if (depth < deepest_variation) {
          write_alternatives(node, before, depth);
          continue;
        }
        for (Node other = node; (other = tree_->next_sibling(other)) != GameTree::none;)
          heads.push_back(other);
      }
      text_.close_bracket();
    }
  }

  void write_node(Node node, Rounds& rounds, int depth) {
    const Notes& notes = tree_->notes(node);
    if (!notes.preface.empty()) text_.add(braced(notes.preface));
    const bool suffix = !notes.marks.empty() && !notes.marks.front().starts_with('$');
    write_action(node, rounds, depth, suffix ? notes.marks.front() : "");
    write_notes(node, suffix ? 1 : 0);
  }

  void write_action(Node node, Rounds& rounds, int depth, const std::string& mark) {
    const bool opens = rounds.pass(*tree_, node);
    if (opens && depth == 0) text_.end_line();
    if (std::exchange(opened_, false) || opens)
      text_.add(fmt::format("{}{}", rounds.number, opens ? "." : "..."));
    const std::string token = tree_->position().game().token(tree_->played(node).action);
    text_.add(mark.empty() ? token : token + (token.ends_with('?') ? " " : "") + mark);
  }

  void write_notes(Node node, std::size_t marks_written) {
    const Notes& notes = tree_->notes(node);
    for (const std::string& mark : std::span(notes.marks).subspan(marks_written)) text_.add(mark);
    if (notes.clock) text_.add(braced(clock_command(*notes.clock)));
    if (!notes.comment.empty()) text_.add(braced(notes.comment));
  }

  const GameTree* tree_;
  Paragraph text_;
  /// Whether a variation has just been opened, whose first action is always numbered.
  bool opened_ = false;
};

}  // namespace

std::string write_record(const Record& record, std::size_t width) {
  const Selection& selection = record.position().game().selection();
  const std::string origin = record.position().origin();
  const std::string result = record.result() == "none" ? "*" : record.result();
  std::string text = tag_line("Game", selection.entry->id);
  if (!selection.variants.empty()) text += tag_line("Variant", join(selection.variants, ","));
  text += tag_line("Format", std::to_string(record_format));
  for (const Tag& tag : record.tags) text += tag_line(tag.name, tag.value);
  if (!origin.empty()) text += tag_line("Position", origin);
  return text + tag_line("Result", result) + "\n" + MoveWriter(*record.tree, width).write(result) +
         "\n\n";
}

}  // namespace jeux::record
