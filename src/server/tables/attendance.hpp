#pragma once

#include "src/server/tables/table_directory.hpp"
#include "src/server/tables/table_state.hpp"

namespace jeux::server::tables {

/// Who is at a table, and what follows from it for the clocks and for those who are away.
///
/// The clocks start once every player is there. They run on for a player who leaves, and stop only
/// when all have been away for the stated absence, or the table's process ends.
class Attendance {
 public:
  Attendance(HouseLimits limits, const controller::TimeSource& time)
      : limits_(limits), time_(&time) {}

  controller::Seats present() const { return present_; }
  /// The players who have no terminal at the table.
  controller::Seats away(const TableState& state) const { return state.players() & ~present_; }
  bool clocks_run() const { return clocks_run_; }
  void set_present(controller::Seats present);
  /// Starts or stops the clocks, if that is due. True if it has.
  bool govern_clocks(TableState& state);
  /// Of a game that has just taken the last one's place.
  void forget_clocks() { clocks_run_ = false; }

  /// The seats whose absence counts against them.
  controller::Seats missed(const TableState& state) const;
  /// Those of them that have been away for too long.
  controller::Seats overdue(const TableState& state) const;
  /// Until that, or the clocks, may change with nobody coming or going.
  std::optional<controller::Duration> next_change(const TableState& state) const;

 private:
  controller::Duration grace(const TableState& state, Seat seat) const;

  HouseLimits limits_;
  const controller::TimeSource* time_;
  controller::Seats present_;
  std::array<controller::Duration, max_seats> left_at_{};
  bool clocks_run_ = false;
};

}  // namespace jeux::server::tables
