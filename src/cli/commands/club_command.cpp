#include "src/cli/commands/club_command.hpp"

#include <array>
#include <limits>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "src/cli/commands/kiosk_options.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/record/game_line.hpp"
#include "src/record/json.hpp"
#include "src/record/writer.hpp"
#include "src/server/club/bars.hpp"
#include "src/server/club/pages.hpp"
#include "src/server/kiosk/kiosk_storage.hpp"
#include "src/server/tables/tables.hpp"

namespace jeux::cli::commands {
namespace {

namespace club = server::club;

session::ClubQuery club_query(const parser::Arguments& arguments) {
  return {arguments.text("game").value_or(""), arguments.text("member").value_or(""),
          arguments.number("page").value_or(1)};
}

void print_club_page(const session::ClubPage& page) {
  for (const session::ClubLine& line : page) {
    if (line.heading && &line != page.data()) print_line("");
    print_line(line.heading ? line.text : "  " + line.text);
  }
}

/// As it is, whatever the terminal can show.
void print_club_record(const record::Record& record) {
  fmt::print("{}", record::write_record(record));
}

record::Json member_as_json(const club::Store& store, const club::Member& member) {
  using Json = record::Json;
  const auto with_score = [](Json object, const club::Score& score) {
    object.update({{"wins", score.wins}, {"draws", score.draws}, {"losses", score.losses}});
    return object;
  };
  Json json{{"name", member.name},
            {"ratings", Json::object()},
            {"standings", Json::object()},
            {"head_to_head", Json::array()}};
  for (const auto& [name, game, rating, score] : club::standings_of(store, member.number)) {
    json["ratings"][game] = rating.value;
    json["standings"][game] =
        with_score({{"deviation", rating.deviation}, {"volatility", rating.volatility}}, score);
  }
  for (const auto& [other, game, score] : club::meetings_of(store, {.member = member.number}, -1))
    json["head_to_head"].push_back(with_score({{"against", other}, {"game", game}}, score));
  return json;
}

/// One object, written as it is read, since the games may be many.
void print_club_json(const club::Store& store, const club::Filter& filter) {
  const auto print = [](std::uint64_t index, const record::Json& json) {
    fmt::print("{}{}", index == 0 ? "" : ",", record::json_text(json));
  };
  fmt::print("{}", R"({"members":[)");
  std::uint64_t count = 0;
  for (const club::Member& member : club::members(store)) {
    if (filter.member == 0 || filter.member == member.number)
      print(count++, member_as_json(store, member));
  }
  fmt::print("{}", R"(],"games":[)");
  count = 0;
  club::for_each_record(store, filter, [&](const std::string& text) {
    const record::Record record = club::read_stored(text);
    auto json = record::json_of(record::line_of(record, count));
    json["id"] = record.tag("Id").value_or("");
    json["date"] = record.tag("Ended").value_or("");
    json["rated"] = record.tag("Rated") == "yes";
    print(count++, json);
  });
  print_line("]}");
}

void print_club_summary(const club::Store& store, const std::filesystem::path& folder) {
  const club::Totals totals = club::totals(store);
  print_line(tr("Members: {}. Games: {}. The store is {} ({} MB).", totals.members, totals.games,
                printable(club::Store::file_in(folder).string(), 200), (store.bytes() >> 20U) + 1));
  if (const Words barred = club::Bars(folder).list(); !barred.empty())
    print_line(tr("Barred: {}.", join(barred, ", ")));
  print_line("");
}

void back_up_club(const club::Store& store, const std::string& file) {
  if (std::error_code ignored; std::filesystem::exists(file, ignored))
    throw Error(
        tr("{} holds something else, and is left as it is; name a new file", printable(file, 200)));
  store.verify();
  // For this account alone, since it holds the guests' codes.
  try {
    open_shared_file(file);
  } catch (const std::system_error& error) {
    throw Error(tr("cannot write {}: {}", printable(file, 200), error.code().message()));
  }
  store.back_up(std::filesystem::absolute(file));
  print_line(tr("The store is copied to {}.", printable(file, 200)));
}

void report_on_club(const parser::Arguments& arguments, const club::Archive& archive) {
  const club::Store store = archive.open();
  const session::ClubQuery query = club_query(arguments);
  if (const auto file = arguments.text("backup")) return back_up_club(store, *file);
  if (const auto id = arguments.text("record"))
    return print_club_record(club::read_stored(club::record_text(store, *id)));
  if (arguments.has("json")) return print_club_json(store, club::filter_of(store, query));
  if (query.game.empty() && query.member.empty() && query.page == 1) {
    store.verify();
    print_club_summary(store, archive.folder());
  }
  print_club_page(club::club_page(store, query));
}

int run_club(const parser::Arguments& arguments) {
  constexpr std::array errands{"json", "record", "bar", "unbar", "backup"};
  for (std::size_t one = 0; one < errands.size(); ++one) {
    for (std::size_t other = 0; other < one; ++other)
      arguments.forbid_together(errands[other], errands[one]);
    for (const char* filter : {"game", "member", "page"}) {
      if (one > 0 || filter == std::string_view("page"))
        arguments.forbid_together(errands[one], filter);
    }
  }
  const storage::Storage account = storage::Storage::of_account();
  server::kiosk::Caps caps = read_caps({}, xdg_folder(XdgFolder::Config) / "kiosk.toml");
  // The kiosk's own command line may allow more than the file says, so no game gives way here.
  caps.archive_megabytes = std::numeric_limits<int>::max();
  const server::kiosk::KioskStorage files(server::tables::kiosk_folder(account), caps);
  if (arguments.has("bar") || arguments.has("unbar")) {
    const club::Bars bars(files.root());
    arguments.has("bar") ? bars.add(arguments.required("bar"))
                         : bars.remove(arguments.required("unbar"));
    print_line(bars.list().empty() ? tr("Nobody is barred.")
                                   : tr("Barred: {}.", join(bars.list(), ", ")));
    return 0;
  }
  server::tables::close_abandoned(files.directory({}));
  server::tables::close_abandoned(server::tables::TableDirectory::of_account(account));
  const club::Archive archive = files.archive();
  int status = 0;
  try {
    report_on_club(arguments, archive);
  } catch (const club::StoreError& error) {
    print_error(
        tr("{}: {}", printable(club::Store::file_in(files.root()).string(), 200), error.what()));
    status = 1;
  }
  if (archive.disk_is_full()) print_error(tr("The disk is full."));
  if (const auto waiting = std::ssize(archive.waiting()); waiting > 0) {
    print_error(trn("{} game waits for the store in {}", "{} games wait for the store in {}",
                    waiting, printable(archive.waiting().front().parent_path().string(), 200)));
  }
  return status;
}

}  // namespace

int show_club(const parser::Arguments& arguments, storage::PlayOptions& /*options*/,
              const storage::Storage& /*storage*/, session::Lobby& lobby) {
  const std::optional<std::string> id = arguments.text("record");
  id ? print_club_record(lobby.record(*id)) : print_club_page(lobby.page(club_query(arguments)));
  return 0;
}

parser::Subcommand club_command() {
  return {
      "club",
      msgid("Shows the members, ratings and games of this account's server."),
      {},
      {parser::game_option,
       {"member", takes::text("NAME"), msgid("someone's ratings, head-to-head scores and games")},
       {"page", takes::number(1, 1'000'000), msgid("goes further back in the list of games")},
       {"record", takes::text("ID"), msgid("prints the record of this game")},
       parser::json_option,
       {"bar", takes::text("WHO"), msgid("keeps out a name, or a guest's code")},
       {"unbar", takes::text("WHO"), msgid("lets them in again")},
       {"backup", takes::file, msgid("copies the store to a new file, while play goes on")}},
      run_club};
}

}  // namespace jeux::cli::commands
