#include <cmath>
#include <cstdio>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/letters.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/record/game_line.hpp"
#include "src/record/json.hpp"
#include "src/record/reader.hpp"
#include "src/session/search_options.hpp"
#include "src/study/review_sheet.hpp"

namespace jeux::cli::commands {
namespace {

void print_at_once(const std::string& line) {
  print_line(line);
  if (std::fflush(stdout) != 0) throw Error(tr("cannot write to the standard output"));
}

double to_four_places(double share) {
  return std::round(share * 1e4) / 1e4;
}

record::Json choice_as_json(const Game& game, const analysis::Judgement& judgement) {
  const auto tokens = [&](const std::vector<Action>& actions) {
    Words spelled;
    for (const Action action : actions) spelled.push_back(game.token(action));
    return spelled;
  };
  record::Json choice{{"index", judgement.index},
                      {"seat", judgement.seat() + 1},
                      {"action", game.token(judgement.played.action)},
                      {"best", game.token(judgement.best.action)},
                      {"line", tokens(judgement.best.line)},
                      {"loss", to_four_places(judgement.loss())},
                      {"mark", judgement.sign()},
                      {"exact", judgement.played.exact && judgement.best.exact},
                      {"why", as_sentence(judgement.why.words)},
                      {"why_line", tokens(judgement.why.line)},
                      {"refutation", tokens(judgement.refutation())},
                      {"expected", to_four_places(judgement.played.expectation)}};
  if (judgement.played.margin) choice["margin"] = to_four_places(*judgement.played.margin);
  return choice;
}

std::string review_as_json(const record::ReadGame& read, const ai::PlayerOptions& judge) {
  const Game& game = read.record.position().game();
  const analysis::Review review = study::review_game(read.record.position(), judge);
  auto json = record::json_of(record::line_of(read.record, read.number - 1));
  json["choices"] = record::Json::array();
  for (const auto& [index, judgement] : review.choices())
    json["choices"].push_back(choice_as_json(game, judgement));
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    const analysis::Performance performance = review.performance(game, seat);
    record::Json summary{{"seat", seat + 1}, {"loss", to_four_places(performance.lost)}};
    if (performance.accuracy) summary["accuracy"] = to_four_places(*performance.accuracy);
    if (performance.luck) summary["luck"] = to_four_places(*performance.luck);
    json["seats"].push_back(summary);
  }
  return record::json_text(json);
}

int analyze_file(const parser::Arguments& arguments) {
  if (arguments.operands().empty())
    throw UsageError(tr("name a record, as in 'jeux analyze game.pgn'"));
  storage::PlayOptions options;
  read_search_options(arguments, options);
  ai::PlayerOptions judge =
      session::player_options(options, options.level.value_or(analysis::usual_level));
  judge.wait_for_tables = true;
  judge.notify = print_error;

  const bool json = arguments.has("json");
  record::RecordReader reader(arguments.operands().front(), {arguments.game_if_named()});
  int status = 0;
  while (const std::optional<record::ReadGame> read = reader.next()) {
    if (read->number > 1 && !json) print_line("");
    for (const std::string& warning : read->warnings) print_error(warning);
    if (read->record.tree && json) print_at_once(review_as_json(*read, judge));
    if (read->record.tree && !json)
      study::print_review(read->record.position(), judge, true, print_at_once);
    if (read->error.empty()) continue;
    print_error(read->error);
    status = 1;
  }
  return status;
}

}  // namespace

parser::Subcommand analyze_command() {
  return {"analyze",
          msgid("Weighs each move of a record, and shows the mistakes and the better moves."),
          {takes::file},
          {parser::game_option,
           parser::variant_option,
           {"level", takes::level, msgid("how hard it looks; 6 by default"), false, "difficulty"},
           parser::threads_option,
           parser::hash_option,
           parser::json_option,
           parser::ascii_option},
          analyze_file};
}

}  // namespace jeux::cli::commands
