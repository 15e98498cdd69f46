#include "src/server/tables/attendance.hpp"

#include <algorithm>

#include "src/session/opponent.hpp"

namespace jeux::server::tables {

void Attendance::set_present(controller::Seats present) {
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (present_[seat] && !present[seat]) left_at_[seat] = time_->now();
  }
  present_ = present;
}

bool Attendance::govern_clocks(TableState& state) {
  controller::Controller& controller = state.saved.controller;
  if (!controller.clocks().timed() || controller.over()) return false;
  if (!clocks_run_ && (state.saved.people & ~present_).none() && present_.any()) {
    clocks_run_ = true;
    controller.start_clocks();
    return true;
  }
  if (!clocks_run_ || present_.any() || time_->now() < std::ranges::max(left_at_) + limits_.absence)
    return false;
  clocks_run_ = false;
  if (!session::time_to_flag(state.saved)) controller.charge_only({});
  controller.stop_clocks();
  return true;
}

controller::Seats Attendance::missed(const TableState& state) const {
  const Seat actor = state.saved.controller.actor();
  if (actor == no_seat || state.free_seats().any()) return {};
  if (clocks_run_) return away(state);
  return actor == chance_seat ? controller::Seats() : away(state) & controller::only(actor);
}

controller::Seats Attendance::overdue(const TableState& state) const {
  controller::Seats seats = missed(state);
  for (Seat seat = 0; seat < max_seats; ++seat)
    seats[seat] = seats[seat] && grace(state, seat).count() <= 0;
  return seats;
}

std::optional<controller::Duration> Attendance::next_change(const TableState& state) const {
  if (state.saved.controller.over()) return std::nullopt;
  std::optional<controller::Duration> soonest = session::time_to_flag(state.saved);
  const auto consider = [&](controller::Duration wait) {
    soonest = std::min(soonest.value_or(wait), wait);
  };
  if (present_.none()) {
    if (clocks_run_) consider(std::ranges::max(left_at_) + limits_.absence - time_->now());
    return soonest;
  }
  const controller::Seats seats = missed(state) & ~overdue(state);
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (seats[seat]) consider(grace(state, seat));
  }
  return soonest;
}

controller::Duration Attendance::grace(const TableState& state, Seat seat) const {
  if (clocks_run_) return left_at_[seat] + limits_.absence - time_->now();
  return limits_.long_absence - std::chrono::seconds(std::time(nullptr) - state.conduct.since);
}

}  // namespace jeux::server::tables
