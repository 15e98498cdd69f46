#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace jeux::record {

/// A stretch of a file, as a stream of its own.
class FileSlice final : private std::streambuf, public std::istream {
 public:
  FileSlice(const std::filesystem::path& path, std::uint64_t from, std::uint64_t to);

  /// From 0 to 1.
  double share_read() const;

 private:
  int underflow() override;

  std::ifstream file_;
  std::uint64_t size_;
  std::uint64_t left_;
  std::string block_;
};

/// Where a file can be cut into at most so many stretches of whole games, to be read side by side:
/// at lines that begin with the same tag as the file does. None if it does not begin with a tag.
std::vector<std::uint64_t> cuts_between_games(const std::filesystem::path& path, int stretches);

}  // namespace jeux::record
