#include "src/server/tables/accounts.hpp"

#include <grp.h>
#include <pwd.h>
#include <sys/socket.h>

#include <algorithm>
#include <system_error>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::server::tables {
namespace {

std::optional<std::uint64_t> id_named(const std::string& name) {
  if (name.starts_with('@')) {
    const group* found = getgrnam(name.substr(1).c_str());
    return found != nullptr ? found->gr_gid : parse_decimal(name.substr(1));
  }
  const passwd* found = getpwnam(name.c_str());
  return found != nullptr ? found->pw_uid : parse_decimal(name);
}

std::vector<gid_t> other_groups_behind(int socket) {
  socklen_t size = 0;
  // The first call only gives the size.
  getsockopt(socket, SOL_SOCKET, SO_PEERGROUPS, nullptr, &size);
  std::vector<gid_t> groups(size / sizeof(gid_t));
  if (getsockopt(socket, SOL_SOCKET, SO_PEERGROUPS, groups.data(), &size) != 0) return {};
  return groups;
}

}  // namespace

Account account_behind(int socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  if (getsockopt(socket, SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) throw_errno();
  Account account{peer.uid, other_groups_behind(socket)};
  account.groups.push_back(peer.gid);
  return account;
}

std::string account_name(uid_t user) {
  const passwd* found = getpwuid(user);
  return found != nullptr ? printable(found->pw_name) : std::to_string(user);
}

bool is_listed(const Account& account, const Words& list) {
  return std::ranges::any_of(list, [&](const std::string& name) {
    const std::optional<std::uint64_t> id = id_named(name);
    if (!id) return false;
    return name.starts_with('@') ? std::ranges::count(account.groups, *id) > 0
                                 : account.user == *id;
  });
}

void check_account_list(const Words& list) {
  for (const std::string& name : list) {
    if (id_named(name)) continue;
    throw UsageError(tr("no account or group '{}'; a group is written @NAME", printable(name)));
  }
}

}  // namespace jeux::server::tables
