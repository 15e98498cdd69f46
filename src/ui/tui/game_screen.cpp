#include "src/ui/tui/game_screen.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "src/session/move_input.hpp"
#include "src/ui/tui/shortcuts.hpp"

namespace jeux::ui::tui {

GameScreen::GameScreen(session::GameClient& client, storage::PlayOptions& options, Display& display)
    : shown_(client), input_{{&options, &display}} {
  begin_move();
  aim_cursor(true);
}

void GameScreen::advance(bool hurry) {
  if (hurry) shown_.skip();
  if (input_.commands.overlay) return;
  // A game between computers must leave time for the keys and the screen.
  const Clock::time_point limit = Clock::now() + std::chrono::milliseconds(15);
  while (const std::optional<session::Event> event = shown_.next()) {
    take(*event, hurry);
    if (Clock::now() >= limit) break;
  }
  if (!only_move_due_ || !shown_.listening() || input_.typed) return;
  only_move_due_ = std::min(*only_move_due_, Clock::now() + std::chrono::milliseconds(900));
  if (Clock::now() < *only_move_due_) return;
  only_move_due_.reset();
  input_.commands.attempt([&] { submit(shown_.position().tokens().front()); });
}

Picture GameScreen::draw(Cell window) {
  window_ = window;
  const std::shared_ptr<Overlay>& overlay = input_.commands.overlay;
  return overlay ? overlay->draw(window, input_.commands.display->style())
                 : draw_screen(model(), window, spots_);
}

void GameScreen::press(const Key& key) {
  guard_.before(key, input_);
  std::shared_ptr<Overlay>& overlay = input_.commands.overlay;
  if (key.kind == Key::None) return;
  keys_struck_ = true;
  if (key.quits()) {
    // A move that was given is played, and so saved, however soon the end follows it.
    if (!overlay) advance(true);
    input_.commands.parting =
        key.kind == Key::Closed ? session::Parting::CutOff : session::Parting::Quit;
    return;
  }
  if (overlay && !key.is(Key::Character, U':')) {
    if (!overlay->press(key)) overlay.reset();
    return;
  }
  overlay.reset();
  if (animating() && key.kind != Key::Release) {
    const bool unseen = shown_.hides_news();
    advance(true);
    // A key that is struck to skip must not also play, in a position that has not been seen.
    if (unseen && !input_.typed && (key.confirms() || key.kind == Key::Press)) return;
  }
  input_.commands.attempt([&] { handle(key); });
}

int GameScreen::descriptor() const {
  return animating() || input_.commands.overlay ? -1 : shown_.client().descriptor();
}

std::optional<Clock::time_point> GameScreen::deadline() const {
  if (input_.commands.overlay) return std::nullopt;
  const auto due = shown_.deadline() || input_.typed ? shown_.deadline() : only_move_due_;
  const controller::Clocks& clocks = shown_.status().clocks;
  if (clocks.running() == no_seat) return due;
  const Clock::time_point tick =
      Clock::now() + controller::until_next_face(clocks.remaining(clocks.running()));
  return std::min(due.value_or(tick), tick);
}

void GameScreen::take(const session::Event& event, bool hurry) {
  using enum session::Event::Kind;
  std::optional<Remark>& reply = input_.commands.reply;
  if (event.kind == Called) input_.commands.parting = session::Parting::Menu;
  if (event.kind == Said) return shown_.hear();
  // An exercise keeps its hint in the panel, so that the reason for a refusal stays too.
  const bool task = shown_.status().task.has_value();
  if (event.kind != Played && (event.kind != Hint || !task))
    reply = Remark{event.text, render::Ink::Accent};
  if (event.kind == Hint && event.action != Action{}) show_hint(event);
  if (event.kind == Played || event.kind == Changed) begin_move();
  if (event.kind != Played) return;
  // A refusal was about an earlier position.
  if (reply && reply->ink == render::Ink::Warning) reply.reset();
  if (input_.commands.options->animation && !hurry) shown_.animate();
  // Not after an undo, which would be undone at once.
  if (input_.commands.options->auto_play && shown_.game().has_chance() && shown_.status().awaited &&
      !task && shown_.position().actions().size() == 1) {
    only_move_due_ = Clock::time_point::max();
  }
}

/// First where to look, and when it is asked again, the move and why.
void GameScreen::show_hint(const session::Event& hint) {
  std::optional<Remark>& reply = input_.commands.reply;
  const session::Advice& advice = hint.advice;
  if (!advice.clue.empty() && !std::exchange(clued_, true)) {
    reply->text = tr("Hint: {}. Ask again for the move.", advice.clue);
    return input_.pointer.point_out(advice.points);
  }
  if (!advice.explanation.empty()) reply->text += ". " + advice.explanation;
  input_.pointer.suggest(shown_.position(), hint.action);
}

void GameScreen::take_detour(const session::TakeDetour& take) {
  const std::optional<session::Detour> detour = std::exchange(input_.commands.detour, std::nullopt);
  if (!detour) return;
  input_.commands.attempt([&] {
    if (!take) throw Error(tr("that is only for a game"));
    input_.commands.parting = take(shown_.client(), *detour);
  });
}

void GameScreen::begin_move() {
  clued_ = false;
  const Position& position = shown_.position();
  guard_.forget();
  only_move_due_.reset();
  input_.pointer.hinted.clear();
  input_.pointer.picker = shown_.status().awaited ? Picker(position) : Picker();
  if (shown_.status().outcome.over()) input_.pointer.cursor = {Spot::Button, 0};
  if (shown_.status().awaited) aim_cursor(position.history().size() <= 1 || position.mid_turn());
}

/// Unless it must move, the cursor stays where the person left it.
void GameScreen::aim_cursor(bool insist) {
  if (!insist && !shown_.game().has_chance() && input_.pointer.is_of_use()) return;
  draw_screen(model(), window_, spots_);
  input_.pointer.aim(spots_);
}

void GameScreen::handle(const Key& key) {
  std::optional<std::string>& typed = input_.typed;
  if (!typed && key.kind == Key::Character && !key.confirms() && !key.asks_help()) typed.emplace();
  if (typed && key.kind == Key::Enter) return enter_line(*std::exchange(typed, std::nullopt));
  if (typed && (edit_line(*typed, key, 400) || key.kind == Key::Escape)) {
    if (typed->empty() || key.kind == Key::Escape) typed.reset();
  } else if (const std::optional<session::Verb> verb = shortcut_of(key, shown_.status())) {
    if (verb == session::Verb::Say) {
      typed = session::verb_name(*verb, language()) + " ";
      return;
    }
    input_.commands.execute({*verb}, shown_);
  } else if (const int rows = rows_scrolled(key); rows != 0) {
    shown_.scroll(rows, spots_);
  } else if (shown_.covered()) {
    if (!key.confirms() && key.kind != Key::Press) return;
    shown_.uncover();
    aim_cursor(true);
  } else if (key.kind == Key::Escape || key.kind == Key::Backspace) {
    input_.commands.reply.reset();
    if (input_.pointer.picker.cancel()) aim_cursor(false);
  } else if (const std::optional<std::size_t> step = spots_.step_clicked(key)) {
    input_.commands.detour = {session::Verb::Review, *step, input_.commands.turned};
  } else if (const std::optional<Spot> spot = input_.pointer.press(key, spots_)) {
    activate(*spot);
  }
}

void GameScreen::enter_line(const std::string& line) {
  if (trimmed(line) == ":") return;
  for (const auto& [label, verb] : afterwords(shown_.game(), shown_.status())) {
    if (shown_.status().outcome.over() && session::names_button(line, label))
      return input_.commands.execute({verb}, shown_);
  }
  if (const auto command = session::read_command(line))
    return input_.commands.execute(*command, shown_);
  shown_.require_uncovered();
  // Typed ahead, a move waits on its line for the turn.
  if (!shown_.status().awaited && !shown_.status().outcome.over()) input_.typed = line;
  submit(input_.pointer.picker.completed(line));
}

void GameScreen::activate(Spot spot) {
  Pointer& pointer = input_.pointer;
  input_.commands.reply.reset();
  if (shown_.status().outcome.over()) {
    const std::optional<session::Task>& task = shown_.status().task;
    if (spot.kind != Spot::Button && task && task->met) return;
    if (spot.kind != Spot::Button && task) spot = {Spot::Button, 0};
    if (spot.kind != Spot::Button) throw Error(tr("the game is over"));
    const auto offered = afterwords(shown_.game(), shown_.status());
    if (spot.index < std::ssize(offered))
      input_.commands.execute({offered[spot.index].second}, shown_);
    return;
  }
  if (!shown_.status().awaited) throw Error(tr("it is not your turn"));
  if (only_move_due_ && spot.kind != Spot::Die &&
      std::ranges::count(pointer.picker.choices(), spot) > 0) {
    return submit(shown_.position().tokens().front());
  }
  pointer.hinted.clear();
  std::optional<std::string> move;
  try {
    move = pointer.picker.pick(spot);
  } catch (const Error&) {
    shown_.client().count_refusal();
    throw;
  }
  if (move) return submit(*move);
  if (spot.kind != Spot::Die) aim_cursor(false);
}

void GameScreen::submit(const std::string& move) {
  shown_.submit(move);
  input_.commands.reply.reset();
  begin_move();
}

ScreenModel GameScreen::model() const {
  ScreenModel model = shown_.model(input_.commands.reply);
  model.style = input_.commands.display->style();
  const storage::PlayOptions& options = *input_.commands.options;
  const bool over = shown_.status().outcome.over();
  model.turned = input_.commands.turned;
  model.typed = input_.typed;
  model.hints = game_hints(options.reminder, shown_.status());
  if (const std::string lack = input_.commands.display->shortfall(); !keys_struck_ && !lack.empty())
    model.remarks.push_back(Remark::alone(lack, render::Ink::Faint));
  if (!options.marks) model.scene.highlighted.clear();
  if (shown_.in_mid_action() || shown_.covered()) return model;
  const Spot cursor = input_.pointer.cursor;
  const bool on_board =
      cursor.kind == Spot::OnBoard && shown_.status().own.any() && !shown_.game().has_chance();
  if (on_board || shown_.listening() || over) model.marks.cursor = cursor;
  if (shown_.status().awaited)
    model.prompt = {input_.pointer.prompt(only_move_due_.has_value()), render::Ink::Strong};
  if (shown_.listening()) input_.pointer.mark(model, options.marks);
  if (!over || animating()) return model;
  for (const auto& [label, verb] : afterwords(shown_.game(), shown_.status()))
    model.buttons.push_back(label);
  return model;
}

session::Parting play_on_screen(Terminal& terminal, session::GameClient& client,
                                storage::PlayOptions& options, const session::TakeDetour& detour) {
  GameScreen screen(client, options, terminal.display());
  while (!screen.parting()) {
    screen.advance(terminal.lags());
    if (screen.parting()) break;
    terminal.show(screen.draw(terminal.size()));
    if (screen.animating()) terminal.probe();
    screen.press(terminal.read(screen.descriptor(), screen.deadline()));
    screen.take_detour(detour);
  }
  return *screen.parting();
}

}  // namespace jeux::ui::tui
