#pragma once

// Who is at the other end of a socket, by the kernel's word.

#include <sys/types.h>

#include <string>
#include <vector>

#include "base/spelling.hpp"

namespace jeux::server::tables {

struct Account {
  uid_t user = 0;
  std::vector<gid_t> groups;
};

/// Throws a system_error.
Account account_behind(int socket);
/// Its number, if it has no name.
std::string account_name(uid_t user);

/// The list holds accounts, and groups after an `@`, by name or by number.
bool is_listed(const Account& account, const Words& list);
/// Throws a UsageError for a name that this host does not know.
void check_account_list(const Words& list);

}  // namespace jeux::server::tables
