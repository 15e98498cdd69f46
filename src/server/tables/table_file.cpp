#include "src/server/tables/table_file.hpp"

#include <unistd.h>

#include <fstream>

#include "base/draft.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "src/record/reader.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::server::tables {
namespace {

constexpr std::string_view table_format = "1";

std::string holder_tag(Seat seat) {
  return fmt::format("Holder{}", seat + 1);
}

AccessPolicy policy_of(const record::Record& record) {
  const auto tag = [&](std::string_view name) { return record.tag(name).value_or(""); };
  if (tag("Table") != table_format || tag("Opener").empty()) {
    throw Error(tr("its tags are not those of a table in format {}", table_format));
  }
  AccessPolicy policy{.opener = {tag("Opener"), tag("OpenerName")},
                      .allowed = split(tag("Allow"), ", "),
                      .open = tag("Open") == "yes",
                      .invitation = tag("Invitation"),
                      .seeded = tag("Seeded") == "yes"};
  for (int seat = 0; seat < record.position().game().seat_count(); ++seat) {
    policy.holders[seat] = {tag(holder_tag(seat)), tag(holder_tag(seat) + "Name")};
  }
  return policy;
}

/// A save that names the players, and has these tags too.
std::string save_of(const TableState& state, std::vector<Tag> tags) {
  Words names;
  for (const Person& holder : state.policy.holders) names.push_back(holder.name);
  return storage::write_save(state.saved, names, std::move(tags));
}

std::vector<Tag> tags_of(const AccessPolicy& policy) {
  std::vector<Tag> tags{{"Table", std::string(table_format)},  {"Opener", policy.opener.id},
                        {"OpenerName", policy.opener.name},    {"Allow", join(policy.allowed, ",")},
                        {"Open", policy.open ? "yes" : ""},    {"Invitation", policy.invitation},
                        {"Seeded", policy.seeded ? "yes" : ""}};
  for (Seat seat = 0; seat < max_seats; ++seat) {
    tags.push_back({holder_tag(seat), policy.holders[seat].id});
    tags.push_back({holder_tag(seat) + "Name", policy.holders[seat].name});
  }
  std::erase_if(tags, [](const Tag& tag) { return tag.value.empty(); });
  return tags;
}

HeldFile hold_table(const TableDirectory& directory, std::string_view name) {
  std::optional<HeldFile> file = HeldFile::hold(directory.file_of(name));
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

bool AccessPolicy::admits(const Account& account) const {
  return open || account.user == geteuid() || is_listed(account, allowed);
}

controller::Seats AccessPolicy::seats_of(const Person& person) const {
  controller::Seats seats;
  for (Seat seat = 0; seat < max_seats; ++seat) seats[seat] = holders[seat].id == person.id;
  return seats;
}

controller::Seats TableState::free_seats() const {
  return saved.people & policy.seats_of({});
}

TableState read_table(const TableDirectory& directory, std::string_view name) {
  const std::filesystem::path path = directory.file_of(name);
  sweep_drafts(path.parent_path());
  try {
    record::RecordReader reader(std::make_unique<std::ifstream>(path, std::ios::binary),
                                directory.kiosk ? path.filename().string() : path.string());
    record::ReadGame read = *reader.next();
    if (!read.error.empty()) throw Error(read.error);
    AccessPolicy policy = policy_of(read.record);
    // A kiosk's table that had lost its code would be open to all.
    if (directory.kiosk && !policy.open && policy.invitation.empty()) {
      throw Error(tr("it is neither open nor by invitation"));
    }
    return {storage::saved_game_of(read.record, ai::default_level), std::move(policy)};
  } catch (const Error& error) {
    throw Error(
        tr("the file of the table '{}' is damaged, and left as it is: {}", name, error.what()));
  }
}

TableFile::TableFile(const TableDirectory& directory, std::string_view name)
    : directory_(&directory), file_(hold_table(directory, name)) {}

void TableFile::write(const TableState& state) {
  const std::string text = save_of(state, tags_of(state.policy));
  if (directory_->make_room) directory_->make_room(file_.path(), text.size());
  file_.replace(text);
}

bool TableFile::shelve(const TableState& state) const {
  if (directory_->finished.empty() || !state.saved.controller.over()) return true;
  std::error_code ignored;
  std::filesystem::create_directories(directory_->finished, ignored);
  try {
    replace_file(
        directory_->finished / storage::Storage::save_name(state.saved.game().selection().name()),
        save_of(state, {}));
  } catch (const std::system_error&) {
    return false;
  }
  return true;
}

void TableFile::remove() const {
  file_.remove();
}

}  // namespace jeux::server::tables
