#include "src/match/runner/runner.hpp"

#include <algorithm>
#include <condition_variable>
#include <thread>

#include "base/error.hpp"
#include "base/interruption.hpp"
#include "base/signals.hpp"
#include "base/translation.hpp"
#include "src/match/runner/arbiter.hpp"
#include "src/match/runner/progress.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::chrono::milliseconds watch_interval{50};

/// The signal that has asked for a stop, or 0. A spectator's screen takes the signals over.
int stopping_signal() {
  return std::max(Interruption::signal(), leaving_signal());
}

/// The threads that play, and the first failure of any.
class Crew {
 public:
  void hire(const Plan& plan, Ledger& ledger, Arbiter::Options options) {
    const std::scoped_lock lock(mutex_);
    threads_.emplace_back([&, options](const std::stop_token& stop) {
      std::exception_ptr failure;
      try {
        work(Arbiter(plan, options), ledger, stop);
      } catch (...) {
        failure = std::current_exception();
      }
      if (options.broadcast) options.broadcast->end();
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

  bool failed() {
    const std::scoped_lock lock(mutex_);
    return failure_ != nullptr;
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
      if (!line || stopping_signal() != 0) return;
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
  Notices notices;
  std::optional<Broadcast> broadcast;
  if (options.spectator) broadcast.emplace();
  Crew crew;
  try {
    for (int job = 0; job < options.jobs; ++job) {
      crew.hire(plan, ledger,
                {options.details, ledger.sequential(), &notices, options.log,
                 job == 0 && broadcast ? &*broadcast : nullptr});
    }
  } catch (const std::exception&) {
    // Those that did start hold the memory that even a message needs.
    crew.stop();
    throw Error(tr("--jobs {} is too many: the system cannot start so many threads", options.jobs));
  }
  const auto goes_on = [&] { return stopping_signal() == 0 && !ledger.decided(); };
  const auto standing = [&] {
    std::string text;
    ledger.look([&](const results::Summary& summary) { text = progress.text(summary); });
    return text;
  };
  const auto tell = [&](const Words& news) {
    for (const std::string& notice : news) progress.tell(notice);
  };
  if (broadcast) {
    Words held;
    options.spectator(*broadcast, [&] {
      Bulletin bulletin{goes_on() && !crew.failed(), standing(), notices.take()};
      held.insert(held.end(), bulletin.notices.begin(), bulletin.notices.end());
      return bulletin;
    });
    broadcast->leave();
    tell(held);
  }
  while (!crew.wait() && goes_on()) {
    tell(notices.take());
    if (progress.due()) progress.show(standing());
  }
  crew.stop();
  tell(notices.take());
  crew.dismiss();
  ledger.sync();
  return stopping_signal();
}

}  // namespace jeux::match::runner
