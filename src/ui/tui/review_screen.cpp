#include "src/ui/tui/review_screen.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/ui/tui/graph.hpp"

namespace jeux::ui::tui {

ReviewScreen::ReviewScreen(Reviewed game, ai::PlayerOptions judge, bool turned)
    : whole_(std::move(game)),
      shown_(whole_.position->clone()),
      turned_(turned),
      leaving_hints_{{tr("Esc"), tr("back")}} {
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

Picture ReviewScreen::draw(Cell window) {
  collect();
  const std::vector<session::Turn> turns = signed_turns();
  // The hand on show is that of the seat that has just chosen.
  const Seat last_actor = step() > 0 ? shown_->history().back().actor : chance_seat;
  ScreenModel model{
      .game = &game(),
      .scene = shown_->scene(last_actor == chance_seat ? shown_->turn_seat() : last_actor),
      .turned = turned_,
      .players = whole_.players,
      .turn = shown_->outcome().over() ? no_seat : shown_->turn_seat(),
      .turns = turns,
      .inset =
          [this](int width) { return draw_graph(game(), judgements_, length(), step(), width); },
      .hints = leaving_hints_};
  model.hints.insert(model.hints.end(), {{symbol("←→", tr("Left/Right")), tr("step")},
                                         {symbol("↑↓", tr("Up/Down")), tr("mistakes")},
                                         {tr("Home/End"), tr("ends")},
                                         {"F5", tr("turn")}});
  mark_last_turn(model.marks, *shown_, every_seat);
  describe(model);
  SpotMap unused;
  return draw_screen(model, window, unused);
}

bool ReviewScreen::press(const Key& key) {
  if (key.kind == Key::Right || key.kind == Key::WheelDown || key.confirms()) go_to(step() + 1);
  if ((key.kind == Key::Left || key.kind == Key::WheelUp) && step() > 0) go_to(step() - 1);
  if (key.kind == Key::Down || key.kind == Key::Tab) go_to_mistake(true);
  if (key.kind == Key::Up || key.kind == Key::BackTab) go_to_mistake(false);
  if (key.kind == Key::Home) go_to(0);
  if (key.kind == Key::End) go_to(length());
  if (key.is(Key::Function, 5) || key.is(Key::Control, U'F')) turned_ = !turned_;
  return key.kind != Key::Escape && !key.is(Key::Character, U'q');
}

void ReviewScreen::go_to(std::size_t wanted) {
  shown_->rewind(wanted);
  while (step() < std::min(wanted, length()))
    shown_->play(whole_.position->history()[step()].action);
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

/// The turns so far, with each mistake's sign after its token.
std::vector<session::Turn> ReviewScreen::signed_turns() const {
  std::vector<session::Turn> turns = session::turns_of(*shown_, every_seat);
  auto turn = turns.begin();
  for (const auto& [index, judgement] : judgements_) {
    while (turn != turns.end() && turn->end <= index) ++turn;
    if (turn == turns.end()) break;
    const auto token = std::ranges::find(turn->tokens, game().token(judgement.played));
    if (token != turn->tokens.end()) *token += judgement.sign();
  }
  return turns;
}

void ReviewScreen::describe(ScreenModel& model) const {
  std::string place = tr("Review: {} of {}", step(), length());
  if (step() > 0) {
    const session::Telling telling = session::tell_last(*shown_, every_seat);
    model.remarks.push_back({session::sentence_of(game(), {telling}), render::Ink::Text, true});
  }
  if (const auto found = judgements_.find(step() - 1); found != judgements_.end()) {
    const analysis::Judgement& judgement = found->second;
    place += "  " + tr("{} may expect {}", game().seat_name(judgement.seat),
                       analysis::percentage(judgement.played_worth));
    if (judgement.grade != analysis::Judgement::Grade::Sound) {
      model.remarks.push_back({as_sentence(judgement.remark(game())), render::Ink::Warning});
      const std::unique_ptr<Position> before = shown_->clone();
      before->undo();
      for (const Point point : before->gesture(judgement.best).points) {
        model.marks.targets.push_back({Spot::OnBoard, point});
      }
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
    model.remarks.push_back({as_sentence(failure_), render::Ink::Warning});
  model.prompt = {place, render::Ink::Strong};
}

}  // namespace jeux::ui::tui
