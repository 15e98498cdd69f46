#pragma once

#include <poll.h>

#include "src/session/opening.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {

/// A session that saves into a sandbox.
struct Seated {
  explicit Seated(PlayOptions wanted) : options(std::move(wanted)) {
    options.seed = options.seed.value_or(1);
    options.level = options.level.value_or(1);
    options.hash_megabytes = 1;
    session = begin_session(open_new_game(options), options, storage);
  }

  /// Lets the game go on until a person must act or it is over, and gives what was said.
  std::string settle() const {
    std::string said;
    for (;;) {
      while (const std::optional<Event> event = session->next()) said += event->text;
      if (session->status().awaited || session->status().outcome.over()) return said;
      wait();
    }
  }
  void wait() const {
    pollfd bell{session->descriptor(), POLLIN, 0};
    poll(&bell, 1, -1);
  }
  /// A move or a command.
  std::string enter(std::string_view line) const {
    const std::optional<Order> order = read_order(line);
    order ? session->obey(*order) : session->submit(line);
    return settle();
  }
  /// Makes a person's first legal action, so many times.
  void play_on(int actions) const {
    for (settle(); actions > 0; --actions) enter(position().tokens().front());
  }
  const Position& position() const { return session->position(); }

  Sandbox sandbox;
  Storage storage = Storage::confined(sandbox.path(), "");
  PlayOptions options;
  std::unique_ptr<Session> session;
};

}  // namespace jeux::testing
