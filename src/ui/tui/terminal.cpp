#include "src/ui/tui/terminal.hpp"

#define NCURSES_NOMACROS
#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <clocale>
#include <csignal>

#include "base/console.hpp"
#include "base/environment.hpp"
#include "base/signals.hpp"
#include "base/translation.hpp"
#include "src/ui/render/page.hpp"

// Last, since it makes macros of such words as `lines`.
#include <term.h>

namespace jeux::ui::tui {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";
constexpr std::string_view status_query = "\x1b[5n";

// For a signal handler, which may not call curses.
termios shell_modes;
std::string leaving_sequence;

void send(std::string_view bytes) {
  // A terminal that has gone is noticed by the next read.
  [[maybe_unused]] const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
}

bool takes_output() {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, 0) == 1 && output.revents == POLLOUT;
}

void rescue_terminal() {
  tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
  if (takes_output()) send(leaving_sequence);
}

std::string capability(const char* name) {
  const char* value = tigetstr(name);
  std::string text = value != nullptr ? value : "";
  return text.substr(0, text.find("$<"));
}

/// Curses writes UTF-8 only in a locale that is installed, which the client's may not be.
void choose_characters() {
  for (const char* locale : {"", "C.UTF-8", "en_US.UTF-8"}) {
    if (std::setlocale(LC_CTYPE, locale) != nullptr && fold(nl_langinfo(CODESET)) == "utf8") return;
  }
  set_ascii_only(true);
}

bool start_curses(const std::string& name) {
  const bool rich = name.find("256") != std::string::npos || name.starts_with("xterm");
  for (const char* type : {name.c_str(), rich ? "xterm-256color" : "xterm", "vt100"}) {
    // A newterm that fails keeps its memory, so the type is looked up first.
    if (int status = 0; setupterm(type, STDOUT_FILENO, &status) != OK) continue;
    const bool moves_cursor = !capability("cup").empty();
    del_curterm(cur_term);
    return moves_cursor && newterm(type, stdout, stdin) != nullptr;
  }
  return false;
}

render::Canvas size_needed(Cell needed, Cell window) {
  render::Page page(std::max(window.x, 1), ascii_only());
  page.line(tr("The window is too small: {}×{} is needed, and it has {}×{}.", needed.x, needed.y,
               window.x, window.y));
  return page.canvas();
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(bool mouse) {
  const std::string name = environment_variable("TERM");
  if (name.empty() || name == "dumb" || name == "unknown" || isatty(STDOUT_FILENO) == 0 ||
      tcgetattr(STDIN_FILENO, &shell_modes) != 0) {
    return nullptr;
  }
  choose_characters();
  // Before curses starts, so that it sets no handlers of its own.
  catch_signals();
  catch_screen_signals(rescue_terminal);
  if (!start_curses(name)) {
    release_screen_signals();
    return nullptr;
  }
  if (name.starts_with("vt") && !name.starts_with("vte")) set_ascii_only(true);
  return std::make_unique<Terminal>(mouse && !capability("kmous").empty());
}

Terminal::Terminal(bool mouse) : mouse_(mouse) {
  leaving_sequence = std::string(mouse_ ? mouse_off : "") + capability("sgr0") +
                     capability("cnorm") + capability("rmcup");
  cbreak();
  noecho();
  nonl();
  typeahead(-1);
  enter();
  measure();
}

Terminal::~Terminal() {
  leave();
  release_screen_signals();
}

void Terminal::show(const Picture& picture) {
  if (closed_) return;
  const Cell needed = picture.canvas.size();
  const bool fits = needed.x <= size_.x && needed.y <= size_.y;
  const render::Canvas notice = fits ? render::Canvas({}) : size_needed(needed, size_);
  const render::Canvas& canvas = fits ? picture.canvas : notice;
  for (int y = 0; y < size_.y; ++y) {
    for (int x = 0; x < size_.x; ++x) {
      wmove(stdscr, y, x);
      palette_.put(canvas.at({x, y}));
    }
  }
  wmove(stdscr, picture.caret.y, picture.caret.x);
  wrefresh(stdscr);
  curs_set(fits && picture.typing ? 1 : 0);
}

Key Terminal::read(int other, std::optional<Clock::time_point> deadline) {
  for (bool woken = false;;) {
    if (closed_ || leaving_signal() != 0) return {Key::Closed};
    if (attend_to_signals()) return {};
    if (const std::optional<Key> key = keys_.next(Clock::now())) {
      if (key->kind == Key::Ready) {
        probed_.reset();
        answers_probes_ = true;
        continue;
      }
      if (!key->is(Key::Control, U'L')) return *key;
      clearok(curscr, true);
      return {};
    }
    if (woken || (deadline && Clock::now() >= *deadline)) return {};
    const auto never = Clock::time_point::max();
    const auto until = std::min(deadline.value_or(never), keys_.deadline().value_or(never));
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now());
    const Readiness ready =
        wait_for(STDIN_FILENO, other, until == never ? std::nullopt : std::optional(left));
    if (ready.input) receive();
    woken = ready.other;
  }
}

void Terminal::probe() {
  if (probed_ || closed_) return;
  send(status_query);
  probed_ = Clock::now();
}

bool Terminal::lags() const {
  // Some terminals never answer; a pseudo-terminal that was given no speed claims 38400 bauds.
  const bool behind = answers_probes_ && probed_ && Clock::now() - *probed_ > 400ms;
  return behind || !takes_output() || (baudrate() > 0 && baudrate() < 9600);
}

void Terminal::enter() const {
  if (mouse_) send(mouse_on);
}

void Terminal::leave() {
  // An answer that came after the end would be typed into the shell.
  const Clock::time_point limit = Clock::now() + 200ms;
  while (probed_ && answers_probes_ && !closed_ && Clock::now() < limit) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 20) == 1) receive();
    while (const std::optional<Key> key = keys_.next(Clock::now())) {
      if (key->kind == Key::Ready) probed_.reset();
    }
  }
  if (mouse_) send(mouse_off);
  endwin();
}

void Terminal::measure() {
  winsize window{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_row > 0 && window.ws_col > 0) {
    // Far above any real window; it bounds the memory that a false one can claim.
    resize_term(std::min<int>(window.ws_row, 250), std::min<int>(window.ws_col, 500));
  }
  size_ = {getmaxx(stdscr), getmaxy(stdscr)};
  clearok(curscr, true);
}

/// Whether the screen must be drawn again.
bool Terminal::attend_to_signals() {
  if (take_signal(SIGTSTP)) {
    leave();
    const auto handler = std::signal(SIGTSTP, SIG_DFL);
    static_cast<void>(raise(SIGTSTP));
    static_cast<void>(std::signal(SIGTSTP, handler));
    take_signal(SIGCONT);
  } else if (!take_signal(SIGCONT) && !take_signal(SIGWINCH)) {
    return false;
  }
  reset_prog_mode();
  enter();
  measure();
  return true;
}

void Terminal::receive() {
  std::array<char, 256> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count > 0) keys_.feed({bytes.data(), static_cast<std::size_t>(count)}, Clock::now());
  closed_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

}  // namespace jeux::ui::tui
