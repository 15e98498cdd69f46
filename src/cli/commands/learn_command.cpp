#include "src/cli/commands/learn_command.hpp"

#include "base/console.hpp"
#include "games/catalogue.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/commands/subcommands.hpp"
#include "src/learn/lessons/lesson_goal.hpp"
#include "src/record/json.hpp"
#include "src/server/lobby/client.hpp"
#include "src/ui/lessons/lessons.hpp"
#include "src/ui/menu/choice.hpp"
#include "src/ui/visit.hpp"

namespace jeux::cli::commands {
namespace {

using learn::lessons::Lesson;

struct LessonChoice {
  /// With no entry, the person is to choose.
  Selection game;
  std::string lesson;
};

LessonChoice chosen_lesson(const parser::Arguments& arguments) {
  LessonChoice choice;
  arguments.forbid_without("variant", "game");
  if (const auto game = arguments.text("game"))
    choice.game = select_game(*game, arguments.all("variant"));
  if (const auto name = arguments.text("lesson")) {
    const Lesson lesson = learn::lessons::find_lesson(*name, choice.game.entry);
    if (choice.game.variants.empty()) choice.game = lesson.selection;
    choice.lesson = lesson.id;
  }
  return choice;
}

record::Json lesson_json(const Lesson& lesson) {
  const learn::lessons::Example example = learn::lessons::example_of(lesson);
  Words solution;
  for (const Action action : example.solution)
    solution.push_back(example.before->game().token(action));
  return {{"id", lesson.id},
          {"game", lesson.selection.entry->id},
          {"title", lesson.title.in()},
          {"variants", lesson.selection.variants},
          {"position", example.before->text()},
          {"task", lesson.steps.front().task.in()},
          {"solution", solution}};
}

void print_lessons(const LessonChoice& choice) {
  for (const Entry& entry : catalogue()) {
    if (choice.game.entry != nullptr && choice.game.entry != &entry) continue;
    for (const Lesson& lesson : learn::lessons::lessons_of(entry)) {
      if (choice.lesson.empty() || choice.lesson == lesson.id)
        print_line(record::json_text(lesson_json(lesson), ascii_only()));
    }
  }
}

int give_lessons(const parser::Arguments& arguments) {
  storage::PlayOptions options;
  const storage::Storage storage = read_settings(arguments, options);
  if (arguments.has("json")) {
    print_lessons(chosen_lesson(arguments));
    return 0;
  }
  read_play_options(arguments, options);
  server::lobby::Client lobby(storage);
  return learn_and_play(arguments, options, storage, lobby);
}

}  // namespace

void check_learning(const parser::Arguments& arguments) {
  chosen_lesson(arguments);
}

int learn_and_play(const parser::Arguments& arguments, storage::PlayOptions& options,
                   const storage::Storage& storage, session::Lobby& lobby) {
  LessonChoice choice = chosen_lesson(arguments);
  ui::front::FrontEnd front(options);
  if (ui::lessons::browse_lessons(front, choice.game, storage, choice.lesson) !=
      session::Parting::Next)
    return front.close();
  return ui::visit(front, ui::menu::proposed_game(choice.game, options, storage), options, storage,
                   lobby);
}

parser::Subcommand learn_command() {
  std::vector<parser::Option> options = screen_option_list({"game", "variant"});
  options.insert(options.begin(), {{"lesson", takes::text("ID"), msgid("starts with this lesson")},
                                   parser::json_option});
  return {"learn",
          msgid("Teaches a game in a few short lessons."),
          {},
          std::move(options),
          give_lessons};
}

}  // namespace jeux::cli::commands
