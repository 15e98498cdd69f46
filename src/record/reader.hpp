#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <optional>
#include <string>

#include "src/record/record.hpp"

namespace jeux::record {

struct ReadGame {
  /// Of a damaged game, the sound beginning. It has no tree if the tags are at fault.
  Record record;
  /// In its file, from 1.
  std::uint64_t number = 0;
  /// What is damaged, with the file, the line, the game, and any move and rule; empty if nothing.
  std::string error;
  /// Doubts that did not stop the reading, in the same form.
  Words warnings;
};

struct ReadOptions {
  /// The game of a record that names none, as from `--game`.
  std::shared_ptr<const Game> game;
  /// Each line without tags or a move number is then a game, however short. And since the moves
  /// will be played again under `game`, the file's other variants need no warning.
  bool openings = false;
};

/// Reads our records and other programs' files, in whatever form, one game at a time.
class RecordReader {
 public:
  /// "-" is the standard input. Throws an Error if the file cannot be opened.
  explicit RecordReader(const std::string& path, ReadOptions options = {});
  /// `name` is for messages.
  RecordReader(std::unique_ptr<std::istream> stream, std::string_view name,
               ReadOptions options = {});
  ~RecordReader();

  /// Nothing after the last game. A file with no game gives one error, so there is always a first.
  std::optional<ReadGame> next();

 private:
  class File;
  std::unique_ptr<File> file_;
};

}  // namespace jeux::record
