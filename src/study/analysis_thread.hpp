#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "base/wakeup_pipe.hpp"
#include "src/analysis/review.hpp"
#include "src/storage/options.hpp"
#include "src/study/ranking.hpp"

namespace jeux::study {

/// The one search of a study, on a thread of its own. It ranks the actions of the position on show,
/// reviews the game once they are sound, and then deepens them until it must rest.
class AnalysisThread {
 public:
  using Clock = std::chrono::steady_clock;

  /// The pipe, which must outlive this, wakes when there is news.
  AnalysisThread(const Game& game, const storage::PlayOptions& options, const WakeupPipe& wakeup,
                 Clock::duration patience = std::chrono::minutes(2));
  AnalysisThread(const AnalysisThread&) = delete;
  AnalysisThread& operator=(const AnalysisThread&) = delete;
  ~AnalysisThread();

  /// Null for none. What was found of the last one is dropped.
  void look_at(std::unique_ptr<Position> position);
  /// The history of this position, less its first so many actions.
  void review(std::unique_ptr<Position> game, std::size_t known);
  /// The person is still there.
  void stir();

  struct News {
    std::optional<Ranking> ranking;
    /// Of the next actions of the review.
    std::vector<analysis::Review::Finding> findings;
    bool resting = false;
    /// Why it has given up.
    std::string failure;
  };
  News take();

 private:
  /// A game under review, taken back to the next action to examine.
  struct Reviewed {
    std::unique_ptr<Position> position;
    std::vector<Played> history;
  };
  using Lock = std::unique_lock<std::mutex>;

  void work(const std::stop_token& stop);
  bool may_rank() const;
  bool may_review() const;
  void rank_one(analysis::Analyst& analyst, Lock& lock);
  void review_one(analysis::Analyst& analyst, Lock& lock);
  /// Runs a search without the lock, in its turn among the host's. False if it was interrupted.
  bool search(Lock& lock, const std::function<void(const std::stop_token&)>& run);

  std::shared_ptr<const Game> game_;
  ai::PlayerOptions options_;
  std::uint64_t most_nodes_;
  const WakeupPipe* wakeup_;
  Clock::duration patience_;

  std::mutex mutex_;
  std::condition_variable_any changed_;
  // Shared with a search that is under way, which may outlast its task.
  std::shared_ptr<Ranker> ranker_;
  std::shared_ptr<Reviewed> reviewed_;
  std::stop_source interruption_;
  Clock::time_point last_key_ = Clock::now();
  Clock::time_point last_news_;
  News news_;
  std::jthread thread_;
};

/// Those of a review, within the caps.
ai::PlayerOptions review_options(const storage::PlayOptions& options);

}  // namespace jeux::study
