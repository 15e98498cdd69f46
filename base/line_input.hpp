#pragma once

#include <cstdint>
#include <istream>
#include <memory>
#include <string>

namespace jeux {

/// Far above real files, and low enough that junk is refused at once.
inline constexpr std::size_t longest_line_bytes = std::size_t{4} << 20U;

/// Throws an Error that names the file and the cause. "-" is the standard input.
std::unique_ptr<std::istream> open_input(const std::string& path);

/// The lines of a text file in UTF-8, whether it was saved in that, UTF-16 or Latin-1, with or
/// without a byte-order mark, and whatever ends its lines.
class LineInput {
 public:
  explicit LineInput(std::istream& stream) : bytes_(*stream.rdbuf()) {}

  /// False at the end. Throws an Error for a line that is too long or is not text.
  bool read(std::string& line);
  /// Of the line last read, from 1.
  std::uint64_t number() const { return number_; }

 private:
  enum class Encoding : std::uint8_t { Unknown, Bytes, LittleEndian, BigEndian };

  void detect_encoding();
  int next_byte();
  int next_unit();
  std::string decode_wide(int unit);

  std::streambuf& bytes_;
  /// The bytes that were read to tell the encoding.
  std::string pending_;
  Encoding encoding_ = Encoding::Unknown;
  std::uint64_t number_ = 0;
  bool after_return_ = false;
};

}  // namespace jeux
