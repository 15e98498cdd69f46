#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "src/record/heading.hpp"
#include "src/record/move_text.hpp"
#include "src/record/reader.hpp"
#include "src/record/scanner.hpp"

namespace jeux::record {

/// What the games of one file share.
struct Source {
  /// For messages.
  std::string name;
  ReadOptions options;
  GameShelf shelf;
  std::uint64_t games = 0;
};

/// The game being read, whatever the form of its file: it plays the moves and words the faults.
class GameDraft {
 public:
  explicit GameDraft(Source& source) : source_(source) {}

  /// The whole game.
  void add(const Transcript& transcript);
  /// A line with nothing but comments does not begin a game; they wait for one.
  void add(const ScannedLine& line);
  /// Warns if a text that is not played holds a legal move.
  void pass_over(std::uint64_t line, const std::string& text);
  void warn(std::uint64_t line, std::string_view cause);
  void warn(std::span<const Finding> findings);
  ReadGame finish();

  bool begun() const { return game_.number != 0; }
  bool failed() const { return !game_.error.empty(); }
  /// Whether a result has closed the moves.
  bool closed() const { return !player_.result.empty(); }
  bool has_tag(std::string_view name) const;
  /// Null before the first move, and if the tags are at fault.
  const Position* position() const;
  /// Lends the position, which must be left as it was.
  void try_out(const std::function<void(Position&)>& trial);

 private:
  void begin(std::uint64_t line);
  void add_tags(std::span<const Tag> tags, std::uint64_t line);
  void add_phrases(std::span<const Phrase> phrases);
  void start();
  std::string variants_that_allow_it();
  void fail(std::uint64_t line, std::string_view cause);
  std::string place(std::uint64_t line) const;

  Source& source_;
  ReadGame game_;
  Heading heading_;
  MovePlayer player_;
  bool started_ = false;
  std::uint64_t last_line_ = 0;
  std::size_t bytes_ = 0;
  /// What came before there was a position for it.
  std::vector<Phrase> early_phrases_;
  std::vector<Finding> early_texts_;
  /// To be tried under other variants if one is illegal.
  std::vector<Phrase> words_;
};

}  // namespace jeux::record
