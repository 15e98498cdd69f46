#pragma once

#include <optional>

#include "tests/support/dialogue.hpp"

namespace jeux::testing {

/// While any test holds one, the folder that root's sshd needs exists. If the tests made it, the
/// last to leave deletes it.
class SshdFolder {
 public:
  SshdFolder();
  SshdFolder(const SshdFolder&) = delete;
  SshdFolder& operator=(const SshdFolder&) = delete;
  ~SshdFolder();

 private:
  Descriptor share_;
};

/// The system's sshd on loopback, with a port, keys and a home of its own. It lets in the account
/// that runs the tests, root or not, so no account is made.
class SshServer {
 public:
  /// The last two are the blocks of docs/ssh.md.
  enum class Setup : std::uint8_t { Shell, Guests, NamedKeys };

  /// If this account cannot log in, says that the test is skipped.
  static bool is_possible();
  /// The same, for a login with a terminal.
  static bool gives_terminals();

  explicit SshServer(Setup setup);
  SshServer(const SshServer&) = delete;
  SshServer& operator=(const SshServer&) = delete;
  ~SshServer();

  /// A command that logs in with this key, "zoe" or "bob". The words follow the host's name.
  std::string ssh(std::string_view words, std::string_view key = "zoe") const;
  const TableSandbox& sandbox() const { return sandbox_; }
  int port() const { return port_; }
  /// Waits until no visitor's jeux is left.
  bool empties() const;

 private:
  void write_keys(Setup setup) const;
  void start(Setup setup);

  TableSandbox sandbox_;
  SshdFolder folder_;
  int port_ = 0;
  std::optional<Dialogue> sshd_;
};

}  // namespace jeux::testing
