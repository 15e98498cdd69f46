#include "src/ui/tui/command_runner.hpp"

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/wrapping.hpp"
#include "src/session/answers.hpp"
#include "src/session/search_options.hpp"
#include "src/ui/tui/pager.hpp"
#include "src/ui/tui/review_screen.hpp"

namespace jeux::ui::tui {

using session::Verb;

void CommandRunner::execute(const session::Command& command, const Playback& shown) {
  reply.reset();
  switch (command.verb) {
    case Verb::Help: overlay = page_of_help(shown.game()); break;
    case Verb::Rules: overlay = page_of_rules(shown.game()); break;
    case Verb::Board: break;
    case Verb::Flip: turned = !turned; break;
    case Verb::Moves:
    case Verb::Pieces:
    case Verb::History:
    case Verb::Dice: shown.require_uncovered(); [[fallthrough]];
    case Verb::Position: {
      Words lines = session::answer(shown.client(), command.verb);
      if (lines.size() == 1 && width_of(lines[0]) < 150 && command.verb != Verb::Position) {
        reply = Remark{lines[0], render::Ink::Accent};
      } else {
        overlay = page_of_lines(std::move(lines));
      }
      break;
    }
    case Verb::Review:
      session::require_no_secrets(shown.client());
      overlay = std::make_shared<ReviewScreen>(
          Reviewed{shown.position().clone(), shown.status().players, {}, shown.status().outcome},
          session::player_options(*options, analysis::default_review_level), turned);
      break;
    case Verb::Menu: parting = session::Parting::Menu; break;
    case Verb::Quit: parting = session::Parting::Quit; break;
    case Verb::Hint:
      shown.require_uncovered();
      reply = Remark{tr("Looking for a hint…"), render::Ink::Faint};
      [[fallthrough]];
    default: shown.client().execute(command);
  }
}

void CommandRunner::attempt(const std::function<void()>& step) try {
  step();
} catch (const Error& error) {
  reply = Remark{as_sentence(error.what()), render::Ink::Warning};
}

std::optional<Verb> shortcut_of(const Key& key) {
  const auto is = [&](char32_t function, char32_t control) {
    return key.is(Key::Function, function) || key.is(Key::Control, control);
  };
  if (key.asks_help()) return Verb::Help;
  if (is(2, U'T')) return Verb::Hint;
  if (is(3, U'U')) return Verb::Undo;
  if (is(4, U'R')) return Verb::Redo;
  if (is(5, U'F')) return Verb::Flip;
  if (is(6, U'E')) return Verb::Review;
  return is(9, U'N') ? std::optional(Verb::Menu) : std::nullopt;
}

std::vector<std::pair<std::string, Verb>> afterwords(const Game& game) {
  std::vector<std::pair<std::string, Verb>> words{{tr("Rematch"), Verb::New},
                                                  {tr("Swap sides"), Verb::Swap},
                                                  {tr("Review"), Verb::Review},
                                                  {tr("Menu"), Verb::Menu},
                                                  {tr("Quit"), Verb::Quit}};
  if (game.seat_count() == 1) words.erase(words.begin() + 1);
  return words;
}

}  // namespace jeux::ui::tui
