#include "src/server/tables/table_file.hpp"

#include <sys/stat.h>

#include <fstream>

#include "base/draft.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "games/catalogue.hpp"
#include "src/record/reader.hpp"
#include "src/record/tag_syntax.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::server::tables {
namespace {

constexpr std::string_view table_format = "1";

std::string holder_tag(Seat seat) {
  return fmt::format("Holder{}", seat + 1);
}

/// "13" for the first seat and the third.
std::string seat_digits(controller::Seats seats) {
  std::string digits;
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (seats[seat]) digits += static_cast<char>('1' + seat);
  }
  return digits;
}

/// The tags of a table, of which those that are empty are left out.
struct TableTags {
  std::string operator[](std::string_view name) const { return record.tag(name).value_or(""); }
  controller::Seats seats(std::string_view name) const {
    controller::Seats named;
    for (Seat seat = 0; seat < max_seats; ++seat)
      named[seat] = (*this)[name].find(static_cast<char>('1' + seat)) != std::string::npos;
    return named;
  }

  record::Record record;
};

TableTags tags_in(std::string_view text) {
  TableTags tags;
  while ((text = trimmed(text)).starts_with('[')) {
    std::optional<Tag> tag = record::take_tag(text);
    if (!tag) break;
    tags.record.tags.push_back(std::move(*tag));
  }
  return tags;
}

AccessPolicy policy_of(const TableTags& tags, int seats) {
  if (tags["Table"] != table_format || tags["Opener"].empty()) {
    throw Error(tr("its tags are not those of a table in format {}", table_format));
  }
  AccessPolicy policy{.opener = {tags["Opener"], tags["OpenerName"]},
                      .allowed = split(tags["Allow"], ", "),
                      .open = tags["Open"] == "yes",
                      .invitation = tags["Invitation"],
                      .seeded = tags["Seeded"] == "yes",
                      .from_lobby = tags["Lobby"] == "yes",
                      .rated = tags["Rated"] == "yes",
                      .challenged = tags["Challenged"]};
  for (int seat = 0; seat < seats; ++seat)
    policy.holders[seat] = {tags[holder_tag(seat)], tags[holder_tag(seat) + "Name"]};
  return policy;
}

std::vector<Tag> tags_of(const TableState& state) {
  const auto& [saved, policy, conduct, ratings] = state;
  const auto flag = [](bool set) { return set ? "yes" : ""; };
  const Seat actor = saved.controller.actor();
  std::vector<Tag> tags{
      {"Table", std::string(table_format)},
      {"Opener", policy.opener.id},
      {"OpenerName", policy.opener.name},
      {"Allow", join(policy.allowed, ",")},
      {"Open", flag(policy.open)},
      {"Invitation", policy.invitation},
      {"Seeded", flag(policy.seeded)},
      {"Lobby", flag(policy.from_lobby)},
      {"Rated", flag(policy.rated)},
      {"Challenged", policy.challenged},
      {"HelpedSeats", seat_digits(conduct.helped)},
      {"Replaced", seat_digits(conduct.replaced)},
      {"DrawOffer", seat_digits(conduct.draw)},
      {"Since", club::time_tag(conduct.since)},
      // For lists, which do not play the moves.
      {"Free", seat_digits(state.free_seats())},
      {"Turn", actor < max_seats ? seat_digits(controller::only(actor) & saved.people) : ""}};
  for (Seat seat = 0; seat < max_seats; ++seat) {
    tags.push_back({holder_tag(seat), policy.holders[seat].id});
    tags.push_back({holder_tag(seat) + "Name", policy.holders[seat].name});
    tags.push_back({holder_tag(seat) + "Rating", ratings[seat]});
  }
  std::erase_if(tags, [](const Tag& tag) { return tag.value.empty(); });
  return tags;
}

HeldFile hold_table(const TableDirectory& directory, std::string_view name) {
  std::optional<HeldFile> file = HeldFile::hold(directory.file_of(name));
  if (!file) throw Error(tr("the table '{}' is open, but its socket is not here", name));
  return std::move(*file);
}

