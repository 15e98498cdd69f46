#include "src/server/tables/tables.hpp"

#include <unistd.h>

#include "base/draft.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "games/catalogue.hpp"
#include "src/server/tables/remote_table.hpp"
#include "src/server/tables/secret_code.hpp"

namespace jeux::server::tables {
namespace {

using namespace std::chrono_literals;

/// Besides the person's own, which are all listed.
constexpr std::size_t most_tables_listed = 200;

TableState new_table(const TableDirectory& directory, const TableRequest& request,
                     storage::PlayOptions options, const Greeting& greeting) {
  options.side.reset();
  options.ai = options.ai.value_or("none");
  options.manual_dice = false;
  TableState state{storage::new_game(options), request.policy};
  state.policy.opener = person_of(geteuid(), greeting);
  state.policy.seeded = options.seed.has_value();
  state.saved.counts = false;
  const Game& game = state.saved.game();
  if (game.has_secrets() && (options.position || options.moves)) {
    throw UsageError(tr("at a table, a game with hidden cards begins with the deal"));
  }
  if (!greeting.seat.empty() && !state.saved.people[game.find_seat(greeting.seat)]) {
    throw UsageError(tr("--side names a seat that --ai gives to the computer"));
  }
  // Others may find the table in a list before its opener has joined it.
  if (state.policy.from_lobby)
    state.policy.holders[game.find_seat(greeting.seat)] = state.policy.opener;
  // A player who waits on a clock is not sent away for idleness, so the clock must end.
  if (directory.kiosk && options.clock &&
      (options.clock->base > 180min || options.clock->increment > 180s)) {
    throw UsageError(
        tr("the longest clock here is 180+180; a table with no clock can last for days"));
  }
  check_account_list(state.policy.allowed);
  if (directory.kiosk && !state.policy.open && state.policy.invitation.empty())
    state.policy.invitation = fresh_code();
  return state;
}

std::optional<session::OpenTable> describe_from_file(const TableDirectory& directory,
                                                     const std::string& name,
                                                     const Person& reader) {
  const std::string heading = read_heading(directory, name);
  if (!is_finished(heading)) return listing_of(name, heading, reader);
  close_abandoned(directory, name);
  return std::nullopt;
}

std::optional<session::OpenTable> describe_from_socket(const TableDirectory& directory,
                                                       const std::string& name,
                                                       const Greeting& greeting) {
  Link link(connect_to(directory.socket_of(name)), longest_request);
  link.send(encode(Request{Request::Kind::Describe, greeting}));
  const std::optional<Message> reply =
      await_message(link, std::chrono::steady_clock::now() + 500ms);
  if (!reply) return std::nullopt;
  // A table that an earlier release is still serving gives only its game.
  if (reply->view)
    return session::OpenTable{name, select_game(reply->view->game), printable(reply->note)};
  return reply->listing;
}

std::string summary_of(const session::OpenTable& table) {
  switch (table.kind) {
    case session::OpenTable::Kind::YourTurn: return tr("your turn");
    case session::OpenTable::Kind::Yours: return tr("your seat");
    case session::OpenTable::Kind::Waiting:
      return trn("{} seat free", "{} seats free", table.free_seats);
    default: return tr("to watch");
  }
}

}  // namespace

std::vector<session::OpenTable> Tables::list(const storage::Storage& storage) const {
  const auto limit = std::chrono::steady_clock::now() + 2s;
  sweep_drafts(directory_.files);
  std::vector<session::OpenTable> tables;
  for (const std::string& name : directory_.table_names()) {
    std::optional<session::OpenTable> table = describe(name, storage);
    if (table &&
        (tables.size() < most_tables_listed || table->kind <= session::OpenTable::Kind::Yours))
      tables.push_back(std::move(*table));
    if (std::chrono::steady_clock::now() > limit) break;
  }
  return tables;
}

std::optional<session::OpenTable> Tables::describe(const std::string& name,
                                                   const storage::Storage& storage) const try {
  const Greeting greeting = greeting_of(storage);
  std::optional<session::OpenTable> table;
  if (std::filesystem::exists(directory_.file_of(name))) {
    table = describe_from_file(directory_, name, person_of(geteuid(), greeting));
  } else if (!directory_.kiosk) {
    table = describe_from_socket(directory_, name, greeting);
  }
  if (!table) return std::nullopt;
  table->name = name;
  if (table->summary.empty()) table->summary = summary_of(*table);
  return table;
} catch (const std::runtime_error&) {
  return std::nullopt;
}

session::GameStart Tables::enter(const TableRequest& request, const storage::PlayOptions& options,
                                 const storage::Storage& storage) {
  const std::string name = read_table_name(request.name);
  directory_.require_welcome();
  Greeting greeting = greeting_of(storage);
  if (!options.game.empty()) greeting.game = select_game(options.game, options.variants).name();
  greeting.seat = options.side.value_or("");
  greeting.invitation = request.invitation.value_or("");
  greeting.watch = request.watch;
  greeting.resume = options.resume;
  const auto fresh = [&] {
    // Someone with an invitation expects company, and not a table of their own.
    if (options.game.empty() || request.invitation) {
      throw Error(request.policy.from_lobby
                      ? tr("there is no table '{}'", name)
                      : tr("there is no table '{}'; with --game, you open it", name));
    }
    if (request.policy.open || request.policy.from_lobby)
      require_room_to_seek(person_of(geteuid(), greeting));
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

void Tables::withdraw(const std::string& name, const storage::PlayOptions& options,
                      const storage::Storage& storage) const {
  // A table that was closing as we came is found closed the next time, and reopened.
  for (int tries = 0; tries < 3; ++tries) {
    Link link = reach_table({directory_, read_table_name(name), options}, [&]() -> TableState {
      throw Error(tr("there is no table '{}'", name));
    });
    link.send(encode(Request{Request::Kind::Withdraw, greeting_of(storage)}));
    const std::optional<Message> reply =
        await_message(link, std::chrono::steady_clock::now() + 10s);
    if (reply && !reply->refusal.empty()) throw Error(reply->refusal);
    if (reply) return;
  }
  throw Error(tr("the table does not answer"));
}

/// Called while the tables are locked, so it must close none.
void Tables::require_room_to_seek(const Person& opener) const {
  if (!directory_.kiosk) return;
  const auto is_own_seek = [&](const std::string& name) {
    try {
      const auto table = listing_of(name, read_heading(directory_, name), opener);
      return table && table->kind == session::OpenTable::Kind::Yours && table->free_seats > 0;
    } catch (const Error&) {
      return false;
    }
  };
  if (std::ranges::count_if(directory_.table_names(), is_own_seek) < directory_.limits.seeks)
    return;
  throw Error(tr("too many of your tables wait for players ({}); withdraw from one in the lobby",
                 directory_.limits.seeks));
}

void close_abandoned(const TableDirectory& directory) {
  sweep_drafts(directory.files);
  for (const std::string& name : directory.table_names()) {
    try {
      if (std::filesystem::exists(directory.file_of(name))) describe_from_file(directory, name, {});
    } catch (const std::runtime_error&) {
      // Its players are told what is wrong when they come to it.
    }
  }
}

}  // namespace jeux::server::tables
