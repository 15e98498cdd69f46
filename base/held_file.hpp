#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "base/descriptor.hpp"

namespace jeux {

/// A file that this process alone may write, and only ever replaces whole: at every moment, a power
/// cut included, it has all of an old text or all of the new. Failures throw a system_error.
class HeldFile {
 public:
  /// Nothing if another process holds it. The file need not exist.
  static std::optional<HeldFile> hold(std::filesystem::path path);

  HeldFile(HeldFile&& other) noexcept;
  HeldFile& operator=(HeldFile&& other) noexcept;
  ~HeldFile();

  const std::filesystem::path& path() const { return path_; }
  /// Writes a Draft, which a thread syncs and puts in place, so that the caller never waits for the
  /// disk. A failure of that thread is thrown by the next call.
  void replace(std::string_view text);
  /// Waits until the last text is in place, as the destructor does.
  void settle() const;
  /// Makes the folder if need be.
  void move_to(const std::filesystem::path& folder);
  /// Deletes the file if it can.
  void remove() const;

 private:
  class Committer;

  HeldFile(std::filesystem::path path, Descriptor lock);

  std::filesystem::path path_;
  /// Behind a pointer, since its thread goes on while the HeldFile is moved.
  std::unique_ptr<Committer> committer_;
};

}  // namespace jeux
