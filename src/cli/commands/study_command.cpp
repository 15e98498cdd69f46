#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/cli/commands/desk_options.hpp"

namespace jeux::cli::commands {
namespace {

study::ReadFile notebooks_to_study(const parser::Arguments& arguments,
                                   const storage::Storage& storage) {
  const std::shared_ptr<const Game> game = arguments.game_if_named();
  if (!arguments.operands().empty())
    return study::read_file(arguments.operands().front(), game, storage);
  study::ReadFile begun;
  if (game)
    begun.notebooks.emplace_back(study::record_of(arguments.position(*game)), storage)
        .go_to(SIZE_MAX);
  return begun;
}

int study_board(const parser::Arguments& arguments) {
  const bool has_file = !arguments.operands().empty();
  for (const char* exercise : {"position", "moves"}) {
    if (arguments.has(exercise) && has_file)
      throw UsageError(tr("--{} cannot go with a file", exercise));
  }
  for (const char* needy : {"position", "moves", "explore", "save"}) {
    if (!has_file) arguments.forbid_without(needy, "game");
  }
  if (has_file && arguments.operands().front() == "-")
    throw UsageError(tr("the standard input is for commands here: name a file"));
  DeskSetting setting(arguments);
  study::ReadFile opened = notebooks_to_study(arguments, setting.storage);
  if (opened.notebooks.empty())
    return setting.run([](ui::desk::Desk& desk) { return desk.browse(); });

  if (const auto file = arguments.text("save")) opened.notebooks.front().save(*file);
  study::Study board(std::move(opened.notebooks), setting.options, setting.storage);
  for (std::string& remark : opened.remarks) board.tell(std::move(remark));
  if (const auto file = arguments.text("explore")) board.execute({study::Verb::Explore, *file});
  return setting.run([&](ui::desk::Desk& desk) { return desk.open(board); });
}

}  // namespace

parser::Subcommand study_command() {
  return {"study",
          msgid("Opens the study board, on a record or on a position."),
          {takes::file.shown_as("[FILE]")},
          with_desk_options(
              {parser::game_option,
               parser::variant_option,
               parser::position_option,
               parser::moves_option,
               {"explore", takes::file, msgid("opens the explorer on this file of games")},
               {"save", takes::file, msgid("keeps the study in this file too")}}),
          study_board};
}

}  // namespace jeux::cli::commands
