#include "src/server/kiosk/confinement.hpp"

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "base/environment.hpp"
#include "base/signals.hpp"
#include "src/session/search_gate.hpp"

namespace jeux::server::kiosk {
namespace {

void lower_limit(int resource, rlim_t most) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = limit.rlim_max = std::min(limit.rlim_cur, most);
  setrlimit(resource, &limit);
}

void limit_memory([[maybe_unused]] const Caps& caps) {
  // The sanitizers reserve terabytes.
#if !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
  // The kernel counts each thread's whole stack, of which a search touches little.
  constexpr rlim_t stack_megabytes = 8;
  constexpr rlim_t searches_at_once = 3;
  const rlim_t megabytes =
      caps.memory_megabytes + searches_at_once * caps.threads * stack_megabytes;
  lower_limit(RLIMIT_DATA, megabytes << 20U);
#endif
}

/// The visitor's client sets these, and the libraries would take a path in one for a file to read.
void forget_paths_in_environment() {
  for (const char* name : {"TERM", "LANG", "LC_ALL", "LC_CTYPE"}) {
    if (environment_variable(name).find('/') != std::string::npos) unsetenv(name);
  }
}

}  // namespace

void confine_process(const Caps& caps, const Slots& searches) {
  umask(S_IRWXG | S_IRWXO);
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  lower_limit(RLIMIT_CORE, 0);
  limit_memory(caps);
  forget_paths_in_environment();
  limit_idleness(std::chrono::seconds(caps.idle_seconds));
  session::set_search_gate([searches](const std::stop_token& stop) {
    // Everyone's keys come before anyone's search. On Linux this applies to the one thread.
    if (gettid() != getpid()) setpriority(PRIO_PROCESS, 0, 10);
    return searches.wait(stop);
  });
}

}  // namespace jeux::server::kiosk
