// The ways from the lobby to a game. Each leads to a table: one with a free seat is a seek, and one
// by invitation, whose code goes to one person, is a challenge.

#include <algorithm>

#include "base/error.hpp"
#include "base/random.hpp"
#include "games/catalogue.hpp"
#include "src/server/club/names.hpp"
#include "src/server/lobby/client.hpp"
#include "src/server/tables/secret_code.hpp"

namespace jeux::server::lobby {
namespace {

using session::GameStart;
using session::OpenTable;

constexpr std::string_view next_prefix = "next-";

std::string seat_numbers(controller::Seats seats) {
  Words numbers;
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (seats[seat]) numbers.push_back(std::to_string(seat + 1));
  }
  return numbers.empty() ? "none" : join(numbers, ",");
}

Seat drawn_by_lot(controller::Seats seats) {
  for (auto passed = Random(fresh_seed()).below(seats.count()); passed > 0; --passed)
    seats.reset(controller::first_seat(seats));
  return controller::first_seat(seats);
}

/// Two who ask at once take the same name, and so one table: the second finds it open.
std::string next_table_name(const Words& taken) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}{}", next_prefix, number);
    if (std::ranges::count(taken, name) == 0) return name;
  }
}

/// Of one's own tables, only those that were opened for the next player count.
const OpenTable* longest_waiting(const std::vector<OpenTable>& tables, OpenTable::Kind kind,
                                 const Entry* game) {
  const auto found = std::find_if(tables.rbegin(), tables.rend(), [&](const OpenTable& table) {
    return table.kind == kind && table.free_seats > 0 && table.attended &&
           (game == nullptr || table.game.entry == game) &&
           (kind == OpenTable::Kind::Waiting || table.name.starts_with(next_prefix));
  });
  return found != tables.rend() ? &*found : nullptr;
}

}  // namespace

GameStart Client::enter(const tables::TableRequest& request, const storage::PlayOptions& options,
                        const storage::Storage& storage) {
  GameStart start = tables_.enter(request, options, storage);
  entered_ = request.name;
  return start;
}

GameStart Client::enter(tables::TableRequest request, const storage::PlayOptions& options) {
  request.name = tables::read_table_name(request.name);
  request.policy.from_lobby = true;
  awaited_.erase(request.name);
  if (call_ == request.name) call_.reset();
  return enter(request, options, storage_);
}

std::string Client::table_meant(std::string_view typed) const {
  // A table leaves the view for a moment as it starts, if its players' news comes before its own.
  for (const std::vector<OpenTable>* known : {&view_.tables, &listing_}) {
    std::vector<tables::Speaker> sitters;
    for (const OpenTable& table : *known) {
      if (table.name == typed) return table.name;
      for (const auto& [number, here] : terminals_) {
        if (std::ranges::count(table.handles, here.person.handle) > 0)
          sitters.push_back({table.name, here.person.name});
      }
    }
    if (const tables::Speaker* sitter = club::find_named(sitters, typed, &tables::Speaker::name))
      return sitter->handle;
  }
  return std::string(typed);
}

GameStart Client::join(std::string_view table, std::string_view invitation) {
  return enter(
      {.name = invitation.empty() && call_ != table ? table_meant(table) : std::string(table),
       .invitation = std::string(invitation)},
      options_);
}

GameStart Client::watch(std::string_view table) {
  return enter({.name = table_meant(table), .watch = true}, options_);
}

std::string Client::fresh_table_name(const session::Terms& terms) const {
  constexpr std::size_t longest_start = 24;
  const Words taken = tables_.directory().table_names();
  for (Random random(fresh_seed());;) {
    std::string name =
        fmt::format("{}-{}", select_game(terms.rules).entry->id.substr(0, longest_start),
                    random.below(100 * (taken.size() + 10)));
    if (std::ranges::count(taken, name) == 0) return name;
  }
}

GameStart Client::open_as(tables::TableRequest request, const session::Terms& terms) {
  const std::shared_ptr<const Game> game = make_game(terms.rules);
  const controller::Seats people = controller::all_seats(*game) & ~terms.computer;
  if (people.count() < 2) throw Error(tr("a table needs seats for two people"));
  storage::require_level(options_, terms.level);
  storage::PlayOptions options = options_;
  options.game = terms.rules;
  options.clock = terms.clock;
  options.level = terms.level;
  options.ai = seat_numbers(terms.computer);
  options.side = std::to_string(1 + (terms.seat == no_seat ? drawn_by_lot(people) : terms.seat));
  request.policy.rated = terms.rated;
  if (terms.by_invitation && request.policy.invitation.empty())
    request.policy.invitation = tables::fresh_code();
  // Among accounts, an invitation is of use only to those whom the socket lets in.
  request.policy.open =
      request.policy.allowed.empty() && (request.policy.invitation.empty() || !is_public());
  return enter(std::move(request), options);
}

