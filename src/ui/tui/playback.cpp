#include "src/ui/tui/playback.hpp"

#include "base/error.hpp"

namespace jeux::ui::tui {

Playback::Playback(session::GameClient& client) : client_(&client) {
  refresh();
  if (!position().history().empty()) news_.add(position(), reader());
}

bool Playback::covered() const {
  return shares_secrets() && status_.viewer < max_seats && status_.viewer != at_keyboard_;
}

void Playback::require_uncovered() const {
  if (covered()) throw Error(tr("press Enter first, to see your cards"));
}

std::optional<session::Event> Playback::next() {
  unread_ = true;
  if (animation_.running(Clock::now())) return std::nullopt;
  std::optional<session::Event> event = client_->next();
  status_ = client_->status();
  unread_ = event.has_value();
  if (!event || event->kind == session::Event::Kind::Hint ||
      event->kind == session::Event::Kind::Note)
    return event;
  refresh();
  event->kind == session::Event::Kind::Played ? news_.add(position(), reader()) : news_.clear();
  return event;
}

void Playback::submit(std::string_view move) {
  client_->submit(move);
  unread_ = true;
  if (!position().mid_turn() && position().actor() != chance_seat) news_.clear();
  refresh();
}

void Playback::animate() {
  const Seat actor = position().history().back().actor;
  const bool foreign = actor == chance_seat || !status_.own[actor];
  animation_.start(position(), viewer(), foreign, !status_.awaited && !status_.outcome.over());
}

std::optional<Clock::time_point> Playback::deadline() const {
  return animating() || !unread_ ? animation_.deadline() : Clock::now();
}

ScreenModel Playback::model(const std::optional<Remark>& reply) const {
  ScreenModel model{.game = &game(),
                    .scene = position().scene(viewer()),
                    .marks = last_turn_,
                    .players = status_.players,
                    .turn = status_.outcome.over() ? no_seat : position().turn_seat(),
                    .turns = turns_,
                    .remarks = remarks(reply)};
  if (const Frame* frame = animation_.frame()) {
    model.scene.hand = std::exchange(model.scene, frame->scene).hand;
    model.turn = turns_.empty() ? no_seat : turns_.back().seat;
    model.marks = {};
    if (frame->focus != no_point) model.marks.picked = {{Spot::OnBoard, frame->focus}};
  } else if (const Seat actor = position().actor();
             !status_.outcome.over() && actor != chance_seat && !status_.own[actor]) {
    model.prompt = {tr("{}: thinking…", game().seat_name(model.turn)), render::Ink::Faint};
  }
  if (!covered() || animating()) return model;
  const std::string next = game().seat_name(status_.viewer);
  model.cover = {tr("Pass the keyboard to {}, who presses Enter.", next)};
  return model;
}

void Playback::refresh() {
  status_ = client_->status();
  turns_ = session::turns_of(position(), reader());
  mark_last_turn(last_turn_, position(), reader());
}

std::vector<Remark> Playback::remarks(const std::optional<Remark>& reply) const {
  std::vector<Remark> remarks = news_.remarks(game());
  const bool ended = status_.outcome.over() && !animating();
  if (remarks.empty() && turns_.empty() && !ended)
    remarks.push_back({tr(game().entry().aim), render::Ink::Text, true});
  if (const std::string stall = position().stall_warning(); !stall.empty() && !ended)
    remarks.push_back({stall, render::Ink::Warning});
  for (Remark& remark : remarks) remark.minor = remark.minor || reply || ended;
  if (reply) remarks.push_back(*reply);
  if (ended)
    remarks.push_back({session::result_sentence(position(), status_.outcome), render::Ink::Accent});
  if (!status_.notice.empty()) remarks.push_back({status_.notice, render::Ink::Accent});
  if (!status_.warning.empty()) remarks.push_back({status_.warning, render::Ink::Warning});
  return remarks;
}

}  // namespace jeux::ui::tui
