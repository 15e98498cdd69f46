#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "src/controller/time_source.hpp"

namespace jeux::controller {

/// Fischer's: so much time for the game, and so much more after each turn.
struct TimeControl {
  Duration base{};
  Duration increment{};

  bool operator==(const TimeControl&) const = default;
};

/// The next of the clocks that forms offer, none among them, in either direction and round again.
/// From a clock that is not offered, it goes as from none.
std::optional<TimeControl> next_usual_clock(const std::optional<TimeControl>& clock, int direction);

/// "5+3", "0.5+0" or "5". The base is in `unit`, a minute or a second, and the increment is in
/// seconds. Throws a UsageError.
TimeControl read_time_control(std::string_view text, std::chrono::seconds unit);
/// What `read_time_control` takes back, with that unit.
std::string time_control_text(const TimeControl& control, std::chrono::seconds unit);

/// Such as "2.5", from nothing to a year.
std::optional<Duration> parse_duration(std::string_view text, std::chrono::seconds unit);
std::string duration_text(Duration time, std::chrono::seconds unit);

/// As a clock shows it: "1:05:00", "4:59", and "0:09.3" in the last ten seconds.
std::string clock_face(Duration left);
/// How long a running clock keeps that face.
Duration until_next_face(Duration left);

}  // namespace jeux::controller
