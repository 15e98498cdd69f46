#pragma once

// A person's lessons and puzzles, in a file that gains a line at each step.

#include <ctime>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "src/storage/storage.hpp"

namespace jeux::learn::progress {

struct PuzzleTry {
  std::string game;
  std::string id;
  int rating = 0;
  /// At the first try, and with no help.
  bool solved = false;
  std::time_t time = 0;
};

/// A kiosk does not show its folders.
std::string shown_file(const storage::Storage& storage, const std::filesystem::path& file);

class Journal {
 public:
  /// Reads the person's own. A damaged file is kept under another name, and its sound lines go on.
  explicit Journal(storage::Storage storage);
  /// Changes no file, as when a teacher looks at a pupil's.
  static Journal peek(storage::Storage storage);

  /// A sentence that names a damaged file, if there was one.
  const std::string& warning() const { return warning_; }

  /// Whether the person has opened this game before, or has a lesson or a result in it.
  bool knows(std::string_view game) const;
  bool has_done(std::string_view game, std::string_view lesson) const;
  /// The first try of each puzzle, in their order.
  const std::vector<PuzzleTry>& puzzles() const { return puzzles_; }
  /// When the latest lesson or puzzle was done; 0 if none was.
  std::time_t last_time() const { return last_time_; }

  // Each is saved at once, or throws an Error. What is known already is not noted again.
  void note_visit(std::string_view game);
  void note_lesson(std::string_view game, std::string_view lesson);
  void note_puzzle(const PuzzleTry& tried);

 private:
  Journal() = default;

  void read();
  /// False for a line that is not one of ours.
  bool take(std::string_view line);
  void set_aside();
  void note(const std::string& line);

  storage::Storage storage_;
  std::set<std::string, std::less<>> games_;
  std::set<std::pair<std::string, std::string>> lessons_;
  std::vector<PuzzleTry> puzzles_;
  std::set<std::string> puzzle_ids_;
  std::time_t last_time_ = 0;
  std::string warning_;
  /// The lines that were understood, if some others were not.
  std::optional<std::string> salvage_;
  /// Of a file that must not be added to: one that cannot be read, or a newer release's.
  bool foreign_ = false;
};

}  // namespace jeux::learn::progress
