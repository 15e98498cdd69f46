#include <fmt/core.h>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "src/record/forms.hpp"
#include "src/record/game_line.hpp"

namespace jeux::record {
namespace {

/// A comment in braces does not begin with a key.
bool is_result_line(std::string_view line) {
  if (!line.starts_with('{') || !trimmed(line.substr(1)).starts_with('"')) return false;
  const std::size_t key_end = line.find('"', line.find('"') + 1);
  return key_end != std::string_view::npos && trimmed(line.substr(key_end + 1)).starts_with(':');
}

void transcribe_line(const GameLine& line, Transcript& game) {
  game.tag("Game", line.game);
  game.tag("Variant", join(line.variants, ","));
  game.tag("Format", std::to_string(record_format));
  for (std::size_t seat = 0; seat < line.players.size(); ++seat) {
    game.tag(fmt::format("P{}", seat + 1), line.players[seat]);
  }
  game.tag("Termination", line.reason);
  game.tag("Fault", line.fault);
  game.tag("Position", line.position);
  game.tag("Result", line.result);
  for (std::size_t index = 0; index < line.actions.size(); ++index) {
    game.add({Phrase::Word, to_ascii(line.actions[index]), game.line});
    if (index < line.thoughts.size() && line.thoughts[index]) {
      game.add({Phrase::Comment, line.thoughts[index]->comment(), game.line});
    }
  }
}

class ResultLineReader final : public FormReader {
 public:
  explicit ResultLineReader(FormInput& input) : input_(input) {}

  std::optional<Transcript> next() override {
    std::string text;
    while (trimmed(text).empty()) {
      if (!input_.read_line(text)) return std::nullopt;
    }
    Transcript game{.line = input_.line_number()};
    try {
      transcribe_line(parse_json_line(trimmed(text)), game);
    } catch (const Error& error) {
      game.fail(game.line, error.what());
    }
    return game;
  }

 private:
  FormInput& input_;
};

}  // namespace

FileForm result_form() {
  return {is_result_line, open_as<ResultLineReader>};
}

}  // namespace jeux::record
