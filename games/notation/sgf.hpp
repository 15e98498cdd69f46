#pragma once

// The syntax of the Smart Game Format, which GGF shares. What the properties mean is a game's.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/spelling.hpp"
#include "games/notation/form.hpp"

namespace jeux::sgf {

struct Property {
  std::string name;
  /// At least one.
  Words values;
  std::uint64_t line = 0;
};

struct Node {
  std::vector<Property> properties;
  /// The first goes on with the line, and the others are its variations.
  std::vector<std::size_t> children;
};

/// The root comes first.
using Tree = std::vector<Node>;

/// Whether a game begins on this line, perhaps after the count that archives put there.
bool opens_game(std::string_view line);

class Parser {
 public:
  explicit Parser(FormInput& input) : input_(input) {}

  /// Nothing after the last game. The transcript gets the game's line, and what is amiss with its
  /// syntax; the tree is then its sound beginning.
  std::optional<Tree> next(Transcript& transcript);

 private:
  bool next_line();
  bool seek_game(Transcript& transcript);
  /// A line ends in '\n', and the game's text in '\0'.
  char take();
  std::optional<std::string> take_value();

  FormInput& input_;
  std::string line_;
  std::string_view rest_;
};

/// Adds the tree's lines to the transcript as PGN orders them, with the phrases that `transcribe`
/// gives for each node.
void transcribe_lines(const Tree& tree, Transcript& transcript,
                      const std::function<std::vector<Phrase>(const Node&)>& transcribe);

}  // namespace jeux::sgf
