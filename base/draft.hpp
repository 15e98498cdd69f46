#pragma once

#include <filesystem>
#include <string_view>

#include "base/descriptor.hpp"

namespace jeux {

/// The next content of a file, written beside it under a hidden name, and locked. It is deleted if
/// it never takes the file's place. Failures throw a system_error.
class Draft {
 public:
  Draft(std::filesystem::path target, std::string_view bytes);
  Draft(Draft&&) noexcept = default;
  Draft& operator=(Draft&&) = delete;
  ~Draft();

  /// Waits until the disk has it.
  void sync() const;
  /// Takes the file's place, if it has not yet.
  void commit();
  /// Keeps the file locked beyond the life of the Draft.
  Descriptor lock() const;

 private:
  std::filesystem::path target_;
  std::filesystem::path path_;
  Descriptor file_;
};

/// Clears a folder of the drafts that killed processes have left. One that is whole, and no older
/// than its file, first takes that file's place, so that a kill costs no action.
void sweep_drafts(const std::filesystem::path& folder);

}  // namespace jeux
