#pragma once

#include <doctest/doctest.h>
#include <poll.h>

#include "base/error.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/parser/parser.hpp"
#include "src/server/tables/launch.hpp"
#include "src/server/tables/tables.hpp"
#include "tests/support/dialogue.hpp"
#include "tests/support/saves.hpp"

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
      while (const std::optional<session::Event> event = table->next()) said += event->text + "\n";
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
  void command(std::string_view line) const { table->execute(*session::read_command(line)); }
  std::string refusal(std::string_view line) const {
    return refusal_of([&] { session::read_command(line) ? command(line) : table->submit(line); });
  }
  std::size_t actions() const { return table->position().history().size(); }
  Seat seat() const { return table->status().viewer; }

  std::unique_ptr<session::GameClient> table;
  std::string said;
};

/// Someone who writes to a table's socket by hand.
struct Wire {
  server::tables::Message ask(std::string_view line) {
    link.send(line);
    for (;;) {
      while (link.unsent() > 0) link.flush();
      std::optional<server::tables::Message> message = server::tables::await_message(
          link, std::chrono::steady_clock::now() + std::chrono::minutes(1));
      REQUIRE(message);
      if (message->view) views.push_back(*message->view);
      if (message->reply) return *message;
    }
  }
  server::tables::Message join(server::tables::Greeting greeting) {
    return ask(server::tables::encode(
        server::tables::Request{server::tables::Request::Kind::Join, std::move(greeting)}));
  }

  server::tables::Link link;
  std::vector<server::tables::View> views;
};

/// The table "t", in a sandbox.
struct Hall {
  Place enter(const std::string& user, const std::string& words = "") const {
    const cli::parser::Arguments arguments = cli::parser::parse_arguments(
        {.options = cli::commands::play_option_list()}, split("--table t " + words));
    storage::PlayOptions options{.usual_level = 1, .hash_megabytes = 1};
    cli::commands::read_play_options(arguments, options);
    return {server::tables::Tables(directory)
                .enter(*cli::commands::read_table_request(arguments), options,
                       storage::Storage::confined(sandbox.path(), user))
                .client};
  }
  std::string refusal(const std::string& user, const std::string& words) const {
    return refusal_of([&] { enter(user, words); });
  }
  Wire wire() const {
    return {
        {server::tables::connect_to(directory.socket_of("t")), server::tables::longest_message}};
  }
  server::tables::TableState state() const {
    await_saves(directory.files);
    return server::tables::read_table(directory, "t");
  }
  std::string file() const { return sandbox.read("tables/t.pgn"); }

  TableSandbox sandbox;
  server::tables::TableDirectory directory{.sockets = sandbox.path(),
                                           .files = sandbox.path() / "tables",
                                           .finished = sandbox.path() / "finished",
                                           .patience = std::chrono::minutes(5)};
};

}  // namespace jeux::testing
