#include "tests/ui/scripted_terminal.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>
#include <utility>

namespace jeux::testing {

ScriptedTerminal::ScriptedTerminal(const Sandbox& sandbox, std::string_view command, int columns,
                                   int rows)
    : master_(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC)) {
  REQUIRE((master_ && grantpt(master_.get()) == 0 && unlockpt(master_.get()) == 0));
  resize(columns, rows);
  const std::string name = ptsname(master_.get());
  // Held open until the command has it too, or a read would find the line closed.
  const Descriptor line(open(name.c_str(), O_RDWR | O_NOCTTY));
  const std::string script =
      fmt::format("{0} && unset TMUX COLORTERM && exec env TERM=xterm-256color {1} <{2} >{2} 2>&1",
                  sandbox.environment(), command, name);
  process_ = fork();
  if (process_ == 0) {
    setsid();
    ioctl(line.get(), TIOCSCTTY, 0);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
}

ScriptedTerminal::~ScriptedTerminal() {
  signal(SIGKILL);
  waitpid(process_, nullptr, 0);
}

void ScriptedTerminal::type(std::string_view bytes) const {
  REQUIRE(write_all(master_, bytes));
}

void ScriptedTerminal::resize(int columns, int rows) const {
  const winsize size{static_cast<unsigned short>(rows), static_cast<unsigned short>(columns)};
  ioctl(master_.get(), TIOCSWINSZ, &size);
}

void ScriptedTerminal::signal(int number) const {
  kill(process_, number);
}

std::string ScriptedTerminal::expect(std::string_view text) {
  while (!mentions(unread_, text)) REQUIRE_MESSAGE(listen(), fmt::format("{:?} never came", text));
  std::string came = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, came.size());
  return came;
}

std::string ScriptedTerminal::finish() {
  while (listen()) {
  }
  return std::exchange(unread_, {});
}

bool ScriptedTerminal::listen() {
  pollfd output{master_.get(), POLLIN, 0};
  std::array<char, 65536> bytes{};
  const ssize_t count =
      poll(&output, 1, 60'000) == 1 ? read(master_.get(), bytes.data(), bytes.size()) : 0;
  if (count > 0) unread_.append(bytes.data(), count);
  return count > 0;
}

}  // namespace jeux::testing
