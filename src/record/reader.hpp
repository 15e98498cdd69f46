#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "src/record/heading.hpp"
#include "src/record/scanner.hpp"

namespace jeux::record {

struct ReadGame {
  /// Of a damaged game, the sound beginning. It has no tree if the tags are at fault.
  Record record;
  /// In its file, from 1.
  std::uint64_t number = 0;
  /// What is damaged, with the file, the line, the game, and any move and rule; empty if nothing.
  std::string error;
  /// A doubt that did not stop the reading, in the same form.
  std::string warning;
};

struct ReadOptions {
  /// The game of a record that names none, as from `--game`.
  std::shared_ptr<const Game> game;
  /// Whether each line without tags or a move number is a game, however short, as openings are.
  bool line_is_game = false;
};

/// Reads our records and other programs', one game at a time.
class RecordReader {
 public:
  /// "-" is the standard input. Throws an Error if the file cannot be opened.
  explicit RecordReader(const std::string& path, ReadOptions options = {});
  /// `name` is for messages.
  RecordReader(std::unique_ptr<std::istream> stream, std::string_view name,
               ReadOptions options = {});

  /// Nothing after the last game. A file with no game gives one error, so there is always a first.
  std::optional<ReadGame> next();

 private:
  /// The game being read.
  struct Draft {
    ReadGame game;
    bool tagged = false;
    bool started = false;
    std::uint64_t first_line = 0;
    std::uint64_t last_line = 0;
    std::size_t bytes = 0;
    int lines_of_moves = 0;
    std::string closing_word;
    /// The comments among the tags, for which there is no tree yet.
    std::vector<Phrase> early_comments;
  };

  bool is_heading(const ScannedLine& line, const Draft& draft) const;
  bool begins_another(const ScannedLine& line, Draft& draft);
  bool reads_as_new_game(const ScannedLine& line, Draft& draft);
  void add_line(const ScannedLine& line, Draft& draft);
  void add_moves(const ScannedLine& line, Draft& draft);
  void start(Draft& draft);
  ReadGame finish(Draft& draft);
  void fail(Draft& draft, std::uint64_t line, std::string_view cause) const;
  std::string located(std::uint64_t line, std::string_view cause) const;

  std::unique_ptr<std::istream> stream_;
  std::string name_;
  ReadOptions options_;
  Scanner scanner_;
  GameShelf shelf_;
  /// The first line of the next game.
  std::optional<ScannedLine> ahead_;
  std::uint64_t games_ = 0;
};

}  // namespace jeux::record
