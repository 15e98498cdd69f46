#include "src/ui/tui/playback.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "games/notation/game_texts.hpp"
#include "games/notation/wording.hpp"

namespace jeux::ui::tui {

Playback::Playback(session::GameClient& client)
    : client_(&client), status_(client.status()), turns_(position(), reader()) {
  read_last();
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
  if (event && event->kind == session::Event::Kind::Played) read_last();
  if (event && event->kind == session::Event::Kind::Changed) reread();
  if (event && event->kind == session::Event::Kind::Note && !status_.task) aim_aside_ = true;
  return event;
}

void Playback::submit(std::string_view move) {
  client_->submit(move);
  tried_ = true;
  heard_ = false;
  unread_ = true;
  if (!position().mid_turn() && position().actor() != chance_seat) news_.clear();
  status_ = client_->status();
  scrolled_ = 0;
}

void Playback::animate() {
  const Seat actor = position().history().back().actor;
  const bool foreign = actor == chance_seat || !status_.own[actor];
  // A quick reply must not wait, on the person's own clock, for the end of a move that they know.
  if (!foreign && status_.shared && status_.clocks.timed()) return;
  const bool followed = !status_.awaited && !status_.outcome.over();
  foreseen_ = !foreign && status_.awaited && !covered() && position().frames().empty();
  std::vector<Moment> moments = moments_of(position(), viewer(), foreign);
  const bool dealt = actor == chance_seat && game().has_secrets();
  using namespace std::chrono_literals;
  const Clock::duration pause = foreign ? 400ms : 150ms;
  if (followed) moments.push_back({dealt ? 40ms : pause});
  animation_.start(std::move(moments));
}

std::optional<Clock::time_point> Playback::deadline() const {
  return animating() || !unread_ ? animation_.deadline() : Clock::now();
}

void Playback::scroll(int rows, const SpotMap& shown) {
  const int unseen = static_cast<int>(turns_.turns().size()) - shown.count(Spot::Step);
  scrolled_ = std::max(std::min(static_cast<int>(scrolled_) + rows, unseen), 0);
}

ScreenModel Playback::model(const std::optional<Remark>& reply) const {
  ScreenModel model{.game = &game(),
                    .scene = position().scene(viewer()),
                    .marks = {.board = last_turn_},
                    .players = status_.players,
                    .turn = status_.outcome.over() ? no_seat : position().turn_seat(),
                    .moves = {.list = &turns_, .scrolled = scrolled_},
                    .remarks = remarks(reply),
                    .task = status_.task};
  model.aim_aside = aim_aside_ && turns_.turns().empty();
  model.clocks = status_.clocks;
  model.ratings = status_.ratings;
  model.talk = status_.talk;
  model.fresh_talk = heard_;
  if (model.task && animating()) model.task->verdict.clear();
  if (in_mid_action()) {
    animation_.show(model);
    model.turn = position().history().back().actor;
  } else if (const Seat actor = position().actor(); !status_.outcome.over() && !status_.task &&
                                                    actor != chance_seat && !status_.own[actor]) {
    model.prompt = {waiting_for(model.turn), render::Ink::Faint};
  }
  if (!covered() || animating()) return model;
  const std::string next = subject(game(), status_.viewer);
  model.cover = tr("Pass the keyboard to {}, who presses Enter.", next);
  return model;
}

std::string Playback::waiting_for(Seat seat) const {
  const char* sentence = status_.absent[seat] ? msgid("{}: away.") : msgid("{}: thinking…");
  if (status_.vacant[seat]) sentence = msgid("{}: the seat waits for a player.");
  return said_of(game(), seat, tr(sentence, subject(game(), seat)));
}

void Playback::reread() {
  turns_ = session::TurnList(position(), reader());
  scrolled_ = 0;
  news_.clear();
  last_turn_ = marks_of_last_turn(position(), reader());
}

void Playback::read_last() {
  const std::size_t listed = turns_.turns().size();
  turns_.extend(position());
  // Whoever is reading further up keeps their place.
  if (scrolled_ > 0) scrolled_ += turns_.turns().size() - listed;
  if (!position().history().empty()) news_.add(position(), reader());
  last_turn_ = marks_of_last_turn(position(), reader());
}

std::vector<Remark> Playback::remarks(const std::optional<Remark>& reply) const {
  const bool ended = status_.outcome.over() && !animating();
  std::vector<Remark> remarks = news_.remarks(ended);
  if (remarks.empty() && turns_.turns().empty() && !ended && !aim_aside_)
    remarks.push_back({aim_of(game()), render::Ink::Text, true});
  if (turns_.turns().empty() && std::ranges::count(status_.players, tr("person")) > 1)
    remarks.push_back({tr("The command :names takes your names."), render::Ink::Faint, true});
  if (status_.task && !tried_ && !ended) {
    remarks.push_back({tr("Click on what you want to play, or use the arrows and Enter."),
                       render::Ink::Faint, true});
  }
  if (const std::string stall = position().stall_warning(); !stall.empty() && !ended)
    remarks.push_back({stall, render::Ink::Warning});
  // The last turn says how the game was decided, unless that was by resignation or the like.
  if (reply || (ended && !position().outcome().over())) {
    for (Remark& remark : remarks) remark.minor = true;
  }
  if (reply) remarks.push_back(Remark::alone(reply->text, reply->ink));
  if (ended && position().outcome().over() && status_.task) {
    remarks.push_back(
        {session::result_sentence(position(), position().outcome()), render::Ink::Accent});
  }
  if (ended && !status_.task)
    remarks.push_back({session::result_sentence(position(), status_.outcome), render::Ink::Accent});
  if (!status_.notice.empty())
    remarks.push_back(Remark::alone(status_.notice, render::Ink::Accent));
  if (!status_.warning.empty())
    remarks.push_back(Remark::alone(status_.warning, render::Ink::Warning));
  return remarks;
}

}  // namespace jeux::ui::tui
