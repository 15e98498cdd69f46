#include "src/ui/render/commands_page.hpp"

#include "base/translation.hpp"
#include "src/session/commands.hpp"

namespace jeux::ui::render {
namespace {

/// Null for a command that only a game has.
const char* help_in_exercise(const session::VerbInfo& info) {
  using enum session::Verb;
  switch (info.verb) {
    case New: return msgid("starts this one again");
    case Menu: return msgid("goes back; from a lesson, to the list of lessons");
    case Quit: return msgid("leaves jeux");
    case Help:
    case Rules:
    case Moves:
    case Hint:
    case Undo:
    case Board:
    case Pieces:
    case Flip:
    case Marks:
    case Graphics:
    case Theme:
    case History:
    case Position:
    case Solution:
    case Next: return info.help;
    default: return nullptr;
  }
}

}  // namespace

void add_commands(Page& page, std::string_view prefix, const storage::PlayOptions& options,
                  bool exercise) {
  for (const session::VerbInfo& info : session::verbs_offered(options)) {
    if (const char* help = exercise ? help_in_exercise(info) : info.help)
      page.term(std::string(prefix) + info.usage(), tr(help), session::usage_width);
  }
}

}  // namespace jeux::ui::render
