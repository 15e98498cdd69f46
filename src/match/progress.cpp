#include "src/match/progress.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "games/core/text.hpp"
#include "src/cli/console.hpp"
#include "src/posix/environment.hpp"

namespace jeux {
namespace {

constexpr std::chrono::milliseconds bar_interval{200};
constexpr std::chrono::seconds shortest_log_interval{10};
constexpr std::chrono::seconds longest_log_interval{600};
constexpr std::uint64_t bar_cells = 16;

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

std::string clock_text(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15) + 1);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

Progress::Progress(std::uint64_t earlier, std::uint64_t total)
    : earlier_(earlier),
      total_(total),
      terminal_(errors_go_to_a_screen()),
      next_(terminal_ ? start_ : start_ + shortest_log_interval) {}

Progress::~Progress() {
  if (drawn_) static_cast<void>(std::fputs("\r\x1b[K", stderr));
}

void Progress::show(const Summary& summary) {
  const Clock::time_point now = Clock::now();
  if (!terminal_) {
    print_error(status(summary));
    next_ = now + std::clamp<Clock::duration>((now - start_) / 2, shortest_log_interval,
                                              longest_log_interval);
    return;
  }
  const std::uint64_t filled =
      summary.standings.games() * bar_cells / std::max<std::uint64_t>(total_, 1);
  const std::string bar = fmt::format("[{:.<{}}] ", std::string(filled, '#'), bar_cells);
  redraw(printable(displayable((summary.sprt ? "" : bar) + status(summary)), screen_columns() - 4));
  drawn_ = true;
  next_ = now + bar_interval;
}

std::string Progress::status(const Summary& summary) const {
  const std::uint64_t done = summary.standings.games();
  const std::string name = summary.standings.names().front();
  const Performance& first = summary.standings.player(name);
  Words parts{summary.sprt ? std::to_string(done) : fmt::format("{}/{}", done, total_)};
  if (summary.sprt) {
    parts.push_back(fmt::format("LLR {:.2f} (±{:.2f})",
                                summary.sprt->log_likelihood_ratio(summary.pairs()),
                                Sprt::bound()));
  } else if (done > earlier_) {
    const double each = std::chrono::duration<double>(Clock::now() - start_).count() /
                        static_cast<double>(done - earlier_);
    parts.push_back(tr("{} left", clock_text(each * static_cast<double>(total_ - done))));
  }
  parts.push_back(fmt::format("{:.1f}% (+{} ={} -{}) {}", 100 * first.score(), first.wins,
                              first.draws, first.losses, printable(name, 30)));
  return join(parts, "  ");
}

}  // namespace jeux
