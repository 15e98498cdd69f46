#include "src/server/tables/tables.hpp"

#include <unistd.h>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "games/catalogue.hpp"
#include "src/server/tables/remote_table.hpp"
#include "src/server/tables/secret_code.hpp"
#include "src/server/tables/table_host.hpp"

namespace jeux::server::tables {
namespace {

constexpr std::size_t most_tables_read = 100;
constexpr std::size_t most_tables_listed = 20;

TableState new_table(const TableDirectory& directory, const TableRequest& request,
                     storage::PlayOptions options, const Greeting& greeting) {
  options.side.reset();
  options.ai = options.ai.value_or("none");
  options.manual_dice = false;
  TableState state{storage::new_game(options),
                   {.opener = person_of(geteuid(), greeting),
                    .allowed = request.allowed,
                    .open = request.open,
                    .seeded = options.seed.has_value()}};
  state.saved.counts = false;
  const Game& game = state.saved.game();
  if (game.has_secrets() && (options.position || options.moves)) {
    throw UsageError(tr("at a table, a game with hidden cards begins with the deal"));
  }
  if (!greeting.seat.empty() && !state.saved.people[game.find_seat(greeting.seat)]) {
    throw UsageError(tr("--side names a seat that --ai gives to the computer"));
  }
  check_account_list(state.policy.allowed);
  if (directory.kiosk && !state.policy.open) state.policy.invitation = fresh_code();
  return state;
}

/// A table of this account, running or not. One that needs a code is only shown to its people.
std::optional<session::OpenTable> describe_from_file(const TableDirectory& directory,
                                                     const std::string& name,
                                                     const Greeting& greeting) {
  const TableState state = read_table(directory, name);
  const Person person = person_of(geteuid(), greeting);
  if (!state.policy.invitation.empty() && !state.policy.knows(person)) return std::nullopt;
  return session::OpenTable{name, state.saved.game().selection(), summary_for(state, person).in()};
}

std::optional<session::OpenTable> describe_from_socket(
    const TableDirectory& directory, const std::string& name, const Greeting& greeting,
    std::chrono::steady_clock::time_point deadline) {
  Link link(connect_to(directory.socket_of(name)), longest_request);
  link.send(encode(Request{Request::Kind::Describe, greeting}));
  const std::optional<Message> reply = await_message(link, deadline);
  if (!reply || !reply->view) return std::nullopt;
  return session::OpenTable{name, select_game(reply->view->game), printable(reply->note)};
}

}  // namespace

std::vector<session::OpenTable> Tables::list(const storage::Storage& storage) const {
  using namespace std::chrono_literals;
  const auto limit = std::chrono::steady_clock::now() + 2s;
  const Greeting greeting = greeting_of(storage);
  Words names = directory_.table_names();
  names.resize(std::min(names.size(), most_tables_read));
  std::vector<session::OpenTable> tables;
  for (const std::string& name : names) {
    std::optional<session::OpenTable> table;
    try {
      const auto deadline = std::min(limit, std::chrono::steady_clock::now() + 500ms);
      if (std::filesystem::exists(directory_.file_of(name))) {
        table = describe_from_file(directory_, name, greeting);
      } else if (!directory_.kiosk) {
        table = describe_from_socket(directory_, name, greeting, deadline);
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

session::GameStart Tables::join(std::string_view name, const storage::PlayOptions& options,
                                const storage::Storage& storage) {
  return enter({std::string(name)}, storage::without_game(options), storage);
}

session::GameStart Tables::enter(const TableRequest& request, const storage::PlayOptions& options,
                                 const storage::Storage& storage) {
  const std::string name = read_table_name(request.name);
  Greeting greeting = greeting_of(storage);
  if (!options.game.empty()) greeting.game = select_game(options.game, options.variants).name();
  greeting.seat = options.side.value_or("");
  greeting.invitation = request.invitation.value_or("");
  greeting.watch = request.watch;
  greeting.resume = options.resume;
  const auto fresh = [&] {
    // Someone with an invitation expects company, and not a table of their own.
    if (options.game.empty() || request.invitation) {
      throw Error(tr("there is no table '{}'; with --game, you open it", name));
    }
    return new_table(directory_, request, options, greeting);
  };
  session::GameStart start;
  start.client = std::make_unique<RemoteTable>(Destination{directory_, name, options}, greeting,
                                               storage, fresh);
  std::string way_back = (directory_.kiosk ? "--table " : "jeux --table ") + name;
  if (!directory_.kiosk && !storage.user().empty())
    way_back += " --user \"" + storage.user() + "\"";
  start.remarks = {tr("To go on: {}", way_back)};
  joined_any_ = true;
  return start;
}

Greeting Tables::greeting_of(const storage::Storage& storage) const {
  const std::string& user = storage.user();
  Greeting greeting = identity_.value_or(Greeting{.key = name_key(user), .name = user});
  greeting.language = language();
  return greeting;
}

}  // namespace jeux::server::tables
