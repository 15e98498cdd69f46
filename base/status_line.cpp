#include "base/status_line.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <utility>
#include "base/console.hpp"
#include "base/environment.hpp"
#include "base/spelling.hpp"

namespace jeux {
namespace {

constexpr std::chrono::milliseconds redraw_interval{200};
constexpr std::chrono::seconds shortest_log_interval{10};
constexpr std::chrono::seconds longest_log_interval{600};

bool errors_go_to_a_screen() {
  const std::string kind = environment_variable("TERM");
  return isatty(STDERR_FILENO) != 0 && !kind.empty() && kind != "dumb";
}

std::size_t screen_columns() {
  winsize size{};
  return ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 4 ? size.ws_col : 80;
}

void redraw(const std::string& text) {
  static_cast<void>(std::fputs(("\r" + text + "\x1b[K").c_str(), stderr));
}

}  // namespace

StatusLine::StatusLine()
    : terminal_(errors_go_to_a_screen()),
      next_(terminal_ ? start_ : start_ + shortest_log_interval) {}

void StatusLine::show(std::string_view text) {
  const Clock::time_point now = Clock::now();
  if (terminal_) {
    redraw(printable(displayable(text), screen_columns() - 4));
    drawn_ = true;
    next_ = now + redraw_interval;
  } else {
    print_error(text);
    next_ = now + std::clamp<Clock::duration>((now - start_) / 2, shortest_log_interval,
                                              longest_log_interval);
  }
}

void StatusLine::wipe() {
  if (std::exchange(drawn_, false)) redraw("");
}

}  // namespace jeux
