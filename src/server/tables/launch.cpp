#include "src/server/tables/launch.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/prctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "base/error.hpp"
#include "base/signals.hpp"
#include "src/server/tables/server.hpp"

namespace jeux::server::tables {
namespace {

namespace fs = std::filesystem;

/// Leaves the terminal, and all that is open but the listener.
Descriptor cut_loose(int listener) {
  constexpr int kept = 3;
  setsid();
  for (int signal = 1; signal < NSIG; ++signal) {
    static_cast<void>(std::signal(signal, signal == SIGXFSZ ? SIG_IGN : SIG_DFL));
  }
  dup2(listener, kept);
  const int nothing = open("/dev/null", O_RDWR);
  for (int standard = 0; standard < kept; ++standard) dup2(nothing, standard);
  closefrom(kept + 1);
  [[maybe_unused]] const int moved = chdir("/");
  umask(S_IRWXG | S_IRWXO);
  prctl(PR_SET_NAME, "jeux-table");
  return Descriptor(kept);
}

/// Never returns into the program that it was forked from.
[[noreturn]] void become_table(const Destination& destination, int listener) {
  const auto& [directory, name, limits] = destination;
  try {
    Descriptor socket = cut_loose(listener);
    // Until the file is free for the next process, whoever comes must find this one listening.
    const Descriptor listening(dup(socket.get()));
    {
      TableHost host(read_table(directory, name), TableFile(directory, name), limits, name);
      Server(host, std::move(socket)).run(directory.patience);
    }
    fs::remove(directory.socket_of(name));
  } catch (...) {
    _exit(1);
  }
  _exit(0);
}

void start_table(const Destination& destination, const Descriptor& listener) {
  const pid_t child = fork();
  if (child < 0) throw_errno();
  if (child == 0) {
    // An orphan, so that nobody need wait for it.
    if (fork() == 0) become_table(destination, listener.get());
    _exit(0);
  }
  waitpid(child, nullptr, 0);
}

/// Nothing if no process is serving the table.
std::optional<Link> try_to_connect(const fs::path& socket) {
  try {
    return Link(connect_to(socket), longest_message);
  } catch (const std::system_error& error) {
    if (error.code() == std::errc::permission_denied) {
      throw Error(tr("this table is not open to your account"));
    }
    if (error.code() != std::errc::no_such_file_or_directory &&
        error.code() != std::errc::connection_refused) {
      throw;
    }
    return std::nullopt;
  }
}

/// Keeps two of an account's processes from opening one table at once.
Descriptor lock_tables(const TableDirectory& directory) {
  fs::create_directories(directory.files);
  // The files hold every hand.
  fs::permissions(directory.files, fs::perms::owner_all);
  Descriptor lock(open(directory.files.c_str(), O_RDONLY | O_CLOEXEC));
  flock(lock.get(), LOCK_EX);
  return lock;
}

Link open_table(const Destination& destination, const std::function<TableState()>& fresh) {
  const auto& [directory, name, limits] = destination;
  const fs::path socket = directory.socket_of(name);
  const Descriptor lock = lock_tables(directory);
  if (std::optional<Link> link = try_to_connect(socket)) return std::move(*link);
  if (struct stat left{}; lstat(socket.c_str(), &left) == 0 && left.st_uid != geteuid()) {
    throw Error(tr("the table '{}' has stopped, and only the account {} can reopen it", name,
                   account_name(left.st_uid)));
  }
  const bool reopened = fs::exists(directory.file_of(name));
  const TableState state = reopened ? read_table(directory, name) : fresh();
  fs::remove(socket);
  const Descriptor listener = listen_at(socket);
  try {
    fs::permissions(socket, fs::perms(state.policy.one_account() ? 0600 : 0666));
    TableFile file(directory, name);
    if (!reopened) file.write(state);
  } catch (const std::exception&) {
    fs::remove(socket);
    throw;
  }
  start_table(destination, listener);
  return {connect_to(socket), longest_message};
}

}  // namespace

Link reach_table(const Destination& destination, const std::function<TableState()>& fresh) {
  try {
    std::optional<Link> link = try_to_connect(destination.directory.socket_of(destination.name));
    return link ? std::move(*link) : open_table(destination, fresh);
  } catch (const std::system_error& error) {
    throw Error(tr("cannot open the table '{}': {}", destination.name, error.code().message()));
  }
}

std::optional<Message> await_message(Link& link, std::chrono::steady_clock::time_point deadline) {
  using namespace std::chrono;
  for (;;) {
    if (const std::optional<std::string> line = link.take_line()) return decode_message(*line);
    if (link.receive()) continue;
    const auto left = ceil<milliseconds>(deadline - steady_clock::now());
    if (link.closed() || left.count() <= 0 || leaving_signal() != 0) return std::nullopt;
    wait_for(-1, link.descriptor(), left);
  }
}

}  // namespace jeux::server::tables
