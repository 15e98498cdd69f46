#include "base/line_input.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <utility>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux {

std::unique_ptr<std::istream> open_input(const std::string& path) {
  auto file = std::make_unique<std::ifstream>(path == "-" ? "/dev/stdin" : path, std::ios::binary);
  int cause = *file ? 0 : errno;
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) cause = EISDIR;
  if (cause != 0) throw Error(tr("cannot read {}: {}", printable(path, 200), std::strerror(cause)));
  return file;
}

bool LineInput::read(std::string& line) {
  line.clear();
  ++number_;
  if (std::exchange(after_return_, false) && fill() && block_[used_] == '\n') ++used_;
  if (!fill()) {
    --number_;
    return false;
  }
  for (bool ended = false; !ended && fill();) {
    const std::string_view rest = std::string_view(block_).substr(used_);
    const char* end = std::ranges::find_if(
        rest, [](char byte) { return byte == '\n' || byte == '\r' || byte == 0; });
    line.append(rest.begin(), end);
    ended = end != rest.end();
    if (ended && *end == 0) throw Error(tr("this is not text: it holds a zero byte"));
    if (line.size() > longest_line_bytes) {
      throw Error(tr("a line is longer than {} bytes", longest_line_bytes));
    }
    after_return_ = ended && *end == '\r';
    used_ += end - rest.begin() + (ended ? 1 : 0);
  }
  line = decoded_line(std::move(line));
  return true;
}

bool LineInput::fill() {
  if (used_ < block_.size()) return true;
  const bool first = number_ == 1 && block_.empty();
  used_ = 0;
  block_.resize(4096);
  block_.resize(source_.sgetn(block_.data(), std::ssize(block_)));
  const std::string encoding = first ? encoding_of(block_) : "";
  if (encoding.starts_with("UTF-16")) wide_ = std::make_unique<Decoder>(encoding);
  if (wide_) {
    const std::string bytes = unconverted_ + block_;
    std::string_view rest = bytes;
    block_ = wide_->take(rest);
    unconverted_ = rest;
    // A last odd byte is only a file cut short.
    if (block_.empty() && rest.size() > 1)
      throw Error(tr("this is not text: its UTF-16 is malformed"));
  }
  return !block_.empty();
}

}  // namespace jeux
