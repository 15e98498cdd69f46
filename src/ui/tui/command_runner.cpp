#include "src/ui/tui/command_runner.hpp"

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "src/session/answers.hpp"
#include "src/ui/tui/pager.hpp"

namespace jeux::ui::tui {

using session::Verb;

namespace {

/// With no word, the other way.
bool switched(std::string_view word, bool on) {
  const std::string folded = fold(word);
  if (word.empty()) return !on;
  if (folded == "on" || folded == "yes" || folded == "oui") return true;
  if (folded == "off" || folded == "no" || folded == "non") return false;
  throw Error(tr("say on or off, not '{}'", printable(word)));
}

}  // namespace

void CommandRunner::execute(const session::Command& command, const Playback& shown) {
  const auto say = [&](std::string text) { reply = Remark{std::move(text), render::Ink::Accent}; };
  reply.reset();
  switch (command.verb) {
    case Verb::Help:
      overlay = page_of_help(shown.game(), *options, shown.status().task.has_value());
      break;
    case Verb::Rules: overlay = page_of_rules(shown.game()); break;
    case Verb::Board: break;
    case Verb::Flip: turned = !turned; return say(tr("The board is turned round."));
    case Verb::Marks:
      options->marks = switched(command.argument, options->marks);
      return say(options->marks ? tr("The legal moves are marked.")
                                : tr("The legal moves are not marked."));
    case Verb::Graphics: return say(display->set_graphics(command.argument));
    case Verb::Theme: return say(display->set_theme(command.argument));
    case Verb::Moves:
    case Verb::Pieces:
    case Verb::History:
    case Verb::Dice: shown.require_uncovered(); [[fallthrough]];
    case Verb::Clock:
    case Verb::Position: {
      Words lines = session::answer(shown.client(), command.verb);
      if (lines.size() == 1 && width_of(lines[0]) < 150 && command.verb != Verb::Position) {
        say(lines[0]);
      } else {
        overlay = page_of_lines(std::move(lines));
      }
      break;
    }
    case Verb::Review: detour = {Verb::Review, 0, turned}; break;
    case Verb::Study: detour = {Verb::Study, shown.position().history().size(), turned}; break;
    case Verb::Next:
    case Verb::Lobby:
    case Verb::Practice:
    case Verb::Menu:
    case Verb::Quit: parting = session::parting_for(shown.client(), command.verb); break;
    case Verb::Say:
      if (!command.argument.empty()) return shown.client().execute(command);
      overlay = page_of_lines(session::answer(shown.client(), command.verb));
      overlay->press({Key::End});
      break;
    case Verb::Solution:
      session::require_task(shown.client());
      return shown.client().execute(command);
    case Verb::Hint:
      shown.require_uncovered();
      if (!shown.status().task) reply = Remark{tr("Looking for a hint…"), render::Ink::Faint};
      [[fallthrough]];
    default: shown.client().execute(command);
  }
}

void CommandRunner::attempt(const std::function<void()>& step) try {
  step();
} catch (const Error& error) {
  reply = Remark{as_sentence(error.what()), render::Ink::Warning};
}

}  // namespace jeux::ui::tui
