#include "src/server/kiosk/caps.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "ai/player.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/storage/settings_file.hpp"

namespace jeux::server::kiosk {
namespace {

struct Cap {
  cli::parser::Option option;
  int Caps::*member;
  int least;
  int most;
};

constexpr int no_bound = 1'000'000'000;

constexpr std::array<Cap, 9> cap_table{{
    {{"max-level", "1-10", msgid("kiosk: the highest level")},
     &Caps::level,
     ai::lowest_level,
     ai::highest_level},
    {{"max-threads", "N", msgid("kiosk: the threads of a search")},
     &Caps::threads,
     1,
     ai::most_threads},
    {{"max-memory", "MB", msgid("kiosk: a visitor's memory")},
     &Caps::memory_megabytes,
     32,
     ai::most_hash_megabytes},
    {{"max-idle", "SECONDS", msgid("kiosk: how long a visitor may type nothing")},
     &Caps::idle_seconds,
     1,
     no_bound},
    {{"max-disk", "KB", msgid("kiosk: the disk space of a visitor's games")},
     &Caps::disk_kilobytes,
     32,
     no_bound},
    {{"max-visitors", "N", msgid("kiosk: the visitors at once")}, &Caps::visitors, 1, 10'000},
    {{"max-searches", "N", msgid("kiosk: the searches at once")}, &Caps::searches, 1, 10'000},
    {{"max-total-disk", "MB", msgid("kiosk: the disk space of all games")},
     &Caps::total_disk_megabytes,
     1,
     no_bound},
    {{"guest-days", "N", msgid("kiosk: how long an absent guest's games are kept")},
     &Caps::guest_days,
     1,
     36'500},
}};

constexpr cli::parser::Option log_option{"log", "FILE",
                                         msgid("kiosk: where visits are logged; or 'syslog'")};

/// `label` is the key as the host wrote it.
void set_cap(Caps& caps, std::string_view key, const std::string& label, const std::string& value) {
  if (key == log_option.name) {
    caps.log = value;
    return;
  }
  Words keys{std::string(log_option.name)};
  for (const auto& [option, member, least, most] : cap_table) {
    keys.emplace_back(option.name);
    if (option.name != key) continue;
    caps.*member = static_cast<int>(read_number(label, value, least, most));
    return;
  }
  throw UsageError(tr("no setting '{}'{}", printable(key), suggestion(key, keys)));
}

}  // namespace

std::vector<cli::parser::Option> kiosk_option_list() {
  std::vector<cli::parser::Option> options{
      {"kiosk", "", msgid("serves a visitor who comes by SSH")}};
  for (const Cap& cap : cap_table) options.push_back(cap.option);
  options.push_back(log_option);
  return options;
}

Caps read_caps(const cli::parser::Arguments& arguments, const std::filesystem::path& file) {
  Caps caps{.searches = std::max(static_cast<int>(std::thread::hardware_concurrency()), 1)};
  storage::read_settings_file(file, [&](const storage::Setting& setting) {
    set_cap(caps, setting.key, setting.key, setting.value);
  });
  for (const cli::parser::Option& option : kiosk_option_list()) {
    if (option.value.empty() || !arguments.has(option.name)) continue;
    set_cap(caps, option.name, fmt::format("--{}", option.name), arguments.required(option.name));
  }
  return caps;
}

}  // namespace jeux::server::kiosk
