#include "tests/server/ssh/ssh_server.hpp"

#include <arpa/inet.h>
#include <doctest/doctest.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <grp.h>
#include <pwd.h>
#include <shadow.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "src/server/tables/accounts.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/replaced.hpp"
#include "tests/support/tmux.hpp"

namespace jeux::testing {
namespace {

constexpr const char* sshd_folder = "/run/sshd";
constexpr const char* made_by_tests = "/run/sshd/made-by-jeux-tests";

Descriptor locked(const char* folder, int kind) {
  Descriptor lock(open(folder, O_RDONLY | O_CLOEXEC));
  flock(lock.get(), kind);
  return lock;
}

/// A fenced block of the guide, for this account and this jeux.
std::string guide_block(const Sandbox& sandbox, std::string_view language, int index) {
  std::string text = sandbox.read(std::string(source_path()) + "/docs/ssh.md");
  const std::string fence = fmt::format("```{}\n", language);
  for (; index >= 0; --index) {
    REQUIRE(mentions(text, fence));
    text.erase(0, text.find(fence) + fence.size());
  }
  text = replaced(text.substr(0, text.find("```")), "User jeux",
                  "User " + server::tables::account_name(geteuid()));
  return replaced(text, "/usr/local/bin/jeux", shell_quoted(program_path()));
}

int free_port() {
  const Descriptor probe(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
  socklen_t size = sizeof address;
  REQUIRE(bind(probe.get(), reinterpret_cast<sockaddr*>(&address), size) == 0);
  getsockname(probe.get(), reinterpret_cast<sockaddr*>(&address), &size);
  return ntohs(address.sin_port);
}

}  // namespace

SshdFolder::SshdFolder() {
  if (geteuid() != 0) return;
  const Descriptor turn = locked("/run", LOCK_EX);
  if (mkdir(sshd_folder, 0755) == 0) mkdir(made_by_tests, 0700);
  share_ = locked(sshd_folder, LOCK_SH);
}

SshdFolder::~SshdFolder() {
  if (!share_) return;
  const Descriptor turn = locked("/run", LOCK_EX);
  if (flock(share_.get(), LOCK_EX | LOCK_NB) == 0 && rmdir(made_by_tests) == 0) rmdir(sshd_folder);
  share_ = Descriptor();
}

bool SshServer::is_possible() {
  const passwd* account = getpwuid(geteuid());
  const std::string_view shell = account != nullptr ? account->pw_shell : "nologin";
  const spwd* secret = account != nullptr ? getspnam(account->pw_name) : nullptr;
  const bool barred = shell.ends_with("nologin") || shell.ends_with("false") ||
                      (secret != nullptr && secret->sp_pwdp[0] == '!');
  if (barred) MESSAGE("skipped: this account has no shell or is locked, so sshd refuses it");
  return !barred;
}

bool SshServer::gives_terminals() {
  const Descriptor terminal(posix_openpt(O_RDWR | O_NOCTTY));
  const group* tty = getgrnam("tty");
  struct stat made {};
  stat(ptsname(terminal.get()), &made);
  // sshd hands each terminal to that group, which some containers leave to root alone.
  const bool barred = geteuid() != 0 && tty != nullptr && made.st_gid != tty->gr_gid;
  if (barred) MESSAGE("skipped: /dev/pts is not mounted for the group tty, so sshd needs root");
  return !barred && is_possible();
}

SshServer::SshServer(Setup setup) : port_(free_port()) {
  REQUIRE_MESSAGE(std::filesystem::exists("/usr/sbin/sshd"), "these tests need openssh-server");
  write_keys(setup);
  start(setup);
}

SshServer::~SshServer() {
  CHECK(empties());
}

void SshServer::write_keys(Setup setup) const {
  std::string authorized;
  for (const std::string name : {"host", "zoe", "bob"}) {
    REQUIRE(sandbox_.run("ssh-keygen -q -t ed25519 -N '' -f " + name).status == 0);
    if (name == "host") continue;
    const std::string key = sandbox_.read(name + ".pub");
    if (setup != Setup::NamedKeys) {
      authorized += key;
      continue;
    }
    const std::string line =
        replaced(guide_block(sandbox_, "authorized_keys", 0), "--user zoe", "--user " + name);
    authorized += replaced(line, "ssh-ed25519 AAAA...\n", key);
  }
  sandbox_.write("authorized_keys", authorized);
  sandbox_.write("known_hosts", fmt::format("[127.0.0.1]:{} {}", port_, sandbox_.read("host.pub")));
}

void SshServer::start(Setup setup) {
  const std::string lines =
      setup == Setup::Shell ? "AcceptEnv LANG LC_*\n"
                            : guide_block(sandbox_, "sshd_config", setup == Setup::Guests ? 0 : 1);
  sandbox_.write(
      "sshd_config",
      fmt::format("ListenAddress 127.0.0.1:{1}\nHostKey {0}/host\nPidFile none\nStrictModes no\n"
                  "AuthorizedKeysFile {0}/authorized_keys\nPrintLastLog no\nPrintMotd no\n"
                  "Subsystem sftp internal-sftp\nSetEnv HOME={0} JEUX_TABLES={0}\n{2}",
                  sandbox_.path().string(), port_, lines));
  sshd_.emplace(sandbox_, R"(/usr/sbin/sshd -D -f "$PWD/sshd_config" -E "$PWD/sshd.log")");
  const bool listens = eventually([&] { return mentions(sandbox_.read("sshd.log"), "listening"); });
  REQUIRE_MESSAGE(listens, sandbox_.read("sshd.log"));
}

std::string SshServer::ssh(std::string_view words, std::string_view key) const {
  // ssh can miss a hang-up that comes just before it sleeps; the keep-alive wakes it.
  return fmt::format(
      "ssh -F none -p {} -i {} -o IdentitiesOnly=yes -o BatchMode=yes -o "
      "UserKnownHostsFile=known_hosts -o ServerAliveInterval=1 -o ServerAliveCountMax=120 "
      "-o 'SendEnv=LANG LC_*' 127.0.0.1 {}",
      port_, key, words);
}

bool SshServer::empties() const {
  return eventually([&] { return sandbox_.processes("jeux").empty(); });
}

}  // namespace jeux::testing
