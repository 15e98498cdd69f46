#include "src/server/tables/remote_table.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/signals.hpp"
#include "src/session/move_input.hpp"

namespace jeux::server::tables {
namespace {

constexpr std::chrono::seconds longest_silence{10};
constexpr std::chrono::minutes longest_absence{10};

bool moves_on(const Message& message) {
  return message.view && (message.view->changed || !message.view->actions.empty());
}

Error no_answer() {
  return Error{tr("the table does not answer")};
}

}  // namespace

RemoteTable::RemoteTable(Destination destination, Greeting greeting, storage::Storage storage,
                         const std::function<TableState()>& fresh)
    : destination_(std::move(destination)),
      greeting_(std::move(greeting)),
      storage_(std::move(storage)),
      earshot_(storage_, destination_.limits.chat) {
  waits_.add(wakeup_.descriptor());
  Message welcome = join(fresh);
  mirror_.emplace(std::move(*welcome.view));
  inbox_.push_back({.note = welcome.note, .talk = welcome.talk});
}

RemoteTable::~RemoteTable() {
  suspend_idleness(false);
}

session::GameStatus RemoteTable::status() const {
  const View& view = mirror_->view();
  session::GameStatus status{
      .players = view.players,
      .viewer = view.seat,
      .outcome = position().outcome(),
      .warning = link_ ? view.warning : tr("The table has stopped; waiting for it to reopen."),
      .shared = true,
      .notice = view.notice,
      .clocks = view.clocks,
      .vacant = view.vacant,
      .absent = view.absent,
      .ratings = view.ratings,
      .rated = view.rated,
      .chat = destination_.limits.chat,
      .talk = earshot_.lines()};
  if (!link_) status.clocks.run(no_seat);
  if (view.concession.over()) status.outcome = view.concession;
  if (view.seat == no_seat) return status;
  status.own[view.seat] = view.plays;
  status.awaited = view.plays && position().actor() == view.seat && !status.outcome.over() &&
                   !mirror_->behind() && std::ranges::none_of(inbox_, moves_on);
  return status;
}

void RemoteTable::submit(std::string_view move) {
  require_turn();
  Request request{.kind = Request::Kind::Play, .after = position().history().size()};
  for (const Action action : session::read_move(position(), move)) {
    request.actions.push_back(position().game().token(action));
  }
  ask(request);
}

void RemoteTable::note_help() {
  if (!status().outcome.over()) send_command(session::Verb::Study);
}

void RemoteTable::execute(const session::Command& command) {
  using enum session::Verb;
  if (command.verb == Save) return save(command.argument);
  if (command.verb == Mute || command.verb == Unmute) {
    return inbox_.push_back({.note = earshot_.set_muted(command.argument, command.verb == Mute,
                                                        mirror_->view().holders)});
  }
  if (command.verb == Say) {
    earshot_.require_chat();
    destination_.directory.require_welcome();
  }
  if (command.verb == Hint && !mirror_->view().rated) require_turn();
  send_command(command.verb, command.argument);
  if (command.verb == Hint) adviser_.start(position(), destination_.limits);
}

void RemoteTable::settle() {
  if (!status().outcome.over() || !link_) return;
  const std::optional<Message> reply =
      exchange({.kind = Request::Kind::Command, .command = "clock"});
  if (reply && reply->view) inbox_.push_back(*reply);
  // A rematch that has begun meanwhile is left for `next`.
  for (; !inbox_.empty() && inbox_.front().refusal.empty() && !moves_on(inbox_.front());
       inbox_.pop_front())
    take(std::move(inbox_.front()));
}

std::optional<session::Event> RemoteTable::next() {
  wakeup_.drain();
  for (;;) {
    if (!events_.empty()) {
      session::Event event = std::move(events_.front());
      events_.pop_front();
      return event;
    }
    if (mirror_->behind()) {
      mirror_->step();
      return session::Event{session::Event::Kind::Played};
    }
    keep_copy();
    if (!link_) try_again();
    if (inbox_.empty() && link_) {
      if (std::optional<Message> message = await_message(*link_, {})) {
        inbox_.push_back(std::move(*message));
      } else if (link_->closed()) {
        lose_table();
        continue;
      }
    }
    if (inbox_.empty()) break;
    Message message = std::move(inbox_.front());
    inbox_.pop_front();
    take(std::move(message));
  }
  return adviser_.take();
}

void RemoteTable::take(Message message) {
  if (!message.refusal.empty()) throw Error(message.refusal);
  const bool changed = message.view && message.view->changed;
  if (moves_on(message)) adviser_.cancel();
  if (message.view) mirror_->take(std::move(*message.view));
  if (changed || !message.note.empty())
    events_.push_back(
        {changed ? session::Event::Kind::Changed : session::Event::Kind::Note, message.note});
  for (const Saying& saying : message.talk) {
    if (std::optional<std::string> line = earshot_.hear(saying))
      events_.push_back({session::Event::Kind::Said, std::move(*line)});
  }
  // A player who waits on another's clock is not idle, and would lose the game by being sent away.
  const View& view = mirror_->view();
  suspend_idleness(view.plays && view.clocks.running() != no_seat &&
                   view.clocks.running() != view.seat);
}

Message RemoteTable::join(const std::function<TableState()>& fresh) {
  // A table that was closing as we came is found closed the next time, and reopened.
  for (int tries = 0; tries < 3 && leaving_signal() == 0; ++tries) {
    Link link = reach_table(destination_, fresh);
    const uid_t host = account_behind(link.descriptor()).user;
    if (host_.value_or(host) != host) throw Error(tr("another account has taken the table's name"));
    link.send(encode(Request{Request::Kind::Join, greeting_}));
    std::optional<Message> reply =
        await_message(link, std::chrono::steady_clock::now() + longest_silence);
    if (!reply && link.closed()) continue;
    if (reply && !reply->refusal.empty()) throw Error(tr(reply->refusal));
    if (!reply || !reply->view) break;
    host_ = host;
    waits_.add(link.descriptor());
    link_ = std::move(link);
    return std::move(*reply);
  }
  throw no_answer();
}

void RemoteTable::lose_table() {
  waits_.remove(link_->descriptor());
  link_.reset();
  lost_ = std::chrono::steady_clock::now();
  waits_.set_alarm(std::chrono::milliseconds(100));
}

void RemoteTable::try_again() {
  if (!inbox_.empty() || !waits_.take_alarm()) return;
  adviser_.cancel();
  const Seat seat = mirror_->view().seat;
  greeting_.game = mirror_->view().game;
  greeting_.watch = seat == no_seat;
  greeting_.resume = true;
  // Someone with a key is known by it, even if the seats have turned since.
  greeting_.seat = greeting_.watch || !greeting_.key.empty() ? "" : std::to_string(seat + 1);
  bool gone = false;
  try {
    inbox_.push_back(join([&]() -> TableState {
      gone = true;
      throw Error(tr("the table has closed"));
    }));
    inbox_.back().talk.clear();
  } catch (const Error&) {
    if (gone || std::chrono::steady_clock::now() > lost_ + longest_absence) throw;
    waits_.set_alarm(std::chrono::seconds(1));
  }
}

/// The reply. What comes before it goes to the inbox.
std::optional<Message> RemoteTable::exchange(const Request& request) {
  link_->send(encode(request));
  const Moment deadline = std::chrono::steady_clock::now() + longest_silence;
  while (std::optional<Message> message = await_message(*link_, deadline)) {
    if (message->reply) return message;
    inbox_.push_back(std::move(*message));
    if (std::chrono::steady_clock::now() > deadline) break;
  }
  lose_table();
  return std::nullopt;
}

void RemoteTable::ask(const Request& request) {
  std::optional<Message> reply = link_ ? exchange(request) : std::nullopt;
  if (!reply) throw no_answer();
  if (!reply->refusal.empty()) throw Error(reply->refusal);
  inbox_.push_back(std::move(*reply));
}

void RemoteTable::send_command(session::Verb verb, const std::string& argument) {
  ask({.kind = Request::Kind::Command,
       .command = session::verb_name(verb, Language::English) + " " + argument});
}

void RemoteTable::require_turn() const {
  const session::GameStatus now = status();
  if (now.outcome.over()) throw Error(tr("the game is over"));
  if (now.viewer == no_seat) throw Error(tr("you are only watching"));
  if (!now.awaited) throw Error(tr("it is not your turn"));
}

}  // namespace jeux::server::tables
