#include "src/storage/names.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"

namespace jeux::storage {

void name_people(SavedGame& saved, const Words& names) {
  constexpr std::size_t longest = 32;
  if (saved.people.count() < 2)
    throw UsageError(tr("names are for people who share the keyboard, as with --ai none"));
  if (names.size() != saved.people.count()) {
    throw UsageError(tr("give {} names, parted by commas, for {}", saved.people.count(),
                        join(controller::seat_names(saved.game(), saved.people), ", ")));
  }
  record::Record record = saved.controller.record(saved.tags);
  auto name = names.begin();
  for (int seat = 0; seat < saved.game().seat_count(); ++seat) {
    if (!saved.people[seat]) continue;
    if (name->empty() || printable(*name, longest) != *name || name->starts_with("ai:") ||
        std::ranges::count(names, *name) > 1) {
      throw UsageError(tr("'{}' cannot be a name here: each is different, with up to {} characters",
                          printable(*name), longest));
    }
    record.set_player(seat, *name++);
  }
  saved.tags = std::move(record.tags);
}

Words names_of_people(const SavedGame& saved) {
  const record::Record record = saved.controller.record(saved.tags);
  Words names;
  for (int seat = 0; seat < saved.game().seat_count(); ++seat) {
    if (!saved.people[seat]) continue;
    // Without names of their own, all go by that of the account.
    const std::string name = printable(record.player(seat), 32);
    if (name.empty() || name.starts_with("ai:") || std::ranges::count(names, name) > 0) return {};
    names.push_back(name);
  }
  return names.size() > 1 ? names : Words{};
}

Words read_names(std::string_view text) {
  Words names = split(text, text.find(',') == std::string_view::npos ? " " : ",");
  for (std::string& name : names) name = std::string(trimmed(name));
  return names;
}

}  // namespace jeux::storage
