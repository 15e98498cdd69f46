// What the keys and the mouse do in a game.

#include <algorithm>
#include <array>

#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "games/core/typed_move.hpp"
#include "src/analysis/judge.hpp"
#include "src/session/answers.hpp"
#include "src/session/search_options.hpp"
#include "src/text/letters.hpp"
#include "src/text/wrapping.hpp"
#include "src/tui/game_screen.hpp"
#include "src/tui/pager.hpp"
#include "src/tui/review_screen.hpp"

namespace jeux {
namespace {

struct Shortcut {
  char32_t function;
  char32_t control;
  Verb verb;
};

constexpr std::array<Shortcut, 6> shortcuts{{{2, U'T', Verb::Hint},
                                             {3, U'U', Verb::Undo},
                                             {4, U'R', Verb::Redo},
                                             {5, U'F', Verb::Flip},
                                             {6, U'E', Verb::Review},
                                             {9, U'N', Verb::Menu}}};

}  // namespace

void GameScreen::press(const Key& key) {
  guard_.before(key, input_);
  if (key.kind == Key::None) return;
  if (key.quits()) {
    // A move that was given is played, and so saved, however soon the end follows it.
    if (!input_.overlay) advance(true);
    parting_ = key.kind == Key::Closed ? Parting::CutOff : Parting::Quit;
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
    input_.reply = Remark{as_sentence(error.what()), Ink::Warning};
  }
}

void GameScreen::handle(const Key& key) {
  if (handle_typing(key)) return;
  if (key.asks_help()) return obey({Verb::Help});
  for (const Shortcut& shortcut : shortcuts) {
    if (key.is(Key::Function, shortcut.function) || key.is(Key::Control, shortcut.control)) {
      return obey({shortcut.verb});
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
  if (const std::optional<Order> order = read_order(line)) return obey(*order);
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
    return obey({afterwords(game())[spot.index].verb});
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
  table_->submit(move);
  input_.reply.reset();
  if (!position().mid_turn() && position().actor() != chance_seat) news_.clear();
  refresh();
}

void GameScreen::obey(const Order& order) {
  input_.reply.reset();
  if (covered() &&
      (order.verb == Verb::Moves || order.verb == Verb::Hint || order.verb == Verb::Pieces ||
       order.verb == Verb::History || order.verb == Verb::Dice)) {
    throw Error(tr("press Enter first, to see your cards"));
  }
  switch (order.verb) {
    case Verb::Help: input_.overlay = page_of_help(game()); break;
    case Verb::Rules: input_.overlay = page_of_rules(game()); break;
    case Verb::Board: break;
    case Verb::Flip: turned_ = !turned_; break;
    case Verb::Moves:
    case Verb::Pieces:
    case Verb::History:
    case Verb::Dice:
    case Verb::Position: {
      Words lines = answer(*table_, order.verb);
      if (lines.size() == 1 && width_of(lines[0]) < 150 && order.verb != Verb::Position) {
        input_.reply = Remark{lines[0], Ink::Accent};
      } else {
        input_.overlay = page_of_lines(std::move(lines));
      }
      break;
    }
    case Verb::Review:
      require_no_secrets(*table_);
      input_.overlay = std::make_shared<ReviewScreen>(
          Reviewed{position().clone(), status_.players, {}, status_.outcome},
          player_options(*options_, default_review_level), turned_);
      break;
    case Verb::Menu: parting_ = Parting::Menu; break;
    case Verb::Quit: parting_ = Parting::Quit; break;
    default:
      table_->obey(order);
      if (order.verb == Verb::Hint) input_.reply = Remark{tr("Looking for a hint…"), Ink::Faint};
  }
}

}  // namespace jeux
