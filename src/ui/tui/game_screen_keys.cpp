// What the keys and the mouse do in a game.

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/typed_move.hpp"
#include "src/analysis/judge.hpp"
#include "src/session/answers.hpp"
#include "src/session/search_options.hpp"
#include "src/ui/tui/game_screen.hpp"
#include "src/ui/tui/pager.hpp"
#include "src/ui/tui/review_screen.hpp"

namespace jeux::ui::tui {
namespace {

struct Shortcut {
  char32_t function;
  char32_t control;
  session::Verb verb;
};

constexpr std::array<Shortcut, 6> shortcuts{{{2, U'T', session::Verb::Hint},
                                             {3, U'U', session::Verb::Undo},
                                             {4, U'R', session::Verb::Redo},
                                             {5, U'F', session::Verb::Flip},
                                             {6, U'E', session::Verb::Review},
                                             {9, U'N', session::Verb::Menu}}};

}  // namespace

void GameScreen::press(const Key& key) {
  guard_.before(key, input_);
  if (key.kind == Key::None) return;
  if (key.quits()) {
    // A move that was given is played, and so saved, however soon the end follows it.
    if (!input_.overlay) advance(true);
    parting_ = key.kind == Key::Closed ? session::Parting::CutOff : session::Parting::Quit;
    return;
  }
  if (input_.overlay && !key.is(Key::Character, U':')) {
    if (!input_.overlay->press(key)) input_.overlay.reset();
    return;
  }
  input_.overlay.reset();
  if (animating() && key.kind != Key::Release) {
    advance(true);
    // A key that is struck to skip must not also play, in a position that has not been seen.
    if (!input_.typed && (key.confirms() || key.kind == Key::Press)) return;
  }
  try {
    handle(key);
  } catch (const Error& error) {
    input_.reply = Remark{as_sentence(error.what()), render::Ink::Warning};
  }
}

void GameScreen::handle(const Key& key) {
  if (handle_typing(key)) return;
  if (key.asks_help()) return execute({session::Verb::Help});
  for (const Shortcut& shortcut : shortcuts) {
    if (key.is(Key::Function, shortcut.function) || key.is(Key::Control, shortcut.control)) {
      return execute({shortcut.verb});
    }
  }
  if (!covered()) return handle_pointing(key);
  if (key.confirms() || key.kind == Key::Press) {
    at_keyboard_ = status_.viewer;
    aim_cursor(true);
  }
}

bool GameScreen::handle_typing(const Key& key) {
  constexpr int longest = 400;
  if (!input_.typed) {
    if (key.kind != Key::Character || key.confirms() || key.asks_help()) return false;
    input_.typed.emplace();
  }
  if (key.kind == Key::Enter) {
    enter_line(*std::exchange(input_.typed, std::nullopt));
  } else if (edit_line(*input_.typed, key, longest) || key.kind == Key::Escape) {
    if (input_.typed->empty() || key.kind == Key::Escape) input_.typed.reset();
  } else {
    return false;
  }
  return true;
}

void GameScreen::handle_pointing(const Key& key) {
  Spot& cursor = input_.cursor;
  if (key.confirms()) return activate(cursor);
  switch (key.kind) {
    case Key::Up: cursor = spots_.step(cursor, {0, -1}); break;
    case Key::Down: cursor = spots_.step(cursor, {0, 1}); break;
    case Key::Left: cursor = spots_.step(cursor, {-1, 0}); break;
    case Key::Right: cursor = spots_.step(cursor, {1, 0}); break;
    case Key::Tab:
    case Key::BackTab:
      cursor = spots_.following(cursor, input_.picker.choices(), key.kind == Key::BackTab);
      break;
    case Key::Escape:
    case Key::Backspace:
      input_.reply.reset();
      if (input_.picker.cancel()) aim_cursor(game().has_chance());
      break;
    case Key::Press:
      pressed_ = spots_.at(key.mouse);
      if (pressed_) activate(cursor = *pressed_);
      break;
    case Key::Release: {
      // The end of a drag.
      const std::optional<Spot> spot = spots_.at(key.mouse);
      const std::optional<Spot> start = std::exchange(pressed_, std::nullopt);
      if (spot && start && spot != start && spot->kind == Spot::OnBoard &&
          std::ranges::count(input_.picker.picked(), *start) > 0) {
        activate(cursor = *spot);
      }
      break;
    }
    default: break;
  }
}

void GameScreen::enter_line(const std::string& line) {
  if (trimmed(line) == ":") return;
  if (const std::optional<session::Command> command = session::read_command(line))
    return execute(*command);
  if (covered()) throw Error(tr("press Enter first, to see your cards"));
  // Typed ahead, a move waits on its line for the turn.
  if (!status_.awaited && !status_.outcome.over()) input_.typed = line;
  const std::vector<Spot> picked = input_.picker.picked();
  const bool card_picked = !picked.empty() && picked.front().kind == Spot::Card;
  if (card_picked && !read_typed_move(*input_.picker.position(), line).actions.empty()) {
    return submit(game().token(input_.picker.position()->history().back().action) + " " + line);
  }
  submit(line);
}

void GameScreen::activate(Spot spot) {
  input_.reply.reset();
  if (status_.outcome.over()) {
    if (spot.kind != Spot::Button) throw Error(tr("the game is over"));
    return execute({afterwords(game())[spot.index].verb});
  }
  if (!status_.awaited) throw Error(tr("it is not your turn"));
  if (only_move_due_ && spot.kind != Spot::Die &&
      std::ranges::count(input_.picker.choices(), spot) > 0) {
    return submit(position().tokens().front());
  }
  hinted_.clear();
  if (const std::optional<std::string> move = input_.picker.pick(spot)) return submit(*move);
  if (spot.kind != Spot::Die) aim_cursor(game().has_chance());
}

void GameScreen::submit(const std::string& move) {
  client_->submit(move);
  input_.reply.reset();
  if (!position().mid_turn() && position().actor() != chance_seat) news_.clear();
  refresh();
}

void GameScreen::execute(const session::Command& command) {
  input_.reply.reset();
  if (covered() &&
      (command.verb == session::Verb::Moves || command.verb == session::Verb::Hint ||
       command.verb == session::Verb::Pieces || command.verb == session::Verb::History ||
       command.verb == session::Verb::Dice)) {
    throw Error(tr("press Enter first, to see your cards"));
  }
  switch (command.verb) {
    case session::Verb::Help: input_.overlay = page_of_help(game()); break;
    case session::Verb::Rules: input_.overlay = page_of_rules(game()); break;
    case session::Verb::Board: break;
    case session::Verb::Flip: turned_ = !turned_; break;
    case session::Verb::Moves:
    case session::Verb::Pieces:
    case session::Verb::History:
    case session::Verb::Dice:
    case session::Verb::Position: {
      Words lines = session::answer(*client_, command.verb);
      if (lines.size() == 1 && width_of(lines[0]) < 150 &&
          command.verb != session::Verb::Position) {
        input_.reply = Remark{lines[0], render::Ink::Accent};
      } else {
        input_.overlay = page_of_lines(std::move(lines));
      }
      break;
    }
    case session::Verb::Review:
      session::require_no_secrets(*client_);
      input_.overlay = std::make_shared<ReviewScreen>(
          Reviewed{position().clone(), status_.players, {}, status_.outcome},
          session::player_options(*options_, analysis::default_review_level), turned_);
      break;
    case session::Verb::Menu: parting_ = session::Parting::Menu; break;
    case session::Verb::Quit: parting_ = session::Parting::Quit; break;
    default:
      client_->execute(command);
      if (command.verb == session::Verb::Hint)
        input_.reply = Remark{tr("Looking for a hint…"), render::Ink::Faint};
  }
}

}  // namespace jeux::ui::tui
