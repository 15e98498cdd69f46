#pragma once

#include <optional>
#include <string>

#include "base/held_file.hpp"
#include "src/storage/saved_game.hpp"
#include "src/storage/storage.hpp"

namespace jeux::storage {

/// Writes a game to its save, and to the file that the person may have named. A failure to write
/// never stops play: it is kept as a warning until a save succeeds.
class Autosaver {
 public:
  /// Goes on in the save given, or else makes a new one.
  explicit Autosaver(Storage storage, std::optional<HeldFile> save = {})
      : storage_(std::move(storage)), save_(std::move(save)) {}

  void keep(const SavedGame& saved);
  /// From now on, writes that file too. Throws an Error if it holds anything but this game.
  void copy_to(std::string_view name, const SavedGame& saved);
  /// Leaves this game's files to it, or deletes its save if no person has played in it.
  void move_on(const SavedGame& saved);

  /// Waits for the disk, which `keep` does not.
  void settle();

  const Storage& storage() const { return storage_; }
  const std::string& user() const { return storage_.user(); }
  const std::string& warning() const { return warning_; }
  /// A sentence that says where the game is saved, once the disk has it.
  std::string whereabouts();

 private:
  void keep_save(const SavedGame& saved, const std::string& text);

  Storage storage_;
  std::optional<HeldFile> save_;
  std::optional<HeldFile> copy_;
  bool result_added_ = false;
  std::string warning_;
};

}  // namespace jeux::storage
