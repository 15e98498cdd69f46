#include "src/ui/lobby/lobby_screen.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "games/catalogue.hpp"
#include "src/ui/plain/typed_words.hpp"
#include "src/ui/tui/news_pace.hpp"
#include "src/ui/tui/pager.hpp"

namespace jeux::ui::lobby {

using tui::Key;

LobbyScreen::LobbyScreen(Clerk& clerk, std::string complaint)
    : clerk_(&clerk), reply_(std::move(complaint)), refused_(!reply_.empty()) {}

desk::Departure LobbyScreen::run(tui::Terminal& terminal) {
  session::Lobby& lobby = clerk_->lobby();
  for (tui::NewsPace pace; !departure_;) {
    follow_lobby();
    if (lobby.call()) return {session::Parting::Lobby};
    terminal.show(draw(terminal.size(), terminal.display().style()));
    press(terminal.settled(pace.read(terminal, lobby.descriptor())));
  }
  return std::move(*departure_);
}

void LobbyScreen::follow_lobby() {
  session::Lobby& lobby = clerk_->lobby();
  for (session::Event& event : lobby.update()) {
    if (event.kind != session::Event::Kind::Note) continue;
    reply_ = std::move(event.text);
    refused_ = true;
  }
  main_.set(main_rows(lobby.view()));
  people_.set(people_rows(lobby.view()));
}

void LobbyScreen::press(const Key& key) try {
  if (key.kind == Key::None || key.kind == Key::Release) return;
  reply_.clear();
  if (key.kind == Key::Escape && form_ && !text_ && form_->drop_search()) return;
  if (key.quits()) {
    departure_ = {session::Parting::Quit};
  } else if (key.goes_back()) {
    back();
  } else if (text_) {
    if (!text_->press(key)) text_.reset();
  } else if (form_ && key.asks_help()) {
    text_ = tui::page_of_rules(*make_game(form_->terms().rules));
  } else if (form_) {
    if (form_->press(key)) show(clerk_->execute(form_->purpose(), form_->terms()));
  } else {
    press_in_lobby(key);
  }
} catch (const Error& error) {
  reply_ = as_sentence(error.what());
  refused_ = true;
}

void LobbyScreen::press_in_lobby(const Key& key) {
  if (!typed_ && key.asks_help()) return execute({Verb::Help});
  if (!typed_ && key.kind == Key::Character && !key.confirms())
    typed_ = clerk_->options().chat || key.code == U':' ? "" : ":";
  if (typed_ && key.kind == Key::Enter) return enter_line(*typed_);
  if (typed_ && tui::edit_line(*typed_, key, 200)) {
    if (typed_->empty()) typed_.reset();
    return;
  }
  if (key.kind == Key::Tab || key.kind == Key::BackTab) on_people_ = !on_people_;
  if (key.kind == Key::Left || key.kind == Key::Right) on_people_ = key.kind == Key::Right;
  if (key.kind == Key::Press && pages_.empty()) on_people_ = people_.holds(key.mouse);
  RowList& list = pages_.empty() ? focused() : pages_.back();
  const bool picked = list.press(key);
  if (list.selected() == nullptr) return;
  const std::optional<Command> command =
      key.kind == Key::Delete ? list.selected()->removal : list.selected()->command;
  if (command && (picked || key.kind == Key::Delete)) execute(*command);
}

/// A line that is refused stays, to be put right.
void LobbyScreen::enter_line(const std::string& line) {
  // These words act on every other screen, and nobody means them as talk.
  const bool acts = plain::common_verb(line).has_value();
  const Command command =
      acts || line.starts_with(':') ? read_command(line) : Command{Verb::Say, line};
  const std::string kept = *std::exchange(typed_, std::nullopt);
  try {
    execute(command);
  } catch (const Error&) {
    typed_ = kept;
    throw;
  }
}

void LobbyScreen::execute(const Command& command) {
  if (command.verb == Verb::Name && command.argument.empty()) {
    typed_ = ":" + verb_name(Verb::Name) + " ";
    return;
  }
  if (!clerk_->lacks_terms(command)) {
    show(clerk_->execute(command));
    if (command.verb == Verb::Mute || command.verb == Verb::Unmute) pages_.clear();
    return;
  }
  if (auto game = command.verb == Verb::Next ? clerk_->lobby().take_next({}) : std::nullopt) {
    departure_ = {.game = std::move(game)};
    return;
  }
  form_.emplace(command, clerk_->terms(), clerk_->options().level_cap);
}

void LobbyScreen::show(Answer answer) {
  constexpr std::size_t deepest = 20;
  reply_ = std::move(answer.sentence);
  refused_ = false;
  if (!answer.rows.empty()) pages_.emplace_back(std::move(answer.rows));
  if (pages_.size() > deepest) pages_.erase(pages_.begin());
  if (!answer.text.empty()) text_ = tui::page_of_lines(std::move(answer.text));
  departure_ = std::move(answer.departure);
}

void LobbyScreen::back() {
  if (text_) {
    text_.reset();
  } else if (form_) {
    form_.reset();
  } else if (typed_) {
    typed_.reset();
  } else if (!pages_.empty()) {
    pages_.pop_back();
  } else {
    departure_ = {session::Parting::Menu};
  }
}

}  // namespace jeux::ui::lobby
