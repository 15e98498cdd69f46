#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <string>

#include "base/encoding.hpp"

namespace jeux {

/// Far above real files, and low enough that junk is refused at once.
inline constexpr std::size_t longest_line_bytes = std::size_t{16} << 20U;

/// Throws an Error that names the file and the cause. "-" is the standard input.
std::unique_ptr<std::istream> open_input(const std::string& path);

/// The lines of a text file in UTF-8, whether it was saved in that, UTF-16 or Latin-1, with or
/// without a byte-order mark, and whatever ends its lines.
class LineInput {
 public:
  explicit LineInput(std::istream& stream) : source_(*stream.rdbuf()) {}

  /// False at the end. Throws an Error for a line that is too long or is not text.
  bool read(std::string& line);
  /// Of the line last read, from 1.
  std::uint64_t number() const { return number_; }

 private:
  /// Reads a block if the last is used up. False at the end.
  bool fill();

  std::streambuf& source_;
  std::string block_;
  std::size_t used_ = 0;
  /// Only for UTF-16, which must be converted before the ends of its lines can be found.
  std::unique_ptr<Decoder> wide_;
  std::string unconverted_;
  std::uint64_t number_ = 0;
  bool after_return_ = false;
};

}  // namespace jeux
