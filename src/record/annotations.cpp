#include "src/record/annotations.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "src/record/clock_reading.hpp"

namespace jeux::record {
namespace {

using Line = GameTree::Line;

void append_text(std::string& text, const std::string& more) {
  text += (text.empty() || more.empty() ? "" : " ") + more;
}

std::string as_prose(std::span<const Phrase> phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) {
    const bool nested = phrase.kind == Phrase::Variation;
    const std::string& word = phrase.original.empty() ? phrase.text : phrase.original;
    append_text(text, nested ? "(" + as_prose(phrase.phrases) + ")" : word);
  }
  return text;
}

/// The "!?" that ends a word, or the "$14" that it is.
std::string mark_in(const GameTree& tree, std::string_view word) {
  if (is_glyph(word)) return std::string(word);
  word = word.substr(0, word.find_last_not_of(",.") + 1);
  const std::string_view mark = word.substr(word.find_last_not_of("!?") + 1);
  if (mark.empty() || tree.depth() == 0) return {};
  // The token of a hidden card ends in a question mark.
  const Position& position = tree.position();
  return word.ends_with(position.game().token(position.history().back().action))
             ? ""
             : std::string(mark);
}

class Annotator {
 public:
  Annotator(GameTree& tree, std::vector<Finding>& warnings) : tree_(&tree), warnings_(&warnings) {}

  /// Takes off `phrases` what it adds.
  void add(MovePlayer& player, std::span<const Phrase>& phrases, Line line) {
    const std::size_t start = tree_->depth();
    std::string preface;
    while (!phrases.empty()) {
      const Phrase& phrase = phrases.front();
      const bool begun = line == Line::Main || tree_->depth() > start;
      std::size_t taken = 1;
      if (phrase.is_word()) {
        tree_->play([&](Position& at) { taken = player.play_first(at, phrases); }, line);
        if (player.refused) break;
        if (!begun && tree_->depth() > start && !preface.empty()) {
          append_text(notes().preface, preface);
        }
        add_mark(mark_in(*tree_, phrases[taken - 1].text));
      } else if (!begun) {
        append_text(preface, as_prose({&phrase, 1}));
      } else if (phrase.kind == Phrase::Variation) {
        add_variation(player, phrase, line);
      } else {
        add_comment(player, phrase, line);
      }
      phrases = phrases.subspan(taken);
    }
  }

 private:
  Notes& notes() { return tree_->annotate(tree_->current()); }

  void add_mark(const std::string& mark) {
    if (!mark.empty() && std::ranges::count(notes().marks, mark) == 0)
      notes().marks.push_back(mark);
  }

  void add_comment(MovePlayer& player, const Phrase& phrase, Line line) {
    bool played = false;
    if (phrase.kind != Phrase::Comment) {
      tree_->play([&](Position& at) { played = player.play_remark(at, phrase); }, line);
    }
    if (played) return;
    std::string text = phrase.text;
    if (!notes().clock) notes().clock = take_clock_command(text);
    append_text(notes().comment, text);
  }

  /// A variation replaces the last action or, if it cannot, as little of the last turn as it must.
  void add_variation(const MovePlayer& player, const Phrase& variation, Line line) {
    const std::vector<Played>& history = tree_->position().history();
    std::vector<Action> replaced;
    std::optional<RefusedMove> refused;
    bool placed = false;
    do {
      if (!history.empty()) {
        replaced.push_back(history.back().action);
        tree_->rewind(history.size() - 1);
      }
      const std::size_t fork = history.size();
      std::span<const Phrase> rest = variation.phrases;
      MovePlayer tried = player.branch();
      add(tried, rest, Line::Variation);
      placed = history.size() > fork;
      if (placed || !refused) refused = tried.refused;
      if (placed) warnings_->insert(warnings_->end(), tried.warnings.begin(), tried.warnings.end());
      if (placed && !rest.empty()) append_text(notes().comment, as_prose(rest));
      tree_->rewind(fork);
    } while (!placed && !history.empty() && !history.back().ends_turn &&
             replaced.size() < longest_turn);

    for (; !replaced.empty(); replaced.pop_back()) tree_->play(replaced.back(), line);
    if (!placed) append_text(notes().comment, as_prose({&variation, 1}));
    // Words alone in brackets are a remark, and no variation that has gone wrong.
    if (refused && refused->move.find_first_of("0123456789") != std::string::npos) {
      warnings_->push_back({variation.line, tr("a variation is kept as a comment from '{}': {}",
                                               printable(refused->move), refused->rule)});
    }
  }

  /// It bounds the work spent on junk.
  static constexpr std::size_t longest_turn = 32;

  GameTree* tree_;
  std::vector<Finding>* warnings_;
};

}  // namespace

void annotate(GameTree& tree, MovePlayer& player, std::span<const Phrase> phrases) {
  Annotator(tree, player.warnings).add(player, phrases, Line::Main);
}

}  // namespace jeux::record
