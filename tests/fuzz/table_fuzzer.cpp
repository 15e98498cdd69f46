#include "src/table/mirror.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// A request to a table; or else what a table sends, a line each, which a terminal then follows.
void jeux::fuzzing::try_input(std::string_view input) {
  if (input.find("\"ask\"") != std::string_view::npos) {
    const std::string line = table::encode(table::decode_request(input));
    expect(table::encode(table::decode_request(line)) == line, "the request changed");
    return;
  }
  std::optional<table::Mirror> mirror;
  for (const std::string& line : split(input, "\n")) {
    const table::Message message = table::decode_message(line);
    expect(printable(message.note, input.size()) == message.note,
           "a control character came through");
    if (!message.view) continue;
    if (mirror) {
      mirror->take(*message.view);
    } else {
      mirror.emplace(*message.view);
    }
    while (mirror->behind()) mirror->step();
    mirror->position().scene(mirror->view().seat);
  }
}
