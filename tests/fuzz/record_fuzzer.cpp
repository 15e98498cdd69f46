#include <sstream>

#include "src/record/reader.hpp"
#include "src/record/writer.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// A game's name, then a record file. Whatever is read must be written so that it reads the same.
void jeux::fuzzing::try_input(std::string_view input) {
  const record::ReadOptions options{take_game(input)};
  record::RecordReader reader(std::make_unique<std::istringstream>(std::string(input)), "input",
                              options);
  while (const std::optional<record::ReadGame> game = reader.next()) {
    expect(game->record.tree || !game->error.empty(), "neither a position nor an error");
    if (!game->record.tree) continue;
    const std::string text = record::write_record(game->record);
    const record::ReadGame again =
        *record::RecordReader(std::make_unique<std::istringstream>(text), "copy", options).next();
    expect(again.error.empty(), again.error + "\n" + text);
    expect(again.record.tags == game->record.tags, "the tags changed\n" + text);
    expect(again.record.position().text() == game->record.position().text(),
           "the moves changed\n" + text);
    expect(again.record.result() == game->record.result(), "the result changed\n" + text);
  }
}
