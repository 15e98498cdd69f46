#pragma once

#include <deque>

#include "base/wakeup_pipe.hpp"
#include "src/server/tables/launch.hpp"
#include "src/server/tables/mirror.hpp"
#include "src/server/tables/talk.hpp"
#include "src/session/adviser.hpp"
#include "src/session/game_client.hpp"
#include "src/session/wait_set.hpp"

namespace jeux::server::tables {

/// A shared table, as one terminal sees it. If the table's process goes, it reopens it or waits for
/// its account to. `next` throws an Error once there is no way back.
class RemoteTable final : public session::GameClient {
 public:
  /// Joins the table, as `reach_table` finds it. Throws an Error that says why it cannot.
  RemoteTable(Destination destination, Greeting greeting, storage::Storage storage,
              const std::function<TableState()>& fresh);
  RemoteTable(const RemoteTable&) = delete;
  RemoteTable& operator=(const RemoteTable&) = delete;
  ~RemoteTable() override;

  const Position& position() const override { return mirror_->position(); }
  session::GameStatus status() const override;
  void submit(std::string_view move) override;
  void note_help() override;
  void execute(const session::Command& command) override;
  std::optional<session::Event> next() override;
  int descriptor() const override { return waits_.descriptor(); }
  /// Until a game that has ended is filed.
  void settle() override;

 private:
  using Moment = std::chrono::steady_clock::time_point;

  Message join(const std::function<TableState()>& fresh);
  void lose_table();
  void try_again();
  std::optional<Message> exchange(const Request& request);
  void ask(const Request& request);
  void send_command(session::Verb verb, const std::string& argument = {});
  void take(Message message);
  void require_turn() const;
  record::Record record() const;
  void keep_copy();
  void save(const std::string& name);

  Destination destination_;
  Greeting greeting_;
  storage::Storage storage_;
  std::optional<Link> link_;
  /// The account that the table runs as.
  std::optional<uid_t> host_;
  std::optional<Mirror> mirror_;
  /// Received, and not yet shown.
  std::deque<Message> inbox_;
  std::deque<session::Event> events_;
  Earshot earshot_;
  /// The Id of the last game of which this terminal wrote its own copy.
  std::string copied_;
  Moment lost_;
  /// The link, the pipe, and an alarm while the table is lost.
  session::WaitSet waits_;
  WakeupPipe wakeup_;
  session::Adviser adviser_{wakeup_};
};

}  // namespace jeux::server::tables
