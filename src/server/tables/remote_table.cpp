#include "src/server/tables/remote_table.hpp"

#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

#include <algorithm>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/random.hpp"
#include "base/signals.hpp"
#include "src/record/writer.hpp"
#include "src/session/answers.hpp"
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
      waits_(epoll_create1(EPOLL_CLOEXEC)),
      timer_(timerfd_create(CLOCK_MONOTONIC, TFD_NONBLOCK | TFD_CLOEXEC)) {
  if (!waits_ || !timer_) throw_errno();
  watch(timer_.get());
  watch(wakeup_.descriptor());
  Message welcome = join(fresh);
  mirror_.emplace(std::move(*welcome.view));
  inbox_.push_back({.note = welcome.note});
}

session::GameStatus RemoteTable::status() const {
  const View& view = mirror_->view();
  session::GameStatus status{
      .players = view.players,
      .viewer = view.seat,
      .outcome = position().outcome(),
      .warning = link_ ? view.warning : tr("The table has stopped; waiting for it to reopen."),
      .shared = true,
      .notice = view.notice};
  if (view.conceded_to) status.outcome = {msgid("resignation"), *view.conceded_to};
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

void RemoteTable::execute(const session::Command& command) {
  if (command.verb == session::Verb::Save) return save(command.argument);
  if (command.verb == session::Verb::Hint) require_turn();
  ask({.kind = Request::Kind::Command,
       .command = session::verb_name(command.verb, Language::English) + " " + command.argument});
  if (command.verb == session::Verb::Hint) adviser_.start(position(), destination_.limits);
}

std::optional<session::Event> RemoteTable::next() {
  wakeup_.drain();
  for (;;) {
    if (mirror_->behind()) {
      mirror_->step();
      return session::Event{session::Event::Kind::Played};
    }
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
    if (std::optional<session::Event> event = take(std::move(message))) return event;
  }
  return adviser_.take();
}

std::optional<session::Event> RemoteTable::take(Message message) {
  if (!message.refusal.empty()) throw Error(message.refusal);
  const bool changed = message.view && message.view->changed;
  if (moves_on(message)) adviser_.cancel();
  if (message.view) mirror_->take(std::move(*message.view));
  if (changed) return session::Event{session::Event::Kind::Changed, message.note};
  if (message.note.empty()) return std::nullopt;
  return session::Event{session::Event::Kind::Note, message.note};
}

void RemoteTable::watch(int descriptor) const {
  epoll_event event{.events = EPOLLIN};
  epoll_ctl(waits_.get(), EPOLL_CTL_ADD, descriptor, &event);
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
    watch(link.descriptor());
    link_ = std::move(link);
    return std::move(*reply);
  }
  throw no_answer();
}

void RemoteTable::lose_table() {
  epoll_ctl(waits_.get(), EPOLL_CTL_DEL, link_->descriptor(), nullptr);
  link_.reset();
  lost_ = std::chrono::steady_clock::now();
  const itimerspec every_second{.it_interval = {.tv_sec = 1}, .it_value = {.tv_nsec = 100'000'000}};
  timerfd_settime(timer_.get(), 0, &every_second, nullptr);
}

void RemoteTable::try_again() {
  std::uint64_t ticks = 0;
  if (!inbox_.empty() || read(timer_.get(), &ticks, sizeof ticks) <= 0) return;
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
    const itimerspec never{};
    timerfd_settime(timer_.get(), 0, &never, nullptr);
  } catch (const Error&) {
    if (gone || std::chrono::steady_clock::now() > lost_ + longest_absence) throw;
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

void RemoteTable::require_turn() const {
  const session::GameStatus now = status();
  if (now.outcome.over()) throw Error(tr("the game is over"));
  if (now.viewer == no_seat) throw Error(tr("you are only watching"));
  if (!now.awaited) throw Error(tr("it is not your turn"));
}

/// The table keeps the game; this writes one copy of it as it stands.
void RemoteTable::save(const std::string& name) {
  if (name.empty()) return inbox_.push_back({.note = tr("The game is saved.")});
  const std::filesystem::path path = storage_.named_file(name);
  const std::string shown = printable(name, 200);
  session::require_no_secrets(*this);
  if (std::error_code ignored; std::filesystem::exists(path, ignored)) {
    throw Error(tr("{} holds something else, and is left as it is; name a new file", shown));
  }
  record::Record record{std::make_shared<record::GameTree>(position().clone())};
  for (int seat = 0; seat < position().game().seat_count(); ++seat) {
    record.set_player(seat, mirror_->view().players[seat]);
  }
  controller::adjudicate(record, status().outcome);
  save_file(path, record::write_record(record));
  inbox_.push_back({.note = tr("The game is saved in {}", shown)});
}

}  // namespace jeux::server::tables
