#include "src/server/kiosk/visit_log.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <syslog.h>
#include <unistd.h>

#include <algorithm>

#include "base/dates.hpp"
#include "base/files.hpp"
#include "base/spelling.hpp"

namespace jeux::server::kiosk {
namespace {

constexpr std::uintmax_t largest_log = std::uintmax_t{1} << 20U;

std::string in_quotes(std::string_view text) {
  std::string shown = printable(text, 200);
  std::ranges::replace(shown, '"', '\'');
  return '"' + shown + '"';
}

bool append_line(const std::filesystem::path& log, const std::string& line) {
  std::error_code failure;
  if (std::filesystem::file_size(log, failure) >= largest_log && !failure) {
    std::filesystem::rename(log, log.string() + ".1", failure);
  }
  try {
    return write_all(open_shared_file(log, O_APPEND), line);
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

std::string log_line(const Arrival& arrival) {
  return fmt::format("from={} visitor={} verdict={} command={}", in_quotes(arrival.address),
                     in_quotes(arrival.visitor), arrival.verdict, in_quotes(arrival.command));
}

void log_arrival(const std::filesystem::path& log, const Arrival& arrival) {
  const std::string line = log_line(arrival);
  const std::string dated =
      fmt::format("{} {}\n", format_time("%FT%TZ", std::time(nullptr), gmtime_r), line);
  if (log != "syslog" && append_line(log, dated)) return;
  openlog("jeux", LOG_PID, LOG_USER);
  syslog(LOG_INFO, "%s", line.c_str());
  closelog();
}

}  // namespace jeux::server::kiosk
