#include "src/match/runner/runner.hpp"

#include <condition_variable>
#include <thread>

#include "base/error.hpp"
#include "base/interruption.hpp"
#include "base/translation.hpp"
#include "src/match/runner/arbiter.hpp"
#include "src/match/runner/progress.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::chrono::milliseconds watch_interval{50};

/// The threads that play, and the first failure of any.
class Crew {
 public:
  void hire(const Plan& plan, Ledger& ledger, bool details) {
    const std::scoped_lock lock(mutex_);
    threads_.emplace_back([&, details](const std::stop_token& stop) {
      std::exception_ptr failure;
      try {
        work(Arbiter(plan, {details, ledger.sequential()}), ledger, stop);
      } catch (...) {
        failure = std::current_exception();
      }
      const std::scoped_lock ending(mutex_);
      if (!failure_) failure_ = failure;
      ++ended_;
      changed_.notify_one();
    });
  }

  /// Whether all have ended, or one has failed, within a moment.
  bool wait() {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, watch_interval,
                             [&] { return failure_ || ended_ == threads_.size(); });
  }

  void stop() {
    for (std::jthread& thread : threads_) thread.request_stop();
    threads_.clear();
  }

  void dismiss() {
    stop();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  static void work(Arbiter arbiter, Ledger& ledger, const std::stop_token& stop) {
    while (const std::optional<std::uint64_t> index = ledger.next_index()) {
      std::optional<record::GameLine> line = arbiter.play(*index, stop);
      // The signal that stops us may have reached an engine too, which has lost nothing by it.
      if (!line || Interruption::signal() != 0) return;
      ledger.add(std::move(*line));
    }
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::exception_ptr failure_;
  std::size_t ended_ = 0;
  std::vector<std::jthread> threads_;
};

}  // namespace

int run_games(const Plan& plan, Ledger& ledger, const RunOptions& options) {
  const Interruption interruption;
  Progress progress(ledger.games(), options.total);
  Crew crew;
  try {
    for (int job = 0; job < options.jobs; ++job) crew.hire(plan, ledger, options.details);
  } catch (const std::exception&) {
    // Those that did start hold the memory that even a message needs.
    crew.stop();
    throw Error(tr("--jobs {} is too many: the system cannot start so many threads", options.jobs));
  }
  while (!crew.wait() && Interruption::signal() == 0 && !ledger.decided()) {
    if (progress.due()) progress.show(ledger.summary());
  }
  crew.dismiss();
  ledger.sync();
  return Interruption::signal();
}

}  // namespace jeux::match::runner
