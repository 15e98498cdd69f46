#include "src/table/tables.hpp"

#include <unistd.h>

#include "games/catalogue.hpp"
#include "games/core/error.hpp"
#include "src/table/party.hpp"
#include "src/table/remote_table.hpp"
#include "src/table/secret_code.hpp"
#include "src/text/letters.hpp"

namespace jeux::table {
namespace {

constexpr std::size_t most_tables_read = 100;
constexpr std::size_t most_tables_listed = 20;

TableState new_table(const Venue& venue, const Arguments& arguments, PlayOptions options,
                     const Greeting& greeting) {
  options.side.reset();
  options.ai = options.ai.value_or("none");
  options.manual_dice = false;
  TableState state{new_sitting(options),
                   {.opener = person_of(geteuid(), greeting),
                    .allowed = split(join(arguments.all("allow"), ","), ", "),
                    .open = arguments.has("open"),
                    .seeded = options.seed.has_value()}};
  const Game& game = state.sitting.game();
  if (game.has_secrets() && (options.position || options.moves)) {
    throw UsageError(tr("at a table, a game with hidden cards begins with the deal"));
  }
  if (!greeting.seat.empty() && !state.sitting.people[game.find_seat(greeting.seat)]) {
    throw UsageError(tr("--side names a seat that --ai gives to the computer"));
  }
  check_account_list(state.charter.allowed);
  if (venue.kiosk && !state.charter.open) state.charter.invitation = fresh_code();
  return state;
}

/// A table of this account, running or not. One that needs a code is only shown to its people.
std::optional<OpenTable> describe_from_file(const Venue& venue, const std::string& name,
                                            const Greeting& greeting) {
  const TableState state = read_table(venue, name);
  const Person person = person_of(geteuid(), greeting);
  if (!state.charter.invitation.empty() && !state.charter.knows(person)) return std::nullopt;
  return OpenTable{name, state.sitting.game().selection(), summary_for(state, person)};
}

std::optional<OpenTable> describe_from_socket(const Venue& venue, const std::string& name,
                                              const Greeting& greeting,
                                              std::chrono::steady_clock::time_point deadline) {
  Link link(connect_to(venue.socket_of(name)), longest_request);
  link.send(encode(Request{Request::Kind::Describe, greeting}));
  const std::optional<Message> reply = await_message(link, deadline);
  if (!reply || !reply->view) return std::nullopt;
  return OpenTable{name, select_game(reply->view->game), printable(reply->note)};
}

}  // namespace

std::vector<Option> table_option_list() {
  return {
      {"table", "NAME", msgid("joins a game shared between terminals, or opens it with --game")},
      {"allow", "WHO", msgid("the accounts and @groups that may join your table"), true},
      {"open", "", msgid("anyone here may join your table")},
      {"watch", "", msgid("joins a table without taking a seat")}};
}

void check_table_options(const Arguments& arguments) {
  for (const char* needy : {"allow", "open", "watch", "invite"}) {
    if (arguments.has(needy) && !arguments.has("table")) {
      throw UsageError(tr("--{} needs --table", needy));
    }
  }
  for (const char* alone : {"load", "save", "manual-dice"})
    arguments.forbid_together("table", alone);
  arguments.forbid_together("watch", "side");
  arguments.forbid_together("open", "allow");
  if (arguments.has("table")) read_table_name(arguments.required("table"));
}

std::vector<OpenTable> Tables::list(const Storage& storage) const {
  using namespace std::chrono_literals;
  const auto limit = std::chrono::steady_clock::now() + 2s;
  const Greeting greeting = greeting_of(storage);
  Words names = venue_.table_names();
  names.resize(std::min(names.size(), most_tables_read));
  std::vector<OpenTable> tables;
  for (const std::string& name : names) {
    std::optional<OpenTable> table;
    try {
      const auto deadline = std::min(limit, std::chrono::steady_clock::now() + 500ms);
      if (std::filesystem::exists(venue_.file_of(name))) {
        table = describe_from_file(venue_, name, greeting);
      } else if (!venue_.kiosk) {
        table = describe_from_socket(venue_, name, greeting, deadline);
      }
    } catch (const std::runtime_error&) {
      // Stopped, damaged or not for us, which `--table` says if it is asked for.
      continue;
    }
    if (table) tables.push_back(std::move(*table));
    if (tables.size() == most_tables_listed) break;
  }
  return tables;
}

Opening Tables::join(std::string_view name, const PlayOptions& options, const Storage& storage) {
  Arguments arguments;
  arguments.add("table", std::string(name));
  return enter(arguments, without_game(options), storage);
}

Opening Tables::enter(const Arguments& arguments, const PlayOptions& options,
                      const Storage& storage) {
  const std::string name = read_table_name(arguments.required("table"));
  Greeting greeting = greeting_of(storage);
  if (!options.game.empty()) greeting.game = select_game(options.game, options.variants).name();
  greeting.seat = options.side.value_or("");
  greeting.invitation = arguments.text("invite").value_or("");
  greeting.watch = arguments.has("watch");
  greeting.resume = options.resume;
  const auto fresh = [&] {
    // Someone with an invitation expects company, and not a table of their own.
    if (options.game.empty() || arguments.has("invite")) {
      throw Error(tr("there is no table '{}'; with --game, you open it", name));
    }
    return new_table(venue_, arguments, options, greeting);
  };
  Opening opening;
  opening.table =
      std::make_unique<RemoteTable>(Destination{venue_, name, options}, greeting, storage, fresh);
  std::string way_back = (venue_.kiosk ? "--table " : "jeux --table ") + name;
  if (!venue_.kiosk && !storage.user().empty()) way_back += " --user \"" + storage.user() + "\"";
  opening.remarks = {tr("To go on: {}", way_back)};
  joined_any_ = true;
  return opening;
}

Greeting Tables::greeting_of(const Storage& storage) const {
  const std::string& user = storage.user();
  Greeting greeting = identity_.value_or(Greeting{.key = name_key(user), .name = user});
  greeting.language = language();
  return greeting;
}

}  // namespace jeux::table
