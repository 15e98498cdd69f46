#pragma once

#include <future>
#include <optional>
#include <thread>

#include "base/wakeup_pipe.hpp"

namespace jeux::session {

/// One piece of work at a time, on a thread of its own.
template <class Result>
class Background {
 public:
  /// The pipe, which must outlive this, wakes when a result is ready.
  explicit Background(const WakeupPipe& wakeup) : wakeup_(&wakeup) {}

  /// In place of any that is under way. The work takes a stop token.
  template <class Work>
  void start(Work work) {
    cancel();
    std::packaged_task<Result(std::stop_token)> task(std::move(work));
    result_ = task.get_future();
    thread_ =
        std::jthread([wakeup = wakeup_, task = std::move(task)](std::stop_token stop) mutable {
          task(std::move(stop));
          wakeup->wake();
        });
  }

  /// Whether work was started whose result has not been taken.
  bool busy() const { return result_.valid(); }

  /// The result, once it is ready. Throws what the work threw.
  std::optional<Result> take() {
    if (!busy() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready)
      return std::nullopt;
    return result_.get();
  }

  void cancel() {
    thread_ = {};
    result_ = {};
  }

 private:
  const WakeupPipe* wakeup_;
  std::future<Result> result_;
  std::jthread thread_;
};

}  // namespace jeux::session
