#pragma once

#include <poll.h>

#include "src/session/game_start.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

/// A session that saves into a sandbox.
struct Seated {
  explicit Seated(storage::PlayOptions wanted) : options(std::move(wanted)) {
    options.seed = options.seed.value_or(1);
    options.level = options.level.value_or(1);
    options.hash_megabytes = 1;
    session = session::begin_session(session::open_new_game(options), options, storage);
  }

  /// Lets the game go on until a person must act or it is over, and gives what was said.
  std::string settle() const {
    std::string said;
    for (;;) {
      while (const std::optional<session::Event> event = session->next()) said += event->text;
      if (session->status().awaited || session->status().outcome.over()) return said;
      wait();
    }
  }
  void wait() const {
    pollfd wakeup{session->descriptor(), POLLIN, 0};
    poll(&wakeup, 1, -1);
  }
  /// A move or a command.
  std::string enter(std::string_view line) const {
    const std::optional<session::Command> command = session::read_command(line);
    command ? session->execute(*command) : session->submit(line);
    return settle();
  }
  /// Makes a person's first legal action, so many times.
  void play_on(int actions) const {
    for (settle(); actions > 0; --actions) enter(position().tokens().front());
  }
  const Position& position() const { return session->position(); }

  Sandbox sandbox;
  storage::Storage storage = storage::Storage::confined(sandbox.path(), "");
  storage::PlayOptions options;
  std::unique_ptr<session::Session> session;
};

}  // namespace jeux::testing
