#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <stop_token>

#include "ai/player.hpp"

namespace jeux::ai {

/// The nodes and the time that one search may spend, shared by its threads.
class Budget {
 public:
  Budget(const Limits& limits, std::stop_token stop) : limits_(limits), stop_(std::move(stop)) {}

  const Limits& limits() const { return limits_; }
  std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  std::chrono::microseconds elapsed() const {
    return std::chrono::duration_cast<std::chrono::microseconds>(Clock::now() - start_);
  }

  /// Tells every thread that the search is over.
  void close() { closed_.store(true, std::memory_order_relaxed); }
  bool interrupted() const {
    return closed_.load(std::memory_order_relaxed) || stop_.stop_requested() ||
           (limits_.movetime.count() != 0 && elapsed() >= limits_.movetime);
  }
  bool spent() const { return (limits_.nodes != 0 && nodes() >= limits_.nodes) || interrupted(); }

  /// Counts nodes, and says how many more may pass before the next call.
  std::int64_t spend(std::uint64_t nodes) {
    constexpr std::uint64_t batch = 256;
    const std::uint64_t total = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
    return static_cast<std::int64_t>(total < limits_.nodes ? std::min(batch, limits_.nodes - total)
                                                           : batch);
  }

 private:
  using Clock = std::chrono::steady_clock;

  Limits limits_;
  std::stop_token stop_;
  Clock::time_point start_ = Clock::now();
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> closed_ = false;
};

/// One thread's count, which reaches the Budget, and so the clock, only now and then.
class Meter {
 public:
  explicit Meter(Budget& budget) : budget_(&budget), allowed_(budget.spend(0)) {}

  /// True when it is time to ask the Budget whether to go on.
  bool count(std::int64_t nodes = 1) {
    pending_ += nodes;
    if (pending_ < allowed_) [[likely]]
      return false;
    flush();
    return true;
  }

  void flush() {
    allowed_ = budget_->spend(pending_);
    pending_ = 0;
  }

  const Budget& budget() const { return *budget_; }

 private:
  Budget* budget_;
  std::int64_t allowed_;
  std::int64_t pending_ = 0;
};

}  // namespace jeux::ai
