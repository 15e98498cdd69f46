#include "src/ui/tui/line_gauge.hpp"

#include <algorithm>
#include <utility>

namespace jeux::ui::tui {

using namespace std::chrono_literals;

void LineGauge::probed(Clock::time_point now) {
  probed_ = now;
  in_flight_ = std::exchange(unprobed_, 0);
}

void LineGauge::answered(Clock::time_point now) {
  if (probed_) round_trip_ = std::min(now - *probed_, round_trip_.value_or(Clock::duration::max()));
  probed_.reset();
}

bool LineGauge::answer_due(Clock::time_point now) const {
  return probed_ && (round_trip_ || now - *probed_ < 2s);
}

bool LineGauge::behind(Clock::time_point now) const {
  return probed_ && round_trip_ && now - *probed_ > 400ms;
}

bool LineGauge::slow(Clock::time_point now) const {
  return probed_ && round_trip_ && too_slow(in_flight_, now - *probed_ - *round_trip_);
}

bool too_slow(std::size_t bytes, Clock::duration time) {
  return bytes > LineGauge::telling_bytes && time > 2s;
}

}  // namespace jeux::ui::tui
