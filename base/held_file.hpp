#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/files.hpp"

namespace jeux {

/// A file that this process alone may write, and only ever replaces whole.
class HeldFile {
 public:
  /// Nothing if another process holds it. The file need not exist.
  static std::optional<HeldFile> hold(std::filesystem::path path);

  const std::filesystem::path& path() const { return path_; }
  /// At every moment the file has all of its old text or all of the new. Throws a system_error.
  void replace(std::string_view text) { lock_ = replace_file(path_, text); }
  /// Makes the folder if need be. Throws a system_error.
  void move_to(const std::filesystem::path& folder);

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

}  // namespace jeux
