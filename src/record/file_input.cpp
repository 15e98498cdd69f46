#include "src/record/file_input.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/record/limits.hpp"

namespace jeux::record {
namespace {

std::string take_bytes(std::streambuf& source, std::size_t count) {
  std::string bytes(count, '\0');
  bytes.resize(source.sgetn(bytes.data(), static_cast<std::streamsize>(count)));
  return bytes;
}

}  // namespace

FileInput::Rewound::Rewound(std::streambuf& source)
    : source_(source),
      signature_(take_bytes(source, FileForm::signature_bytes)),
      block_(signature_) {
  setg(block_.data(), block_.data(), block_.data() + block_.size());
}

int FileInput::Rewound::underflow() {
  if (source_.sgetc() == EOF) return EOF;
  // No more than is at hand, so that a game that has come down a pipe is not held up.
  block_ = take_bytes(source_, std::clamp<std::streamsize>(source_.in_avail(), 1, 1 << 16));
  setg(block_.data(), block_.data(), block_.data() + block_.size());
  return traits_type::to_int_type(block_.front());
}

FileInput::FileInput(std::unique_ptr<std::istream> stream, std::filesystem::path path)
    : stream_(std::move(stream)), path_(std::move(path)), bytes_(*stream_->rdbuf()) {}

std::optional<std::string_view> FileInput::peek(std::size_t ahead) {
  try {
    for (std::string line; ahead >= ahead_.size() && fault_.empty() && lines_.read(line);) {
      ahead_.push_back(std::move(line));
    }
  } catch (const Error& error) {
    fault_ = error.what();
  }
  if (ahead >= ahead_.size()) return std::nullopt;
  return ahead_[ahead];
}

void FileInput::begin_game() {
  game_bytes_ = 0;
}

bool FileInput::read_line(std::string& line) {
  const bool found = peek(0).has_value();
  if (!found && fault_.empty()) return false;
  ++number_;
  if (!found) throw Error(fault_);
  line = std::move(ahead_.front());
  ahead_.pop_front();
  if (game_bytes_) *game_bytes_ += line.size() + 1;
  if (game_bytes_.value_or(0) > largest_game_bytes) {
    throw Error(tr("a game is larger than {} bytes", largest_game_bytes));
  }
  return true;
}

void FileInput::put_back(std::string line) {
  ahead_.push_front(std::move(line));
  --number_;
}

std::string FileInput::read_bytes(std::size_t count) {
  return take_bytes(bytes_, count);
}

std::string FileInput::read_companion(std::string_view name, std::size_t most_bytes) const {
  if (path_.empty()) return {};
  for (const auto& path : paths_in(path_.has_parent_path() ? path_.parent_path() : ".")) {
    std::error_code ignored;
    if (equal_ignoring_case(path.filename().string(), name) && is_regular_file(path, ignored)) {
      return take_bytes(*std::ifstream(path, std::ios::binary).rdbuf(), most_bytes);
    }
  }
  return {};
}

}  // namespace jeux::record