GameStart Client::open(const session::Terms& terms) {
  return open_as({fresh_table_name(terms)}, terms);
}

Words Client::catch_up_on_next_tables() {
  Words names = tables_.directory().table_names();
  attend(session::Doing::InLobby);
  std::erase_if(names, [](const std::string& name) { return !name.starts_with(next_prefix); });
  // The news of a table comes after its name is taken.
  for (const std::string& name : names) read_table(name);
  refresh_view();
  return names;
}

std::optional<GameStart> Client::take_next(const std::optional<session::Terms>& terms) {
  constexpr int most_tries = 5;
  const Entry* game = terms ? select_game(terms->rules).entry : nullptr;
  const auto awaits_its_opener = [&](const std::string& name) {
    const auto table = std::ranges::find(listing_, name, &OpenTable::name);
    return table == listing_.end() || table->handles.empty();
  };
  for (int tries = 1;; ++tries) {
    Words taken = catch_up_on_next_tables();
    if (tries == 1) std::erase_if(taken, awaits_its_opener);
    const OpenTable* found = longest_waiting(view_.tables, OpenTable::Kind::Waiting, game);
    if (found == nullptr && !terms) return std::nullopt;
    if (found == nullptr) found = longest_waiting(view_.tables, OpenTable::Kind::Yours, game);
    try {
      GameStart start = found != nullptr ? enter({found->name}, options_)
                                         : open_as({next_table_name(taken)}, *terms);
      if (start.client->status().viewer != no_seat || tries == most_tries) return start;
    } catch (const Error&) {
      // Someone else may have taken the seat or the name first.
      if (tries == most_tries) throw;
    }
  }
}

GameStart Client::challenge(std::string_view person, const session::Terms& terms) {
  std::vector<Bulletin> others;
  for (const auto& [number, here] : terminals_) {
    if (here.person.handle != self().handle()) others.push_back(here);
  }
  const Bulletin* other =
      club::find_named(others, person, [](const Bulletin& here) { return here.person.name; });
  if (other == nullptr) throw Error(tr("nobody else here is called '{}'", printable(person)));
  const tables::TableRequest request{
      .name = fresh_table_name(terms),
      .policy = {.allowed = is_public() ? Words() : Words{std::to_string(other->account)},
                 .invitation = tables::fresh_code(),
                 .challenged = other->person.name}};
  GameStart start = open_as(request, terms);
  challenged_[request.name] = other->person.handle;
  send({.kind = Bulletin::Kind::Challenge,
        .person = other->person,
        .table = request.name,
        .invitation = request.policy.invitation,
        .terms = terms});
  return start;
}

Bulletin Client::take_challenge(std::string_view challenger) {
  const Bulletin* found = club::find_named(challenges_, challenger,
                                           [](const Bulletin& one) { return one.person.name; });
  if (challenger.empty() && !challenges_.empty()) found = challenges_.data();
  if (found == nullptr) throw Error(tr("there is no such challenge"));
  Bulletin taken = *found;
  challenges_.erase(challenges_.begin() + (found - challenges_.data()));
  refresh_view();
  return taken;
}

GameStart Client::accept(std::string_view challenger) {
  const Bulletin challenge = take_challenge(challenger);
  storage::PlayOptions options = options_;
  options.game = challenge.terms.rules;
  return enter({.name = challenge.table, .invitation = challenge.invitation}, options);
}

void Client::decline(std::string_view challenger) {
  const Bulletin challenge = take_challenge(challenger);
  send({.kind = Bulletin::Kind::Declined, .person = challenge.person, .table = challenge.table});
}

void Client::withdraw(std::string_view table) {
  std::string name(table);
  for (const OpenTable& own : view_.tables) {
    if (name.empty() && own.kind == OpenTable::Kind::Yours && own.free_seats > 0) name = own.name;
  }
  if (name.empty()) throw Error(tr("none of your tables waits for players"));
  tables_.withdraw(name, options_, storage_);
  read_table(tables::read_table_name(name));
  refresh_view();
}

void Client::await_players() {
  if (!entered_.empty()) awaited_.insert(entered_);
}

}  // namespace jeux::server::lobby
