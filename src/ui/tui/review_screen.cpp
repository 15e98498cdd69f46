#include "src/ui/tui/review_screen.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::ui::tui {

ReviewScreen::ReviewScreen(Reviewed game, ai::PlayerOptions judge, bool turned, bool animated)
    : whole_(std::move(game)),
      shown_(whole_.position->clone()),
      turns_(*whole_.position, every_seat),
      turned_(turned),
      animated_(animated),
      leaving_hints_{{tr("Esc"), tr("back"), {Key::Escape}}} {
  go_to(0);
  judge_ = std::jthread([this, options = std::move(judge)](const std::stop_token& stop) {
    std::string failure;
    try {
      analysis::judge_game(*whole_.position, options, stop,
                           [this](const analysis::Judgement& judgement) {
                             const std::scoped_lock lock(mutex_);
                             fresh_.push_back(judgement);
                             wakeup_.wake();
                           });
    } catch (const std::exception& error) {
      failure = error.what();
    }
    const std::scoped_lock lock(mutex_);
    finished_ = true;
    failure_ = failure;
    wakeup_.wake();
  });
}

Picture ReviewScreen::draw(Cell window, const render::Style& style) {
  collect();
  const auto sign = [this](std::size_t index) {
    const auto found = judgements_.find(index);
    return found == judgements_.end() ? "" : found->second.sign();
  };
  // The hand on show is that of the seat that has just chosen.
  const Seat last_actor = step() > 0 ? shown_->history().back().actor : chance_seat;
  ScreenModel model{
      .game = &game(),
      .scene = shown_->scene(last_actor == chance_seat ? shown_->turn_seat() : last_actor),
      .turned = turned_,
      .style = style,
      .players = whole_.players,
      .turn = shown_->outcome().over() ? no_seat : shown_->turn_seat(),
      .moves = {.list = &turns_, .step = step(), .sign = sign},
      .inset =
          [this](Cell room, SpotMap& spots) {
            return draw_graph(game(), judgements_, length(), step(), room, spots);
          },
      .hints = leaving_hints_};
  model.hints.insert(model.hints.end(),
                     {{symbol("←→", tr("Left/Right")), tr("step"), {Key::Left}, {Key::Right}},
                      {symbol("↑↓", tr("Up/Down")), tr("mistakes"), {Key::Up}, {Key::Down}},
                      {tr("Home/End"), tr("ends"), {Key::Home}, {Key::End}},
                      {"F5", tr("turn"), {Key::Function, 5}}});
  model.marks.board = marks_of_last_turn(*shown_, every_seat);
  describe(model);
  if (animation_.running(Clock::now())) animation_.show(model);
  return draw_screen(model, window, spots_);
}

bool ReviewScreen::press(const Key& key) {
  if (key.kind == Key::Right || key.kind == Key::WheelDown || key.confirms()) step_forward();
  if ((key.kind == Key::Left || key.kind == Key::WheelUp) && step() > 0) go_to(step() - 1);
  if (key.kind == Key::Down || key.kind == Key::Tab) go_to_mistake(true);
  if (key.kind == Key::Up || key.kind == Key::BackTab) go_to_mistake(false);
  if (const std::optional<std::size_t> clicked = spots_.step_clicked(key)) go_to(*clicked);
  if (key.kind == Key::Home) go_to(0);
  if (key.kind == Key::End) go_to(length());
  if (key.is(Key::Function, 5) || key.is(Key::Control, U'F')) turned_ = !turned_;
  return key.kind != Key::Escape && !key.is(Key::Character, U'q');
}

void ReviewScreen::go_to(std::size_t wanted) {
  animation_.skip();
  shown_->rewind(wanted);
  while (step() < std::min(wanted, length()))
    shown_->play(whole_.position->history()[step()].action);
}

void ReviewScreen::step_forward() {
  // Whoever steps faster than the pieces move is looking for a position, not at the moves.
  const bool watched = animated_ && !animation_.deadline() && step() < length();
  go_to(step() + 1);
  if (watched) animation_.start(moments_of(*shown_, every_seat, false));
}

void ReviewScreen::go_to_mistake(bool forward) {
  std::optional<std::size_t> found;
  for (const auto& [index, judgement] : judgements_) {
    const bool beyond = forward ? index >= step() && !found : index + 1 < step();
    if (beyond && judgement.grade != analysis::Judgement::Grade::Sound) found = index + 1;
  }
  if (found) go_to(*found);
}

void ReviewScreen::collect() {
  wakeup_.drain();
  const std::scoped_lock lock(mutex_);
  for (const analysis::Judgement& judgement : fresh_)
    judgements_.emplace(judgement.index, judgement);
  fresh_.clear();
  judging_ = !finished_;
}

void ReviewScreen::describe(ScreenModel& model) const {
  std::string place = tr("Review: {} of {}", step(), length());
  if (step() > 0) {
    const session::Telling telling = session::tell_last(*shown_, every_seat);
    model.remarks.push_back({session::sentence_of(game(), {telling}), render::Ink::Text, true});
  }
  if (const auto found = judgements_.find(step() - 1); found != judgements_.end()) {
    const analysis::Judgement& judgement = found->second;
    place += "  " + said_of(game(), judgement.seat,
                            tr("{} may expect {}", subject(game(), judgement.seat),
                               analysis::percentage(judgement.played_worth)));
    if (judgement.grade != analysis::Judgement::Grade::Sound) {
      model.remarks.push_back(
          Remark::alone(as_sentence(judgement.remark(game())), render::Ink::Warning));
      const std::unique_ptr<Position> before = shown_->recent(1);
      before->undo();
      for (const Point point : before->gesture(judgement.best).points) {
        model.marks.targets.push_back({Spot::OnBoard, point});
      }
      if (const Way way = before->way(judgement.best); !way.points.empty())
        model.marks.board.ways = {way};
    }
  }
  if (const auto comment = whole_.comments.find(step()); comment != whole_.comments.end()) {
    model.remarks.push_back(
        {printable(join(split(comment->second), " "), 300), render::Ink::Accent});
  }
  if (step() == length() && whole_.outcome.over()) {
    model.remarks.push_back(
        {session::result_sentence(*shown_, whole_.outcome), render::Ink::Accent});
  }
  if (judging_) place += "  " + tr("(judging…)");
  if (!judging_ && !failure_.empty())
    model.remarks.push_back(Remark::alone(as_sentence(failure_), render::Ink::Warning));
  model.prompt = {place, render::Ink::Strong};
}

}  // namespace jeux::ui::tui
