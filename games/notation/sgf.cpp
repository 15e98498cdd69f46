#include "games/notation/sgf.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"

namespace jeux::sgf {
namespace {

/// Of nodes and values together. A node is written in one byte and kept in fifty.
constexpr std::size_t most_tree_items = 100'000;
constexpr std::string_view count_and_blanks = "0123456789 \t\n\x1a";

bool is_capital(char letter) {
  return letter >= 'A' && letter <= 'Z';
}

bool has_move(const Node& node) {
  return std::ranges::any_of(node.properties, [](const Property& property) {
    return property.name == "B" || property.name == "W";
  });
}

struct LineWalk {
  const Tree& tree;
  Transcript& transcript;
  const std::function<std::vector<Phrase>(const Node&)>& transcribe;

  std::vector<Phrase> follow(std::size_t first, int depth) const {
    if (depth > deepest_variation) {
      transcript.fail(transcript.line,
                      tr("variations are nested more than {} deep", deepest_variation));
      return {};
    }
    std::vector<Phrase> phrases;
    // Variations come after the move that they stand for, which may be some nodes on.
    std::vector<std::size_t> waiting;
    for (const Node* node = &tree[first];; node = &tree[node->children.front()]) {
      std::ranges::move(transcribe(*node), std::back_inserter(phrases));
      if (has_move(*node) || node->children.empty()) {
        for (const std::size_t head : std::exchange(waiting, {})) {
          phrases.push_back({.kind = Phrase::Variation, .phrases = follow(head, depth + 1)});
        }
      }
      if (node->children.empty()) return phrases;
      waiting.insert(waiting.end(), node->children.begin() + 1, node->children.end());
    }
  }
};

}  // namespace

bool opens_game(std::string_view line) {
  line = skipping(line, count_and_blanks);
  if (line == "(;" || line.starts_with(";GM[") || line.starts_with(";FF[")) return true;
  if (!line.starts_with('(')) return false;
  line = skipping(line.substr(1), " \t");
  if (!line.starts_with(';')) return false;
  line = skipping(line.substr(1), " \t");
  return line.size() > 2 && is_capital(line[0]) && (line[1] == '[' || line[2] == '[');
}

std::optional<Tree> Parser::next(Transcript& transcript) {
  if (!seek_game(transcript)) return std::nullopt;
  transcript.line = input_.line_number();
  Tree tree(1);
  // The node from which each open parenthesis branches.
  std::vector<std::size_t> forks;
  std::size_t current = 0;
  std::size_t items = 0;
  std::string name;
  for (char letter = take(); letter != '\0'; letter = take()) {
    if (items > most_tree_items) throw Error(tr("a game has at most {} nodes", most_tree_items));
    if (letter == ')' && forks.empty()) return tree;
    if (letter == '(') {
      forks.push_back(current);
      ++items;
    } else if (letter == ')') {
      current = forks.back();
      forks.pop_back();
    } else if (letter == ';') {
      tree[current].children.push_back(tree.size());
      current = tree.size();
      tree.emplace_back();
      ++items;
    } else if (letter == '[') {
      std::vector<Property>& properties = tree[current].properties;
      const std::uint64_t line = input_.line_number();
      std::optional<std::string> value = take_value();
      if (!value) break;
      if (!name.empty() || properties.empty()) {
        properties.push_back({std::exchange(name, {}), {}, line});
      }
      properties.back().values.push_back(std::move(*value));
      ++items;
    } else if (is_capital(letter)) {
      // Old files spell names out, as in PlayerBlack, and only their capitals count.
      name += letter;
    }
  }
  transcript.fail(transcript.line, tr("a '{}' is never closed", '('));
  return tree;
}

bool Parser::next_line() {
  rest_ = {};
  if (!input_.read_line(line_)) return false;
  line_ += '\n';
  rest_ = line_;
  return true;
}

bool Parser::seek_game(Transcript& transcript) {
  while (!rest_.empty() || next_line()) {
    const std::size_t opening = std::min(rest_.find('('), rest_.size());
    const std::string_view after = skipping(rest_.substr(opening), "( \t\n");
    const bool opens = opening < rest_.size() && (after.empty() || after.starts_with(';'));
    const std::string_view stray = opens ? rest_.substr(0, opening) : rest_;
    if (!skipping(stray, count_and_blanks).empty() && transcript.warnings.empty()) {
      transcript.warnings.push_back(
          {input_.line_number(),
           tr("'{}' is outside any game, and is passed over", printable(trimmed(stray)))});
    }
    rest_.remove_prefix(stray.size() + (opens ? 1 : 0));
    if (opens) return true;
  }
  return false;
}

char Parser::take() {
  if (rest_.empty()) {
    // A game that was cut short must not swallow the rest of an archive.
    if (!next_line() || skipping(rest_, count_and_blanks).starts_with("(;GM[")) return '\0';
  }
  const char letter = rest_.front();
  rest_.remove_prefix(1);
  return letter;
}

std::optional<std::string> Parser::take_value() {
  std::string value;
  for (char letter = take(); letter != ']'; letter = take()) {
    const bool escaped = letter == '\\';
    if (escaped) letter = take();
    if (letter == '\0') return std::nullopt;
    if (letter != '\n') {
      value += letter;
    } else if (!escaped) {
      value += ' ';
    }
  }
  return std::string(trimmed(value));
}

void transcribe_lines(const Tree& tree, Transcript& transcript,
                      const std::function<std::vector<Phrase>(const Node&)>& transcribe) {
  transcript.phrases = LineWalk{tree, transcript, transcribe}.follow(0, 0);
}

}  // namespace jeux::sgf
