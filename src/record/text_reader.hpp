#pragma once

#include <memory>
#include <optional>

#include "src/record/draft.hpp"
#include "src/record/file_input.hpp"

namespace jeux::record {

/// Parts PGN and lists of moves into games.
class TextReader {
 public:
  TextReader(FileInput& input, Source& source);

  std::optional<ReadGame> next();

 private:
  /// What has been seen of the game being read.
  struct Layout {
    bool tagged = false;
    /// Whether it is a named opening, which ends with its line.
    bool named = false;
    int lines_of_moves = 0;
  };

  /// False if the line begins another game.
  bool take(const ScannedLine& line, GameDraft& draft);
  std::optional<ScannedLine> named_opening(const ScannedLine& line, GameDraft& draft);
  bool is_count(const ScannedLine& line);
  bool is_heading(const ScannedLine& line, GameDraft& draft);
  bool begins_another(const ScannedLine& line, GameDraft& draft);
  bool reads_as_new_game(const ScannedLine& line, GameDraft& draft);

  FileInput& input_;
  Source& source_;
  Scanner scanner_;
  /// Of the game that is assumed, if one is.
  std::unique_ptr<Position> start_;
  /// The first line of the next game.
  std::optional<ScannedLine> ahead_;
  Layout layout_;
  bool line_is_game_;
  bool counted_ = false;
};

}  // namespace jeux::record
