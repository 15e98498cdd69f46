#pragma once

#include <doctest/doctest.h>
#include <poll.h>

#include "games/core/error.hpp"
#include "src/cli/parser.hpp"
#include "src/play/play_options.hpp"
#include "src/table/launch.hpp"
#include "src/table/tables.hpp"
#include "tests/support/dialogue.hpp"

namespace jeux::testing {

/// The text of the Error that it throws, or "no refusal".
inline std::string refusal_of(const std::function<void()>& attempt) {
  try {
    attempt();
  } catch (const Error& error) {
    return error.what();
  }
  return "no refusal";
}

/// One terminal at a table, in this process.
struct Place {
  /// Takes events until it holds.
  void until(const std::function<bool()>& holds) {
    for (;;) {
      while (const std::optional<Event> event = table->next()) said += event->text + "\n";
      if (holds()) return;
      pollfd news{table->descriptor(), POLLIN, 0};
      REQUIRE_MESSAGE(poll(&news, 1, 60'000) == 1, said);
    }
  }
  void hear(std::string_view text) {
    until([&] { return mentions(said, text) || mentions(table->status().notice, text); });
    said.clear();
  }
  void reach(std::size_t length) {
    until([&] { return actions() == length; });
  }
  void play(std::string_view move) {
    until([&] { return table->status().awaited; });
    table->submit(move);
    until([] { return true; });
  }
  void order(std::string_view line) const { table->obey(*read_order(line)); }
  std::string refusal(std::string_view line) const {
    return refusal_of([&] { read_order(line) ? order(line) : table->submit(line); });
  }
  std::size_t actions() const { return table->position().history().size(); }
  Seat seat() const { return table->status().viewer; }

  std::unique_ptr<Table> table;
  std::string said;
};

/// Someone who writes to a table's socket by hand.
struct Wire {
  table::Message ask(std::string_view line) {
    link.send(line);
    for (;;) {
      while (link.unsent() > 0) link.flush();
      std::optional<table::Message> message =
          table::await_message(link, std::chrono::steady_clock::now() + std::chrono::minutes(1));
      REQUIRE(message);
      if (message->view) views.push_back(*message->view);
      if (message->reply) return *message;
    }
  }
  table::Message join(table::Greeting greeting) {
    return ask(table::encode(table::Request{table::Request::Kind::Join, std::move(greeting)}));
  }

  table::Link link;
  std::vector<table::View> views;
};

/// The table "t", in a sandbox.
struct Hall {
  Place enter(const std::string& user, const std::string& words = "") const {
    const Arguments arguments =
        parse_arguments({.options = play_option_list()}, split("--table t " + words));
    PlayOptions options{.usual_level = 1, .hash_megabytes = 1};
    read_play_options(arguments, options);
    return {table::Tables(venue)
                .enter(arguments, options, Storage::confined(sandbox.path(), user))
                .table};
  }
  std::string refusal(const std::string& user, const std::string& words) const {
    return refusal_of([&] { enter(user, words); });
  }
  Wire wire() const { return {{table::connect_to(venue.socket_of("t")), table::longest_message}}; }
  std::string file() const { return sandbox.read("tables/t.pgn"); }

  TableSandbox sandbox;
  table::Venue venue{.sockets = sandbox.path(),
                     .files = sandbox.path() / "tables",
                     .finished = sandbox.path() / "finished",
                     .patience = std::chrono::minutes(5)};
};

}  // namespace jeux::testing
