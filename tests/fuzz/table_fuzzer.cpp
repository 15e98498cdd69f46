#include "src/server/lobby/bulletin.hpp"
#include "src/server/tables/mirror.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// A bulletin of the lobby; a request to a table; or else what a table sends, a line each, which a
/// terminal then follows.
void jeux::fuzzing::try_input(std::string_view input) {
  if (input.find("\"doing\"") != std::string_view::npos) {
    const server::lobby::Bulletin bulletin = server::lobby::decode_bulletin(input);
    expect(printable(bulletin.text, input.size()) == bulletin.text,
           "a control character came through");
    server::lobby::encode(bulletin);
    return;
  }
  if (input.find("\"ask\"") != std::string_view::npos) {
    const std::string line = server::tables::encode(server::tables::decode_request(input));
    expect(server::tables::encode(server::tables::decode_request(line)) == line,
           "the request changed");
    return;
  }
  std::optional<server::tables::Mirror> mirror;
  for (const std::string& line : split(input, "\n")) {
    const server::tables::Message message = server::tables::decode_message(line);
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
