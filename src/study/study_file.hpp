#pragma once

#include <optional>
#include <string>

#include "base/held_file.hpp"
#include "games/api/game.hpp"
#include "src/storage/storage.hpp"

namespace jeux::study {

/// Where a study is kept: among the person's studies, and in a file that they may name. A failure
/// to write is kept as a warning until a save succeeds.
class StudyFile {
 public:
  /// Goes on in the file that the study was read from only if that is one of the person's studies.
  StudyFile(storage::Storage storage, const std::filesystem::path& source);

  void keep(const Game& game, const std::string& text);
  /// From now on, writes that file too. Throws an Error if it holds anything but this study.
  void copy_to(std::string_view name, const Game& game, std::string_view id);

  bool exists() const { return written_; }
  const std::string& warning() const { return warning_; }
  /// A sentence, once the disk has the study.
  std::string whereabouts();

 private:
  storage::Storage storage_;
  std::optional<HeldFile> own_;
  std::optional<HeldFile> copy_;
  bool written_ = false;
  std::string warning_;
};

}  // namespace jeux::study
