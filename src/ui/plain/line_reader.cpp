#include "src/ui/plain/line_reader.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "base/console.hpp"
#include "base/encoding.hpp"
#include "base/signals.hpp"
#include "base/wrapping.hpp"
#include "src/ui/render/glyphs.hpp"

namespace jeux::ui::plain {

std::optional<std::string> LineReader::read(int other) {
  while (buffer_.find('\n') == std::string::npos) {
    if (ended()) return std::nullopt;
    const Readiness ready = wait_for(STDIN_FILENO, other, std::nullopt);
    if (ready.other) return std::nullopt;
    if (ready.input) fill();
  }
  std::string line = buffer_.substr(0, buffer_.find('\n'));
  buffer_.erase(0, line.size() + 1);
  return decoded_line(std::move(line));
}

bool LineReader::ended() const {
  return leaving_signal() != 0 || (at_end_ && buffer_.empty());
}

bool LineReader::interactive() {
  return isatty(STDIN_FILENO) != 0;
}

bool LineReader::typed_ahead() const {
  return !buffer_.empty() || wait_for(STDIN_FILENO, -1, std::chrono::milliseconds(0)).input;
}

void LineReader::fill() {
  std::array<char, 4096> bytes{};
  // The rest of an endless line is dropped: what is kept is refused as too long.
  if (buffer_.size() > bytes.size()) buffer_.resize(bytes.size());
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count > 0) {
    buffer_.append(bytes.data(), static_cast<std::size_t>(count));
  } else if (count == 0 || (errno != EINTR && errno != EAGAIN)) {
    at_end_ = true;
    if (!buffer_.empty()) buffer_ += '\n';
  }
}

void say(std::string_view line) {
  print_line(render::lettered(line));
  // A reader that has gone sends SIGPIPE, and `dispatch` reports any other failure.
  static_cast<void>(std::fflush(stdout));
}

void say_all(const Words& lines) {
  for (const std::string& line : lines) say(line);
}

void say_wrapped(std::string_view paragraph) {
  say_all(wrap(paragraph, line_width));
}

}  // namespace jeux::ui::plain
