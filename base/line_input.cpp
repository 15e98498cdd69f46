#include "base/line_input.hpp"

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <utility>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {
namespace {

constexpr std::string_view utf8_mark = "\xef\xbb\xbf";
constexpr char32_t malformed = 0xfffd;

/// Takes a byte that is not part of UTF-8 as Latin-1, with the letters and marks that Windows adds.
std::string repaired(std::string_view text) {
  constexpr std::u32string_view windows = U"€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";
  std::string utf8;
  while (!text.empty()) {
    std::string_view rest = text;
    const auto byte = static_cast<unsigned char>(text.front());
    if (next_character(rest) != malformed || text.starts_with("\ufffd")) {
      utf8 += text.substr(0, text.size() - rest.size());
      text = rest;
    } else {
      utf8 += to_utf8(byte < 0xa0 ? windows[byte - 0x80] : byte);
      text.remove_prefix(1);
    }
  }
  return utf8;
}

}  // namespace

std::unique_ptr<std::istream> open_input(const std::string& path) {
  auto file = std::make_unique<std::ifstream>(path == "-" ? "/dev/stdin" : path, std::ios::binary);
  int cause = *file ? 0 : errno;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) cause = EISDIR;
  if (cause != 0) throw Error(tr("cannot read {}: {}", printable(path, 200), std::strerror(cause)));
  return file;
}

bool LineInput::read(std::string& line) {
  if (encoding_ == Encoding::Unknown) detect_encoding();
  line.clear();
  int unit = next_unit();
  if (std::exchange(after_return_, false) && unit == '\n') unit = next_unit();
  if (unit == EOF) return false;
  ++number_;
  bool ascii = true;
  for (; unit != EOF && unit != '\n' && unit != '\r'; unit = next_unit()) {
    if (unit == 0) throw Error(tr("this is not text: it holds a zero byte"));
    if (line.size() >= longest_line_bytes) {
      throw Error(tr("a line is longer than {} bytes", longest_line_bytes));
    }
    ascii = ascii && unit < 0x80;
    if (unit < 0x80 || encoding_ == Encoding::Bytes) {
      line += static_cast<char>(unit);
    } else {
      line += decode_wide(unit);
    }
  }
  after_return_ = unit == '\r';
  // Files that were joined leave a mark at the start of any line.
  if (line.starts_with(utf8_mark)) line.erase(0, utf8_mark.size());
  if (!ascii) line = repaired(line);
  return true;
}

void LineInput::detect_encoding() {
  for (int byte = 0; pending_.size() < 2 && (byte = bytes_.sbumpc()) != EOF;) {
    pending_ += static_cast<char>(byte);
  }
  encoding_ = Encoding::Bytes;
  if (pending_.size() < 2) return;
  if (pending_ == "\xff\xfe" || pending_[1] == 0) encoding_ = Encoding::LittleEndian;
  if (pending_ == "\xfe\xff" || pending_[0] == 0) encoding_ = Encoding::BigEndian;
}

int LineInput::next_byte() {
  if (pending_.empty()) return bytes_.sbumpc();
  const auto byte = static_cast<unsigned char>(pending_.front());
  pending_.erase(0, 1);
  return byte;
}

int LineInput::next_unit() {
  const int first = next_byte();
  if (encoding_ == Encoding::Bytes || first == EOF) return first;
  const int second = next_byte();
  if (second == EOF) return EOF;
  return encoding_ == Encoding::LittleEndian ? second * 256 + first : first * 256 + second;
}

std::string LineInput::decode_wide(int unit) {
  if (unit < 0xd800 || unit > 0xdfff) return to_utf8(static_cast<char32_t>(unit));
  const int low = unit < 0xdc00 ? next_unit() : 0;
  if (low < 0xdc00 || low > 0xdfff) throw Error(tr("this is not text: its UTF-16 is malformed"));
  return to_utf8(static_cast<char32_t>(0x10000 + (unit - 0xd800) * 0x400 + (low - 0xdc00)));
}

}  // namespace jeux