std::time_t last_written(const std::filesystem::path& file) {
  struct stat status {};
  stat(file.c_str(), &status);
  return status.st_mtime;
}

}  // namespace

std::string table_text(const TableState& state) {
  Words names;
  for (const Person& holder : state.policy.holders) names.push_back(holder.name);
  return storage::write_save(state.saved, names, tags_of(state));
}

TableState read_table(const TableDirectory& directory, std::string_view name) {
  const std::filesystem::path path = directory.file_of(name);
  sweep_drafts(path.parent_path());
  try {
    record::RecordReader reader(std::make_unique<std::ifstream>(path, std::ios::binary),
                                directory.kiosk ? path.filename().string() : path.string());
    record::ReadGame read = *reader.next();
    if (!read.error.empty()) throw Error(read.error);
    const TableTags tags{read.record};
    TableState state{storage::saved_game_of(read.record, ai::default_level),
                     policy_of(tags, read.record.position().game().seat_count()),
                     {tags.seats("HelpedSeats"), tags.seats("Replaced"), tags.seats("DrawOffer"),
                      club::read_time_tag(tags["Since"]).value_or(last_written(path))}};
    // A kiosk's table that had lost its code would be open to all.
    if (directory.kiosk && !state.policy.open && state.policy.invitation.empty()) {
      throw Error(tr("it is neither open nor by invitation"));
    }
    for (Seat seat = 0; seat < max_seats; ++seat)
      state.ratings[seat] = tags[holder_tag(seat) + "Rating"];
    return state;
  } catch (const Error& error) {
    throw Error(
        tr("the file of the table '{}' is damaged, and left as it is: {}", name, error.what()));
  }
}

std::optional<session::OpenTable> listing_of(const std::string& name, std::string_view text,
                                             const Person& reader) {
  using enum session::OpenTable::Kind;
  const TableTags tags = tags_in(text);
  const AccessPolicy policy = policy_of(tags, max_seats);
  if (!policy.invitation.empty() && !policy.knows(reader)) return std::nullopt;
  session::OpenTable table{.name = name,
                           .game = select_game(tags["Game"], {tags["Variant"]}),
                           .rated = policy.rated,
                           .from_lobby = policy.from_lobby,
                           .free_seats = static_cast<int>(tags.seats("Free").count())};
  if (!tags["Clocks"].empty())
    table.clock = controller::read_time_control(tags["TimeControl"], std::chrono::seconds(1));
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (policy.holders[seat].id.empty()) continue;
    table.players.push_back(
        printable(trimmed(policy.holders[seat].name + " " + tags[holder_tag(seat) + "Rating"])));
    table.handles.push_back(policy.holders[seat].handle());
  }
  const controller::Seats own = policy.seats_of(reader);
  if (own.any() && (table.free_seats == 0 || !policy.may_be_anyone(reader))) {
    table.kind = table.free_seats == 0 && (own & tags.seats("Turn")).any() ? YourTurn : Yours;
  } else if (is_finished(text)) {
    return std::nullopt;
  } else if (table.free_seats > 0) {
    table.kind = Waiting;
  }
  return table;
}

std::string read_heading(const TableDirectory& directory, const std::string& name) {
  std::string heading;
  std::ifstream file(directory.file_of(name), std::ios::binary);
  for (std::string line; std::getline(file, line) && line.starts_with('[');) heading += line + "\n";
  // Release 1.0.0 wrote none of the tags that a list needs.
  return heading.find("\n[Since ") == std::string::npos ? table_text(read_table(directory, name))
                                                        : heading;
}

bool is_finished(std::string_view heading) {
  return heading.find("\n" + record::tag_line("Result", "*")) == std::string_view::npos;
}

TableFile::TableFile(const TableDirectory& directory, std::string_view name)
    : directory_(&directory), file_(hold_table(directory, name)) {}

void TableFile::write(const TableState& state) {
  const std::string text = table_text(state);
  if (directory_->make_room) directory_->make_room(file_.path(), text.size());
  file_.replace(text);
}

}  // namespace jeux::server::tables
