#include "src/controller/time_control.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::controller {
namespace {

using namespace std::chrono_literals;

constexpr Duration tenths_below = 10s;

}  // namespace

std::optional<TimeControl> next_usual_clock(const std::optional<TimeControl>& clock,
                                            int direction) {
  constexpr auto usual = std::to_array<std::optional<TimeControl>>(
      {std::nullopt, TimeControl{1min, 0s}, TimeControl{3min, 2s}, TimeControl{5min, 3s},
       TimeControl{10min, 5s}, TimeControl{15min, 10s}, TimeControl{30min, 20s}});
  const auto place = std::ranges::find(usual, clock) - usual.begin();
  return usual[(place + direction + std::ssize(usual)) % std::ssize(usual)];
}

TimeControl read_time_control(std::string_view text, std::chrono::seconds unit) {
  const std::size_t plus = text.find('+');
  const auto base = parse_duration(text.substr(0, plus), unit);
  const auto increment =
      plus == std::string_view::npos ? Duration() : parse_duration(text.substr(plus + 1), 1s);
  if (base && increment && *base > 0s) return {*base, *increment};
  throw UsageError(
      unit == 1s
          ? tr_all("'{}' is no clock: give seconds each and seconds added a turn, as in 10+0.1",
                   printable(text))
          : tr_all("'{}' is no clock: give minutes each and seconds added a turn, as in 5+3",
                   printable(text)));
}

std::string time_control_text(const TimeControl& control, std::chrono::seconds unit) {
  return duration_text(control.base, unit) + "+" + duration_text(control.increment, 1s);
}

std::optional<Duration> parse_duration(std::string_view text, std::chrono::seconds unit) {
  std::string digits(trimmed(text));
  std::ranges::replace(digits, ',', '.');
  double count = -1;
  const char* end = digits.data() + digits.size();
  if (std::from_chars(digits.data(), end, count, std::chars_format::fixed).ptr != end) return {};
  const auto time = count * unit;
  if (std::isnan(count) || count < 0 || time >= std::chrono::years(1)) return {};
  return std::chrono::round<std::chrono::milliseconds>(time);
}

std::string duration_text(Duration time, std::chrono::seconds unit) {
  const std::chrono::duration<double> rounded = std::chrono::floor<std::chrono::milliseconds>(time);
  return fmt::format("{:.11g}", rounded / unit);
}

std::string clock_face(Duration left) {
  left = std::max(left, 0us);
  if (left < tenths_below) return fmt::format("0:{:02}.{}", left / 1s, left % 1s / 100ms);
  if (left < 1h) return fmt::format("{}:{:02}", left / 1min, left % 1min / 1s);
  return fmt::format("{}:{:02}:{:02}", left / 1h, left % 1h / 1min, left % 1min / 1s);
}

Duration until_next_face(Duration left) {
  if (left <= 0us) return 1s;
  return left % (left < tenths_below ? 100ms : 1000ms) + 1us;
}

}  // namespace jeux::controller
