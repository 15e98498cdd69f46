#include "tests/support/dialogue.hpp"

#include <doctest/doctest.h>
#include <fmt/core.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <fstream>

#include "base/files.hpp"
#include "base/spelling.hpp"
#include "src/storage/storage.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

std::string process_file(pid_t process, std::string_view name) {
  std::string text;
  std::getline(std::ifstream(fmt::format("/proc/{}/{}", process, name)), text, '\x7f');
  return text;
}

/// It, and any table that it starts, keeps a file of the sandbox open.
bool works_in(pid_t process, const std::filesystem::path& sandbox) {
  std::error_code failure;
  for (const auto& file : paths_in(fmt::format("/proc/{}/fd", process))) {
    if (std::filesystem::read_symlink(file, failure).string().starts_with(sandbox.string() + "/"))
      return true;
  }
  return false;
}

}  // namespace

Dialogue::Dialogue(const Sandbox& sandbox, std::string_view command) {
  const std::string script = fmt::format("{} && exec {}", sandbox.environment(), command);
  std::array<int, 2> ends{};
  REQUIRE(socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) == 0);
  socket_ = Descriptor(ends[0]);
  const Descriptor other_end(ends[1]);
  process_ = fork();
  REQUIRE(process_ >= 0);
  if (process_ != 0) return;
  for (const int standard : {0, 1, 2}) dup2(other_end.get(), standard);
  execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
  _exit(127);
}

void Dialogue::say(std::string_view line) const {
  const std::string bytes = std::string(line) + "\n";
  REQUIRE(send(socket_.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes));
}

std::string Dialogue::expect(std::string_view text) {
  for (;;) {
    const std::size_t found = heard_.find(text, expected_up_to_);
    const std::size_t end = heard_.find('\n', found);
    if (end != std::string::npos) {
      expected_up_to_ = found + text.size();
      return heard_.substr(expected_up_to_, end - std::min(end, expected_up_to_));
    }
    const bool more = listen();
    REQUIRE_MESSAGE(more, fmt::format("'{}' was not said:\n{}", text, heard_));
  }
}

int Dialogue::finish() {
  while (listen()) {
  }
  int status = 0;
  REQUIRE(eventually([&] { return waitpid(process_, &status, WNOHANG) == process_; }));
  process_ = 0;
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void Dialogue::kill() {
  if (process_ <= 0) return;
  ::kill(process_, SIGKILL);
  waitpid(std::exchange(process_, 0), nullptr, 0);
}

bool Dialogue::listen() {
  pollfd output{socket_.get(), POLLIN, 0};
  std::array<char, 4096> bytes{};
  const ssize_t count =
      poll(&output, 1, 60'000) == 1 ? read(output.fd, bytes.data(), bytes.size()) : 0;
  if (count > 0) heard_.append(bytes.data(), static_cast<std::size_t>(count));
  return count > 0;
}

bool is_alive(pid_t process) {
  const std::string status = process_file(process, "stat");
  return !status.empty() && !mentions(status, ") Z ");
}

TableSandbox::~TableSandbox() {
  crash_tables();
}

std::vector<pid_t> TableSandbox::processes(std::string_view name) const {
  std::vector<pid_t> found;
  for (const std::filesystem::path& folder : paths_in("/proc")) {
    const auto process = static_cast<pid_t>(parse_decimal(folder.filename().string()).value_or(0));
    if (process_file(process, "comm") == fmt::format("{}\n", name) && works_in(process, path())) {
      found.push_back(process);
    }
  }
  return found;
}

void TableSandbox::crash_tables() const {
  for (const pid_t table : processes("jeux-table")) {
    kill(table, SIGKILL);
    eventually([&] { return !is_alive(table); });
  }
}

}  // namespace jeux::testing
