#include "src/server/tables/server.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <algorithm>

#include "base/error.hpp"

namespace jeux::server::tables {
namespace {

constexpr int most_watchers = 32;
/// More than the players and the watchers, so that there is always room for one who comes back.
constexpr std::size_t most_clients = 64;
/// A terminal that is further behind is dropped. It joins again when it wakes.
constexpr std::size_t most_unsent_bytes = std::size_t{64} << 10U;

}  // namespace

void Server::run(std::chrono::seconds patience) {
  using namespace std::chrono;
  // The first to come finds the cards dealt.
  host_->advance();
  auto last_company = steady_clock::now();
  bool attended = false;
  for (;;) {
    if (count_members(false) > 0) {
      attended = true;
      if (host_->advance()) announce({}, nullptr);
      serve_once(std::nullopt);
      last_company = steady_clock::now();
      continue;
    }
    host_->rest();
    if (attended && host_->state().saved.controller.over()) return host_->close();
    // Whoever started the table, or is at its door, has time to join.
    const seconds wait =
        called_on_ && clients_.empty() ? patience : std::max(patience, seconds(10));
    const auto left = ceil<milliseconds>(last_company + wait - steady_clock::now());
    if (left.count() <= 0 || !serve_once(left)) return;
  }
}

bool Server::serve_once(std::optional<std::chrono::milliseconds> timeout) {
  std::vector<pollfd> watched;
  for (const Client& client : clients_) {
    const short events = client.link.unsent() > 0 ? POLLIN | POLLOUT : POLLIN;
    // One that was dropped by the last announcement must not wait for the next event.
    if (client.dismissed) timeout = std::chrono::milliseconds(0);
    watched.push_back({client.link.descriptor(), events, 0});
  }
  watched.push_back({timeout ? -1 : host_->descriptor(), POLLIN, 0});
  watched.push_back({listener_.get(), POLLIN, 0});
  const int ready =
      poll(watched.data(), watched.size(), timeout ? static_cast<int>(timeout->count()) : -1);
  auto polled = watched.begin();
  for (Client& client : clients_) {
    const short events = polled++->revents;
    if ((events & POLLOUT) != 0) client.link.flush();
    if ((events & ~POLLOUT) != 0) listen_to(client);
  }
  see_off();
  if (watched.back().revents != 0) accept_client();
  return ready != 0 || timeout->count() == 0;
}

void Server::accept_client() {
  Descriptor socket(accept4(listener_.get(), nullptr, nullptr, SOCK_NONBLOCK | SOCK_CLOEXEC));
  if (!socket) return;
  called_on_ = true;
  const Account account = account_behind(socket.get());
  Link link(std::move(socket), longest_request);
  if (!host_->state().policy.admits(account)) {
    // Before a word is read, so in English; a terminal translates what it can.
    return link.send(encode(Message{true, msgid("this table is not open to your account")}));
  }
  if (clients_.size() == most_clients) {
    clients_.erase(std::ranges::find_if(clients_, [](const Client& one) { return !one.member; }));
  }
  clients_.push_back({std::move(link), account.user});
}

void Server::listen_to(Client& client) {
  client.link.receive();
  while (!client.dismissed) {
    try {
      const std::optional<std::string> line = client.link.take_line();
      if (!line) return;
      answer(client, decode_request(*line));
    } catch (const Error& error) {
      client.dismissed = client.link.unsent() > most_unsent_bytes;
      client.link.send(encode(Message{true, error.in(client.language)}));
    }
  }
}

void Server::answer(Client& client, const Request& request) {
  const bool greets =
      request.kind == Request::Kind::Describe || request.kind == Request::Kind::Join;
  if (greets && client.member) throw Error(tr_all("you have already joined"));
  if (!greets && !client.member) throw Error(tr_all("join the table first"));
  if (greets) client.language = request.greeting.language;
  switch (request.kind) {
    case Request::Kind::Describe: {
      const TableState& state = host_->state();
      client.dismissed = true;
      return client.link.send(encode(Message{
          .reply = true,
          .note = summary_for(state, person_of(client.user, request.greeting)).in(client.language),
          .view = View{state.saved.game().selection().name()}}));
    }
    case Request::Kind::Join: return welcome(client, request.greeting);
    case Request::Kind::Play:
      host_->play(*client.member, request.after, request.actions);
      return announce({}, &client);
    case Request::Kind::Command: {
      const Effect effect =
          host_->execute(*client.member, *session::read_command(":" + request.command));
      return effect.aside ? tell(client, effect, true) : announce(effect, &client);
    }
  }
}

void Server::welcome(Client& client, const Greeting& greeting) {
  const Member member = host_->admit(person_of(client.user, greeting), greeting, present());
  if (member.seat == no_seat && count_members(true) == most_watchers) {
    throw Error(tr_all("this table has {} watchers already", most_watchers));
  }
  client.member = member;
  const TableState& state = host_->state();
  const Game& game = state.saved.game();
  const Translated arrival =
      member.seat == no_seat ? tr_all("You are watching.")
                             : tr_all("{} plays {}.", member.person.name,
                                      controller::seat_list(game, controller::only(member.seat)));
  const Translated greet =
      state.policy.seeded && game.has_chance()
          ? arrival.then(tr_all("{} chose the seed, and may know what chance holds.",
                                state.policy.opener.name))
          : arrival;
  tell(client, {.note = greet, .changed = true}, true);
  if (member.seat == no_seat) return;
  for (Client& other : clients_) {
    if (&other == &client || !other.member) continue;
    if (other.member->seat != member.seat) {
      tell(other, {.note = arrival}, false);
      continue;
    }

    other.link.send(encode(Message{
        .refusal = tr_all("you have taken your seat from another terminal").in(other.language)}));
    other.member.reset();
    other.dismissed = true;
  }
}

void Server::announce(const Effect& effect, const Client* asker) {
  const int seats = host_->state().saved.game().seat_count();
  for (Client& client : clients_) {
    if (!effect.rotated || !client.member || client.member->seat == no_seat) continue;
    client.member->seat = static_cast<Seat>((client.member->seat + 1) % seats);
  }
  for (Client& client : clients_) {
    if (client.member) tell(client, effect, &client == asker);
  }
}

void Server::tell(Client& client, const Effect& effect, bool reply) {
  client.dismissed = client.dismissed || client.link.unsent() > most_unsent_bytes;
  if (client.dismissed) return;

  View view = host_->view(*client.member, present(), client.language);
  Words history = std::move(view.actions);
  const auto fresh = std::ranges::mismatch(history, client.sent).in1;
  view.kept = static_cast<std::size_t>(fresh - history.begin());
  view.actions.assign(fresh, history.end());
  view.changed = effect.changed;
  client.sent = std::move(history);
  client.link.send(encode(Message{reply, "", effect.note.in(client.language), std::move(view)}));
}

void Server::see_off() {
  const auto gone = [](const Client& client) { return client.dismissed || client.link.closed(); };
  for (auto client = std::ranges::find_if(clients_, gone); client != clients_.end();
       client = std::ranges::find_if(clients_, gone)) {
    const std::optional<Member> member = std::move(client->member);
    clients_.erase(client);
    if (!member || member->seat == no_seat) continue;
    announce({tr_all("{} is away, and keeps the seat.", member->person.name)}, nullptr);
  }
}

controller::Seats Server::present() const {
  controller::Seats seats;
  for (const Client& client : clients_) {
    if (client.member && client.member->seat != no_seat && !client.link.closed()) {
      seats.set(client.member->seat);
    }
  }
  return seats;
}

int Server::count_members(bool watchers_only) const {
  return static_cast<int>(std::ranges::count_if(clients_, [&](const Client& client) {
    return client.member && (!watchers_only || client.member->seat == no_seat);
  }));
}

}  // namespace jeux::server::tables
