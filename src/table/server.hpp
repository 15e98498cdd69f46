#pragma once

#include <list>

#include "src/table/link.hpp"
#include "src/table/party.hpp"

namespace jeux::table {

/// Carries a Party to the terminals on its socket. It waits for none of them.
class Server {
 public:
  Server(Party& party, Descriptor listener) : party_(&party), listener_(std::move(listener)) {}

  /// Returns once nobody is there, and the game is over or `patience` has run out.
  void run(std::chrono::seconds patience);

 private:
  struct Client {
    Link link;
    uid_t user;
    Language language = Language::English;
    /// Once it has joined.
    std::optional<Member> member;
    /// The history as it was last sent.
    Words sent;
    bool dismissed = false;
  };

  /// False if the time ran out.
  bool serve_once(std::optional<std::chrono::milliseconds> timeout);
  void accept_client();
  void listen_to(Client& client);
  void answer(Client& client, const Request& request);
  void welcome(Client& client, const Greeting& greeting);
  void announce(const Effect& effect, const Client* asker);
  void tell(Client& client, const Effect& effect, bool reply);
  void see_off();
  Seats present() const;
  int count_members(bool watchers_only) const;

  Party* party_;
  Descriptor listener_;
  std::list<Client> clients_;
  bool called_on_ = false;
};

}  // namespace jeux::table
