#include "src/controller/controller.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/api/dice.hpp"

namespace jeux::controller {

const char* concession_reason(std::string_view text) {
  for (const char* reason : {by_resignation, on_time, by_agreement, by_abandonment}) {
    if (text == reason) return reason;
  }
  return nullptr;
}

Controller::Controller(std::unique_ptr<Position> start, Dice dice, std::size_t longest)
    : tree_(std::make_shared<record::GameTree>(std::move(start))), longest_(longest) {
  set_dice(dice);
}

Controller::Controller(const record::Record& record, Dice dice) : tree_(record.tree) {
  set_dice(dice);
  clocks_.read(record);
  const char* reason = concession_reason(record.reason());
  if (position().outcome().over() || reason == nullptr) return;
  if (const auto winners = record::winners_of(record.verdict, game().seat_count())) {
    concession_ = {reason, *winners};
  }
}

record::Record Controller::record(std::vector<Tag> tags) const {
  record::Record record{tree_, std::move(tags)};
  clocks_.write(record);
  adjudicate(record, outcome());
  return record;
}

Outcome Controller::outcome() const {
  if (conceded()) return concession_;
  const Outcome outcome = position().outcome();
  return outcome.over() || !over() ? outcome : Outcome::draw(msgid("too many actions"));
}

Seat Controller::actor() const {
  return conceded() || tree_->depth() >= longest_ ? no_seat : position().actor();
}

void Controller::require_under_way() const {
  if (over()) throw Error(tr_all("the game is over"));
}

void Controller::set_dice(Dice dice) {
  // Cards that someone typed in would be no secret.
  dice_ = {dice.seed, dice.manual && game().has_chance() && !game().has_secrets()};
}

bool Controller::throw_dice() {
  if (actor() != chance_seat || dice_.manual) return false;
  const std::vector<Played>& history = position().history();
  for (; counted_ < history.size(); ++counted_)
    throws_ += history[counted_].actor == chance_seat ? 1 : 0;
  play(jeux::throw_dice(position(), dice_.seed, throws_));
  return true;
}

void Controller::play(Action action) {
  tree_->play(action);
  undone_.clear();
  if (clocks_.timed()) press_clock();
}

/// A turn may end with a throw that leaves no move. Its reading then stays with its last choice.
void Controller::press_clock() {
  clocks_.run(no_seat);
  record::GameTree::Node node = tree_->current();
  const bool ends_turn = tree_->played(node).ends_turn;
  while (ends_turn && tree_->played(node).actor == chance_seat &&
         tree_->parent(node) != record::GameTree::root &&
         !tree_->played(tree_->parent(node)).ends_turn) {
    node = tree_->parent(node);
  }
  if (const Seat seat = tree_->played(node).actor; seat != chance_seat && clocks_.control(seat)) {
    if (ends_turn)
      clocks_.set_remaining(seat, clocks_.remaining(seat) + clocks_.control(seat)->increment);
    tree_->annotate(node).clock =
        std::chrono::floor<std::chrono::milliseconds>(clocks_.remaining(seat));
  }
  follow_turn();
}

void Controller::follow_turn() {
  const Seat due = actor() == chance_seat && dice_.manual ? position().turn_seat() : actor();
  if (!clocks_started_) return clocks_.run(no_seat);
  if (due != clocks_.running()) clocks_.run(due);
}

void Controller::set_time_control(std::optional<TimeControl> control) {
  for (int seat = 0; seat < game().seat_count(); ++seat) set_time_control(seat, control);
}

void Controller::set_time_control(Seat seat, std::optional<TimeControl> control) {
  clocks_.set_control(seat, control);
  follow_turn();
}

void Controller::start_clocks() {
  clocks_started_ = true;
  follow_turn();
}

void Controller::stop_clocks() {
  clocks_started_ = false;
  follow_turn();
}

void Controller::charge_only(Duration thought) {
  clocks_.restart_from(thought);
}

bool Controller::check_flag(Duration margin) {
  const Seat seat = clocks_.running();
  if (seat == no_seat || clocks_.remaining(seat) > -margin) return false;
  concede(seat, on_time);
  return true;
}

void Controller::concede(Seat loser, const char* reason) {
  require_under_way();
  concession_ = {reason};
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    if (!game().partners(seat, loser)) concession_.winners |= 1U << seat;
  }
  follow_turn();
}

void Controller::agree_draw() {
  require_under_way();
  if (game().seat_count() == 1) throw Error(tr_all("a game for one has no draw"));
  concession_ = Outcome::draw(by_agreement);
  follow_turn();
}

void Controller::withdraw_concession() {
  if (conceded() && std::string_view(concession_.reason) == on_time) clocks_.wind_to(*tree_);
  concession_ = {};
  follow_turn();
}

std::size_t Controller::undo_point(Seats seats) const {
  const std::vector<Played>& history = position().history();
  if (dice_.manual && !history.empty() && history.back().actor == chance_seat)
    return history.size() - 1;
  std::optional<std::size_t> point;
  for (std::size_t index = history.size(); index-- > 0;) {
    const Played& played = history[index];
    const bool same_turn = point && !played.ends_turn &&
                           (played.actor == chance_seat || played.actor == history[*point].actor);
    if (point && !same_turn) break;
    if (played.actor != chance_seat && seats[played.actor]) point = index;
  }
  if (!point) throw Error(tr_all("there is nothing to undo"));
  return *point;
}

void Controller::undo_to(std::size_t point) {
  undone_.push_back(tree_->depth());
  tree_->rewind(point);
  tree_->end_main_line();
  counted_ = throws_ = 0;
  clocks_.wind_to(*tree_);
  follow_turn();
}

void Controller::redo() {
  if (undone_.empty() || conceded()) throw Error(tr_all("there is nothing to redo"));
  while (tree_->depth() < undone_.back()) {
    tree_->play(tree_->played(tree_->first_child(tree_->current())).action);
  }
  undone_.pop_back();
  clocks_.wind_to(*tree_);
  follow_turn();
}

Controller Controller::rematch() const {
  const std::string origin = position().origin();
  Controller next(game().start_at(origin), {mix(dice_.seed, 1) >> 11U, dice_.manual}, longest_);
  next.clocks_ = clocks_;
  next.clocks_.wind_to(*next.tree_);
  return next;
}

void adjudicate(record::Record& record, Outcome outcome) {
  if (!outcome.over() || record.position().outcome().over()) return;
  record.verdict = record.position().game().result_token(outcome);
  record.set_tag("Termination", outcome.reason);
}

}  // namespace jeux::controller
