#include "src/ui/tui/terminal.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <utility>

#include "base/console.hpp"
#include "base/environment.hpp"
#include "base/signals.hpp"
#include "base/translation.hpp"
#include "src/ui/render/page.hpp"
#include "src/ui/tui/image_encoding.hpp"
#include "src/ui/tui/tty.hpp"

namespace jeux::ui::tui {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view mouse_on = "\x1b[?1000h\x1b[?1006h";
constexpr std::string_view mouse_off = "\x1b[?1006l\x1b[?1000l";
constexpr std::string_view paste_on = "\x1b[?2004h";
constexpr std::string_view paste_off = "\x1b[?2004l";
constexpr std::string_view status_query = "\x1b[5n";
/// Far above any real window; it bounds the memory that a false one can claim.
constexpr Cell largest_window{500, 250};

render::Canvas size_needed(Cell needed, Cell window) {
  render::Page page(std::max(window.x, 1), ascii_only());
  page.line(tr("The window is too small: {}×{} is needed, and it has {}×{}.", needed.x, needed.y,
               window.x, window.y));
  return page.canvas();
}

}  // namespace

std::unique_ptr<Terminal> Terminal::open(const storage::PlayOptions& options) {
  if (options.plain) return nullptr;
  const render::Graphics graphics = render::find_graphics(options.graphics);
  const render::Theme& theme = render::find_theme(options.theme);
  const std::string type = environment_variable("TERM");
  if (type.empty() || type == "dumb" || type == "unknown" || !tty::find()) return nullptr;
  const std::optional<Terminfo> terminfo = Terminfo::find(type);
  if (!terminfo) return nullptr;
  Abilities abilities = Abilities::guess(type, terminfo->colours);
  abilities.slow = tty::is_slow_serial();
  return std::make_unique<Terminal>(*terminfo, Display(abilities, graphics, theme),
                                    options.mouse && terminfo->mouse);
}

Terminal::Terminal(const Terminfo& terminfo, Display display, bool mouse)
    : terminfo_(terminfo), display_(display), mouse_(mouse), cells_(terminfo), pixels_(terminfo) {
  // With no second screen to leave, the shell goes on from the last row.
  const std::string last_row =
      terminfo.leave.empty() ? terminfo.move_to({0, terminfo.size.y - 1}) + terminfo.clear_line
                             : "";
  tty::prepare_rescue(std::string(PixelWriter::deletion) + terminfo.plain + terminfo.clear,
                      std::string(mouse_ ? mouse_off : "") +
                          std::string(terminfo.mouse ? paste_off : "") + terminfo.plain + last_row +
                          terminfo.show_caret + terminfo.leave);
  catch_signals();
  catch_screen_signals(tty::rescue);
  enter();
  set_ascii_only(display_.style().ascii());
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
  links_ = fits ? picture.links : std::vector<Link>{};
  const render::Style style = display_.style();
  std::string bytes;
  if (drawn_ != style) {
    bytes = pixels_.clear(size_, style.cell_pixels, display_.abilities().kitty);
    bytes += cells_.clear(size_, style);
    drawn_ = style;
    // Prose follows the boards into ASCII and out of it, from the next picture on.
    stale_ = ascii_only() != style.ascii();
    set_ascii_only(style.ascii());
  }
  // Only a terminal that knows of the mouse is of xterm's kind, and will not print these.
  if (terminfo_.mouse && std::exchange(takes_paste_, picture.takes_paste) != picture.takes_paste)
    bytes += takes_paste_ ? paste_on : paste_off;
  if (terminfo_.mouse && !picture.clipboard.empty()) bytes += to_clipboard(picture.clipboard);
  const std::string parting = pixels_.withdraw(canvas);
  if (pixels_.begins_picture(canvas)) {
    // The text need not wait while a whole picture is painted. The old one stays until then.
    tty::send(bytes += cells_.update(canvas));
    line_.sent(std::exchange(bytes, parting).size());
  } else {
    bytes += parting + cells_.update(canvas);
  }
  const std::string images = pixels_.update(canvas);
  if (!images.empty()) {
    tty::expect_pictures();
    cells_.lose_caret();
  }
  bytes += images + cells_.rest(fits ? picture.caret : Cell{}, fits && picture.typing);
  const Clock::time_point start = Clock::now();
  tty::send(bytes);
  line_.sent(bytes.size());
  if (too_slow(bytes.size(), Clock::now() - start)) display_.abilities().slow = true;
  if (bytes.size() > LineGauge::telling_bytes && display_.abilities().emulator) probe();
}

Key Terminal::read(int other, std::optional<Clock::time_point> deadline) {
  return unread_ ? *std::exchange(unread_, std::nullopt) : await_key(other, deadline);
}

