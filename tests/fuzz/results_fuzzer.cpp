#include <sstream>

#include "src/results/merger.hpp"
#include "src/results/result_reader.hpp"
#include "tests/fuzz/fuzzing.hpp"

/// A result file, which is then summed up in every form.
void jeux::fuzzing::try_input(std::string_view input) {
  ResultReader reader(std::make_unique<std::istringstream>(std::string(input)), "input");
  Merger merger;
  while (const std::optional<GameLine> line = reader.next()) {
    const std::string text = to_json_line(*line);
    expect(to_json_line(parse_json_line(text)) == text, "the line changed");
    merger.add(*line);
  }
  merger.notes();
  Summary summary = merger.summary();
  summary.standings.close_sets();
  if (summary.standings.names().size() == 2) summary.sprt = Sprt{0, 5};
  // JSON writes what is not finite as null.
  const std::string json = summary_json(summary);
  for (const char* figure :
       {"\"elo\":null", "\"elo_error\":null", "\"llr\":null", "\"score\":null"}) {
    expect(json.find(figure) == std::string::npos, json);
  }
  summary_tables(summary);
  summary_csv(summary);
}
