#include "src/table/table_file.hpp"

#include <unistd.h>

#include <fstream>

#include "games/core/error.hpp"
#include "src/record/reader.hpp"
#include "src/session/save_format.hpp"

namespace jeux::table {
namespace {

constexpr std::string_view table_format = "1";

std::string holder_tag(Seat seat) {
  return fmt::format("Holder{}", seat + 1);
}

Charter charter_of(const Record& record) {
  const auto tag = [&](std::string_view name) { return record.tag(name).value_or(""); };
  if (tag("Table") != table_format || tag("Opener").empty()) {
    throw Error(tr("its tags are not those of a table in format {}", table_format));
  }
  Charter charter{.opener = {tag("Opener"), tag("OpenerName")},
                  .allowed = split(tag("Allow"), ", "),
                  .open = tag("Open") == "yes",
                  .invitation = tag("Invitation"),
                  .seeded = tag("Seeded") == "yes"};
  for (int seat = 0; seat < record.position->game().seat_count(); ++seat) {
    charter.holders[seat] = {tag(holder_tag(seat)), tag(holder_tag(seat) + "Name")};
  }
  return charter;
}

/// A save that names the players, and has these tags too.
std::string save_of(const TableState& state, std::vector<Tag> tags) {
  const Sitting& sitting = state.sitting;
  Record named{sitting.position->clone(), std::move(tags)};
  for (int seat = 0; seat < sitting.game().seat_count(); ++seat) {
    named.set_player(seat, state.charter.holders[seat].name);
  }
  return write_save({.position = std::move(named.position),
                     .people = sitting.people,
                     .level = sitting.level,
                     .seed = sitting.seed,
                     .conceded_to = sitting.conceded_to,
                     .counts = false,
                     .id = sitting.id,
                     .tags = std::move(named.tags)},
                    "");
}

std::vector<Tag> tags_of(const Charter& charter) {
  std::vector<Tag> tags{
      {"Table", std::string(table_format)},   {"Opener", charter.opener.id},
      {"OpenerName", charter.opener.name},    {"Allow", join(charter.allowed, ",")},
      {"Open", charter.open ? "yes" : ""},    {"Invitation", charter.invitation},
      {"Seeded", charter.seeded ? "yes" : ""}};
  for (Seat seat = 0; seat < max_seats; ++seat) {
    tags.push_back({holder_tag(seat), charter.holders[seat].id});
    tags.push_back({holder_tag(seat) + "Name", charter.holders[seat].name});
  }
  std::erase_if(tags, [](const Tag& tag) { return tag.value.empty(); });
  return tags;
}

HeldFile hold_table(const Venue& venue, std::string_view name) {
  std::optional<HeldFile> file = HeldFile::hold(venue.file_of(name));
  if (!file) throw Error(tr("the table '{}' is open, but its socket is not here", name));
  return std::move(*file);
}

}  // namespace

Person person_of(uid_t user, const Greeting& greeting) {
  constexpr std::size_t longest = 40;
  std::string name = printable(greeting.name, longest);
  if (name.empty()) {
    name = account_name(user);
  } else if (user != geteuid()) {
    name = account_name(user) + "/" + name;
  }
  return {fmt::format("{}/{}", user, printable(greeting.key, longest)), name};
}

bool Charter::admits(const Account& account) const {
  return open || account.user == geteuid() || is_listed(account, allowed);
}

Seats Charter::seats_of(const Person& person) const {
  Seats seats;
  for (Seat seat = 0; seat < max_seats; ++seat) seats[seat] = holders[seat].id == person.id;
  return seats;
}

Seats TableState::free_seats() const {
  return sitting.people & charter.seats_of({});
}

TableState read_table(const Venue& venue, std::string_view name) {
  const std::filesystem::path path = venue.file_of(name);
  try {
    RecordReader reader(std::make_unique<std::ifstream>(path, std::ios::binary),
                        venue.kiosk ? path.filename().string() : path.string());
    ReadGame read = *reader.next();
    if (!read.error.empty()) throw Error(read.error);
    Charter charter = charter_of(read.record);
    // A kiosk's table that had lost its code would be open to all.
    if (venue.kiosk && !charter.open && charter.invitation.empty()) {
      throw Error(tr("it is neither open nor by invitation"));
    }
    return {sitting_of(std::move(read.record), ai::default_level), std::move(charter)};
  } catch (const Error& error) {
    throw Error(
        tr("the file of the table '{}' is damaged, and left as it is: {}", name, error.what()));
  }
}

TableFile::TableFile(const Venue& venue, std::string_view name)
    : venue_(&venue), file_(hold_table(venue, name)) {}

void TableFile::write(const TableState& state) {
  const std::string text = save_of(state, tags_of(state.charter));
  if (venue_->make_room) venue_->make_room(file_.path(), text.size());
  file_.replace(text);
}

void TableFile::shelve(const TableState& state) const {
  if (venue_->finished.empty() || !state.sitting.outcome().over()) return;
  std::error_code ignored;
  std::filesystem::create_directories(venue_->finished, ignored);
  std::ofstream(venue_->finished / Storage::save_name(state.sitting.game().selection().name()))
      << save_of(state, {});
}

void TableFile::remove() const {
  std::error_code ignored;
  std::filesystem::remove(file_.path(), ignored);
}

}  // namespace jeux::table