Key Terminal::await_key(int other, std::optional<Clock::time_point> deadline) {
  for (bool woken = false;;) {
    if (closed_ || leaving_signal() != 0) return {Key::Closed};
    if (attend_to_signals() || std::exchange(stale_, false)) return {};
    while (const std::optional<Key> key = keys_.next(Clock::now())) {
      if (key->is(Key::Control, U'L')) {
        drawn_.reset();
        return {};
      }
      if (!take_answer(*key)) return followed(links_, *key);
      if (key->retracts_escape) return {.retracts_escape = true};
    }
    if (drawn_ && drawn_ != display_.style()) return {};
    if (woken || (deadline && Clock::now() >= *deadline)) return {};
    woken = wait(other, deadline);
  }
}

Key Terminal::settled(Key key) {
  if (key.kind != Key::Escape) return key;
  Key next = read(-1, Clock::now() + escape_wait);
  if (next.retracts_escape) return next;
  if (next.kind != Key::None) unread_ = std::move(next);
  return key;
}

/// Receives whatever comes. True if `other` can be read.
bool Terminal::wait(int other, std::optional<Clock::time_point> deadline) {
  const auto never = Clock::time_point::max();
  const auto until = std::min(deadline.value_or(never), keys_.deadline().value_or(never));
  const auto left = std::chrono::ceil<std::chrono::milliseconds>(until - Clock::now());
  const Readiness ready =
      wait_for(STDIN_FILENO, other, until == never ? std::nullopt : std::optional(left));
  if (ready.input) receive();
  return ready.other;
}

void Terminal::probe() {
  if (line_.awaits_answer() || closed_) return;
  tty::send(status_query);
  line_.probed(Clock::now());
}

bool Terminal::lags() const {
  return line_.behind(Clock::now()) || !tty::takes_output() || display_.abilities().slow;
}

void Terminal::enter() {
  tty::take();
  takes_paste_ = false;
  const std::string questions = display_.abilities().questions();
  tty::send(terminfo_.enter + std::string(mouse_ ? mouse_on : "") + questions);
  // Answers come in order, so the probe's tells that no other is left.
  if (!questions.empty()) probe();
  measure();
}

void Terminal::leave() {
  // An answer that came after the end would be typed into the shell.
  const Clock::time_point limit = Clock::now() + (leaving_signal() == 0 ? 1000ms : 200ms);
  while (line_.answer_due(Clock::now()) && !closed_ && Clock::now() < limit) {
    pollfd input{STDIN_FILENO, POLLIN, 0};
    if (poll(&input, 1, 20) == 1) receive();
    while (const std::optional<Key> key = keys_.next(Clock::now())) take_answer(*key);
  }
  tty::send(pixels_.clear({}, {}, false) + tty::parting_bytes());
  tty::give_back();
}

void Terminal::measure() {
  const tty::Window window = tty::window().value_or(tty::Window{terminfo_.size});
  size_ = {std::min(window.cells.x, largest_window.x), std::min(window.cells.y, largest_window.y)};
  // Debian's xterm tells it no other way. The division drops its border.
  display_.abilities().measure(
      {window.pixels.x / window.cells.x, window.pixels.y / window.cells.y});
  drawn_.reset();
}

/// Whether the screen must be drawn again.
bool Terminal::attend_to_signals() {
  if (take_signal(SIGTSTP)) {
    leave();
    suspend_process();
    take_signal(SIGCONT);
    line_ = {};
    enter();
  } else if (take_signal(SIGCONT)) {
    line_ = {};
    enter();
  } else if (take_signal(SIGWINCH)) {
    measure();
    const std::string_view questions = display_.abilities().questions_on_resize();
    tty::send(questions);
    if (!questions.empty()) probe();
  } else {
    return false;
  }
  return true;
}

/// False for a key that a person pressed.
bool Terminal::take_answer(const Key& key) {
  if (key.kind == Key::Answer) display_.abilities().learn(key.text);
  if (key.kind == Key::Ready) {
    if (line_.slow(Clock::now())) display_.abilities().slow = true;
    line_.answered(Clock::now());
  }
  return key.kind == Key::Answer || key.kind == Key::Ready;
}

void Terminal::receive() {
  std::array<char, 256> bytes{};
  const ssize_t count = ::read(STDIN_FILENO, bytes.data(), bytes.size());
  if (count > 0) keys_.feed({bytes.data(), static_cast<std::size_t>(count)}, Clock::now());
  closed_ = count == 0 || (count < 0 && errno != EINTR && errno != EAGAIN);
}

}  // namespace jeux::ui::tui
