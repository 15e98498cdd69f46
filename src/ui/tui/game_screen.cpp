// How the screen follows the table.

#include "src/ui/tui/game_screen.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/msgid.hpp"

namespace jeux::ui::tui {

GameScreen::GameScreen(session::GameClient& client, const storage::PlayOptions& options)
    : client_(&client), options_(&options) {
  refresh();
  if (!position().history().empty()) news_.add(position(), shares_secrets() ? no_seat : viewer());
  aim_cursor(true);
}

void GameScreen::advance(bool hurry) {
  if (hurry) animation_.skip();
  if (input_.overlay) return;
  // A game between computers must leave time for the keys and the screen.
  const Clock::time_point limit = Clock::now() + std::chrono::milliseconds(15);
  unread_ = true;
  while (unread_ && !animation_.running(Clock::now()) && Clock::now() < limit) {
    const std::optional<session::Event> event = client_->next();
    unread_ = event.has_value();
    if (event) take(*event, hurry);
  }
  status_ = client_->status();
  play_only_move();
}

int GameScreen::descriptor() const {
  if (input_.overlay) return input_.overlay->descriptor();
  return animating() ? -1 : client_->descriptor();
}

std::optional<Clock::time_point> GameScreen::deadline() const {
  if (input_.overlay) return std::nullopt;
  if (animating()) return animation_.deadline();
  if (unread_) return Clock::now();
  return input_.typed ? std::nullopt : only_move_due_;
}

bool GameScreen::covered() const {
  return shares_secrets() && status_.viewer < max_seats && status_.viewer != at_keyboard_;
}

void GameScreen::take(const session::Event& event, bool hurry) {
  if (event.kind != session::Event::Kind::Played)
    input_.reply = Remark{event.text, render::Ink::Accent};
  if (event.kind == session::Event::Kind::Hint) {
    const Gesture gesture = position().gesture(event.action);
    while (input_.picker.cancel()) {
    }
    hinted_.clear();
    for (const Point point : gesture.points) hinted_.push_back({Spot::OnBoard, point});
    if (!hinted_.empty())
      input_.cursor = hinted_[input_.picker.picked().empty() ? 0 : hinted_.size() - 1];
  }
  if (event.kind == session::Event::Kind::Hint || event.kind == session::Event::Kind::Note) return;
  refresh();
  if (event.kind == session::Event::Kind::Changed) return news_.clear();
  // A refusal was about an earlier position.
  if (input_.reply && input_.reply->ink == render::Ink::Warning) input_.reply.reset();
  news_.add(position(), shares_secrets() ? no_seat : viewer());
  const Seat actor = position().history().back().actor;
  const bool foreign = actor == chance_seat || !status_.own[actor];
  if (options_->animation && !hurry) {
    animation_.start(position(), viewer(), foreign, !status_.awaited && !status_.outcome.over());
  }
  // Not after an undo, which would be undone at once.
  if (options_->auto_play && game().has_chance() && status_.awaited &&
      position().actions().size() == 1) {
    only_move_due_ = Clock::time_point::max();
  }
}

/// After any change of the position.
void GameScreen::refresh() {
  status_ = client_->status();
  guard_.forget();
  hinted_.clear();
  only_move_due_.reset();
  input_.picker = status_.awaited ? Picker(position()) : Picker();
  const Seat reader = shares_secrets() ? no_seat : viewer();
  turns_ = session::turns_of(position(), reader);
  mark_last_turn(last_turn_, position(), reader);
  if (status_.outcome.over()) input_.cursor = {Spot::Button, 0};
  const bool first_turn = position().history().size() <= 1;
  if (status_.awaited) aim_cursor(first_turn || game().has_chance() || position().mid_turn());
}

void GameScreen::play_only_move() {
  if (!only_move_due_ || !listening() || input_.typed) return;
  const Clock::time_point now = Clock::now();
  only_move_due_ = std::min(*only_move_due_, now + std::chrono::milliseconds(900));
  if (now < *only_move_due_) return;
  only_move_due_.reset();
  input_.reply.reset();
  try {
    client_->submit(position().tokens().front());
  } catch (const Error& error) {
    input_.reply = Remark{as_sentence(error.what()), render::Ink::Warning};
  }
  unread_ = true;
}

/// Moves the cursor to something that can be picked, if asked to or if it would be of no use where
/// it is. Otherwise it stays where the person left it.
void GameScreen::aim_cursor(bool insist) {
  std::vector<Spot> choices = input_.picker.choices();
  if (choices.empty()) return;
  const bool points = std::ranges::count(choices, Spot::OnBoard, &Spot::kind) > 0;
  if (!insist && points && input_.cursor.kind == Spot::OnBoard) return;
  const Spot::Kind first = std::ranges::min(choices, {}, &Spot::kind).kind;
  std::erase_if(choices, [&](Spot spot) { return spot.kind != first; });
  draw_screen(model(), window_, spots_);
  input_.cursor = spots_.nearest(input_.cursor, choices);
}

std::vector<Afterword> afterwords(const Game& game) {
  std::vector<Afterword> words{{msgid("Rematch"), session::Verb::New},
                               {msgid("Swap sides"), session::Verb::Swap},
                               {msgid("Review"), session::Verb::Review},
                               {msgid("Menu"), session::Verb::Menu},
                               {msgid("Quit"), session::Verb::Quit}};
  if (game.seat_count() == 1) words.erase(words.begin() + 1);
  return words;
}

session::Parting play_on_screen(Terminal& terminal, session::GameClient& client,
                                const storage::PlayOptions& options) {
  GameScreen screen(client, options);
  while (!screen.parting()) {
    screen.advance(terminal.lags());
    terminal.show(screen.draw(terminal.size()));
    if (screen.animating()) terminal.probe();
    screen.press(terminal.read(screen.descriptor(), screen.deadline()));
  }
  return *screen.parting();
}

}  // namespace jeux::ui::tui
