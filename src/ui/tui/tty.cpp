#include "src/ui/tui/tty.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>

namespace jeux::ui::tui::tty {
namespace {

// A signal handler can reach nothing else.
termios shell_modes;
std::string wiping_sequence;
std::string leaving_sequence;
std::atomic<bool> pictures_sent{false};

}  // namespace

bool find() {
  return isatty(STDOUT_FILENO) != 0 && tcgetattr(STDIN_FILENO, &shell_modes) == 0;
}

void take() {
  termios modes = shell_modes;
  modes.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO | ECHONL);
  modes.c_lflag |= ISIG;
  modes.c_iflag &= ~static_cast<tcflag_t>(ICRNL | INLCR | IGNCR);
  modes.c_cc[VMIN] = 1;
  modes.c_cc[VTIME] = 0;
  tcsetattr(STDIN_FILENO, TCSANOW, &modes);
}

void give_back() {
  tcsetattr(STDIN_FILENO, TCSANOW, &shell_modes);
}

void prepare_rescue(std::string for_pictures, std::string always) {
  pictures_sent = false;
  wiping_sequence = std::move(for_pictures);
  leaving_sequence = std::move(always);
}

void expect_pictures() {
  pictures_sent = true;
}

std::string parting_bytes() {
  return (pictures_sent ? wiping_sequence : "") + leaving_sequence;
}

void rescue() {
  give_back();
  if (!takes_output()) return;
  if (pictures_sent) {
    // The signal may have cut an image short.
    send("\x1b\\");
    send(wiping_sequence);
  }
  send(leaving_sequence);
}

void send(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(STDOUT_FILENO, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd output{STDOUT_FILENO, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      return;  // A terminal that has gone is noticed by the next read.
    }
  }
}

bool takes_output() {
  pollfd output{STDOUT_FILENO, POLLOUT, 0};
  return poll(&output, 1, 0) == 1 && output.revents == POLLOUT;
}

bool is_slow_serial() {
  // A pseudo-terminal that was given no speed claims 38400 bauds.
  const speed_t speed = cfgetospeed(&shell_modes);
  return speed != B0 && speed < B9600;
}

std::optional<Window> window() {
  winsize size{};
  if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_row == 0 || size.ws_col == 0)
    return std::nullopt;
  return Window{{size.ws_col, size.ws_row}, {size.ws_xpixel, size.ws_ypixel}};
}

}  // namespace jeux::ui::tui::tty
