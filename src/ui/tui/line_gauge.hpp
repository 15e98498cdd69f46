#pragma once

#include <cstddef>
#include <optional>

#include "src/ui/tui/keys.hpp"

namespace jeux::ui::tui {

/// Judges the line to a terminal by how long it takes to answer a probe. One probe is out at a
/// time.
class LineGauge {
 public:
  /// A stall over fewer says nothing of the rate.
  static constexpr std::size_t telling_bytes = 4000;

  void sent(std::size_t bytes) { unprobed_ += bytes; }
  void probed(Clock::time_point now);
  void answered(Clock::time_point now);

  bool awaits_answer() const { return probed_.has_value(); }
  /// Whether an answer is still to be expected. Some terminals never give one.
  bool answer_due(Clock::time_point now) const;
  /// Whether the terminal has yet to show what was sent a while ago.
  bool behind(Clock::time_point now) const;
  /// Whether it took too long over many bytes, and not merely because it is far away.
  bool slow(Clock::time_point now) const;

 private:
  std::optional<Clock::time_point> probed_;
  /// The shortest so far.
  std::optional<Clock::duration> round_trip_;
  std::size_t unprobed_ = 0;
  std::size_t in_flight_ = 0;
};

/// Whether a line that needs so long for so many bytes is too slow for pictures.
bool too_slow(std::size_t bytes, Clock::duration time);

}  // namespace jeux::ui::tui
