#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "base/descriptor.hpp"

namespace jeux::match::runner {

/// A file that one run at a time adds to, in whole entries. Failures throw an Error.
class Journal {
 public:
  /// Creates it if need be, and changes nothing else.
  explicit Journal(const std::string& path);

  const std::string& path() const { return path_; }
  /// 0 for a pipe or a device, which cannot be read back. It is asked afresh each time, since a
  /// person may add to the file during a run.
  std::uint64_t size() const;
  std::string read(std::uint64_t offset, std::size_t bytes) const;
  void truncate(std::uint64_t size);
  /// If the disk is full, the file stays as it was.
  void append(std::string_view entry);
  /// Waits until the disk has it all.
  void sync() const;

 private:
  [[noreturn]] void fail(int cause) const;

  std::string path_;
  Descriptor file_;
  bool regular_ = false;
};

}  // namespace jeux::match::runner
