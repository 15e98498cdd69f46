#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <string>

#include "base/descriptor.hpp"

namespace jeux::ai::tablebase {

/// Raised with each change to a file's layout, to an index, or to the choices that a table leads
/// to.
inline constexpr int tablebase_format = 1;

/// A table's values inside the frame of a sealed file, whether on disk or not yet.
class TablebaseImage {
 public:
  TablebaseImage() = default;
  /// In memory, with `bytes` of values that are all zero.
  TablebaseImage(const std::string& game, std::size_t bytes);
  /// Maps a file. Whatever is wrong with it is an Error that says so.
  TablebaseImage(const std::string& game, std::size_t bytes, const std::filesystem::path& path);

  /// Whether a file is the game's table from a release where that had another size.
  static bool is_outgrown(const std::string& game, std::size_t bytes,
                          const std::filesystem::path& path);

  void* values() const { return memory_.get() + heading_size; }
  /// Only by the holder of the file's TablebaseLock. Throws an Error.
  void save(const std::filesystem::path& path) const;

 private:
  /// The same for every table, so that the values are aligned.
  static constexpr std::size_t heading_size = 256;

  static std::string heading_of(const std::string& game, std::size_t bytes);
  void hold(void* mapping);

  std::size_t size_ = 0;
  std::shared_ptr<char> memory_;
};

/// The right to build a file, which one process has at a time and loses if it dies.
class TablebaseLock {
 public:
  explicit TablebaseLock(const std::filesystem::path& path);

  /// False while another has it. Where there can be no lock, it is always granted.
  bool try_take() const;

 private:
  Descriptor file_;
};

}  // namespace jeux::ai::tablebase
