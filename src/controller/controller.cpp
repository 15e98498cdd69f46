#include "src/controller/controller.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/api/dice.hpp"

namespace jeux::controller {

Controller::Controller(std::unique_ptr<Position> start, Dice dice, std::size_t longest)
    : tree_(std::make_shared<record::GameTree>(std::move(start))), longest_(longest) {
  set_dice(dice);
}

Controller::Controller(const record::Record& record, Dice dice) : tree_(record.tree) {
  set_dice(dice);
  if (position().outcome().over() || record.reason() != "resignation") return;
  if (const auto winners = record::winners_of(record.verdict, game().seat_count())) {
    concession_ = {msgid("resignation"), *winners};
  }
}

record::Record Controller::record(std::vector<Tag> tags) const {
  record::Record record{tree_, std::move(tags)};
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
}

void Controller::concede(Seat loser, const char* reason) {
  require_under_way();
  concession_ = {reason};
  for (int seat = 0; seat < game().seat_count(); ++seat) {
    if (!game().partners(seat, loser)) concession_.winners |= 1U << seat;
  }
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
}

void Controller::redo() {
  if (undone_.empty() || conceded()) throw Error(tr_all("there is nothing to redo"));
  while (tree_->depth() < undone_.back()) {
    tree_->play(tree_->played(tree_->first_child(tree_->current())).action);
  }
  undone_.pop_back();
}

Controller Controller::rematch() const {
  const std::string origin = position().origin();
  return {origin.empty() ? game().start() : game().start_from(origin),
          {mix(dice_.seed, 1) >> 11U, dice_.manual},
          longest_};
}

void adjudicate(record::Record& record, Outcome outcome) {
  if (!outcome.over() || record.position().outcome().over()) return;
  record.verdict = record.position().game().result_token(outcome);
  record.set_tag("Termination", outcome.reason);
}

}  // namespace jeux::controller
