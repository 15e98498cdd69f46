#include "tests/support/tmux.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>

#include <chrono>
#include <thread>

namespace jeux::testing {

Tmux::Tmux(const Sandbox& sandbox, std::string_view command, int columns, int rows)
    : sandbox_(&sandbox) {
  static int servers = 0;
  socket_ = fmt::format(".tmux{}", ++servers);
  sandbox.write(".tmux.conf", "set -g status off\nset -g default-shell /bin/sh\n");
  const std::string script =
      fmt::format("export TERM=xterm-256color; {}; echo \"exit $?\"; exec sleep 600", command);
  run(fmt::format("-u -f .tmux.conf new-session -d -x {} -y {} {}", columns, rows,
                  shell_quoted(script)));
}

Tmux::~Tmux() {
  run("kill-server");
}

std::string Tmux::run(std::string_view arguments) const {
  return sandbox_->run(fmt::format("tmux -S {} {}", socket_, arguments)).out;
}

void Tmux::press(std::string_view keys) const {
  run(fmt::format("send-keys {}", keys));
}

void Tmux::type(std::string_view bytes) const {
  std::string codes;
  for (const char byte : bytes) codes += fmt::format(" {:02x}", static_cast<unsigned char>(byte));
  press("-H" + codes);
}

void Tmux::enter(std::string_view line) const {
  type(std::string(line) + "\r");
}

void Tmux::click(int column, int row) const {
  type(fmt::format("\x1b[<0;{0};{1}M\x1b[<0;{0};{1}m", column + 1, row + 1));
}

std::string Tmux::screen() const {
  return run("-u capture-pane -p");
}

void Tmux::expect(std::string_view text) const {
  const bool shown = eventually([&] { return mentions(screen(), text); });
  REQUIRE_MESSAGE(shown, fmt::format("'{}' is not on the screen:\n{}", text, screen()));
}

void Tmux::expect_gone(std::string_view text) const {
  const bool gone = eventually([&] { return !mentions(screen(), text); });
  REQUIRE_MESSAGE(gone, fmt::format("'{}' is still on the screen:\n{}", text, screen()));
}

bool eventually(const std::function<bool()>& holds) {
  using namespace std::chrono_literals;
  const auto limit = std::chrono::steady_clock::now() + 30s;
  while (!holds()) {
    if (std::chrono::steady_clock::now() > limit) return false;
    std::this_thread::sleep_for(40ms);
  }
  return true;
}

}  // namespace jeux::testing
