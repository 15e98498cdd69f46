#include "src/record/annotations.hpp"

#include <algorithm>

namespace jeux::record {
namespace {

using Line = GameTree::Line;

void append_text(std::string& text, const std::string& more) {
  text += (text.empty() || more.empty() ? "" : " ") + more;
}

std::string as_prose(std::span<const Phrase> phrases) {
  std::string text;
  for (const Phrase& phrase : phrases) {
    const bool nested = phrase.kind == Phrase::Kind::Variation;
    const std::string& word = phrase.original.empty() ? phrase.text : phrase.original;
    append_text(text, nested ? "(" + as_prose(phrase.phrases) + ")" : word);
  }
  return text;
}

/// The "!?" that ends a word, or the "$14" that it is.
std::string mark_in(const GameTree& tree, std::string_view word) {
  if (word.starts_with('$')) return std::string(word);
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
  Annotator(GameTree& tree, std::string_view claimed) : tree_(&tree), claimed_(claimed) {}

  /// Takes off `phrases` what it adds.
  PlayedPhrases add(std::span<const Phrase>& phrases, Line line) {
    PlayedPhrases played;
    const std::size_t start = tree_->depth();
    std::string preface;
    while (!phrases.empty()) {
      const Phrase& phrase = phrases.front();
      const bool begun = line == Line::Main || tree_->depth() > start;
      std::size_t taken = 1;
      if (phrase.is_word()) {
        tree_->play([&](Position& at) { taken = play_first(at, phrases, claimed_, played); }, line);
        if (played.refused) break;
        if (!begun && tree_->depth() > start && !preface.empty())
          append_text(notes().preface, preface);
        const std::string mark = mark_in(*tree_, phrases[taken - 1].text);
        if (!mark.empty() && std::ranges::count(notes().marks, mark) == 0)
          notes().marks.push_back(mark);
      } else if (!begun) {
        append_text(preface, as_prose({&phrase, 1}));
      } else if (phrase.kind == Phrase::Kind::Comment) {
        append_text(notes().comment, phrase.text);
      } else {
        add_variation(phrase, line, played);
      }
      phrases = phrases.subspan(taken);
    }
    return played;
  }

 private:
  Notes& notes() { return tree_->annotate(tree_->current()); }

  /// A variation replaces the last action or, if it cannot, as little of the last turn as it must.
  void add_variation(const Phrase& variation, Line line, PlayedPhrases& played) {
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
      const PlayedPhrases tried = add(rest, Line::Variation);
      placed = history.size() > fork;
      if (placed || !refused) refused = tried.refused ? tried.refused : tried.doubt;
      if (placed && !rest.empty()) append_text(notes().comment, as_prose(rest));
      tree_->rewind(fork);
    } while (!placed && !history.empty() && !history.back().ends_turn &&
             replaced.size() < longest_turn);

    for (; !replaced.empty(); replaced.pop_back()) tree_->play(replaced.back(), line);
    if (!placed) append_text(notes().comment, as_prose({&variation, 1}));
    // Words alone in brackets are a remark, and no variation that has gone wrong.
    if (refused && refused->move.find_first_of("0123456789") != std::string::npos)
      played.doubt = refused;
  }

  /// It bounds the work spent on junk.
  static constexpr std::size_t longest_turn = 32;

  GameTree* tree_;
  std::string_view claimed_;
};

}  // namespace

PlayedPhrases add_phrases(GameTree& tree, std::span<const Phrase> phrases,
                          std::string_view claimed) {
  return Annotator(tree, claimed).add(phrases, Line::Main);
}

}  // namespace jeux::record
