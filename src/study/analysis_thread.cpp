#include "src/study/analysis_thread.hpp"

#include <utility>

#include "src/session/search_gate.hpp"
#include "src/session/search_options.hpp"

namespace jeux::study {

AnalysisThread::AnalysisThread(const Game& game, const storage::PlayOptions& options,
                               const WakeupPipe& wakeup, Clock::duration patience)
    : game_(game.shared_from_this()),
      options_(review_options(options)),
      most_nodes_(options.level_cap < ai::highest_level
                      ? analysis::nodes_of_level(options.level_cap)
                      : 200'000'000),
      wakeup_(&wakeup),
      patience_(patience),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

AnalysisThread::~AnalysisThread() {
  const Lock lock(mutex_);
  thread_.request_stop();
  interruption_.request_stop();
}

void AnalysisThread::look_at(std::unique_ptr<Position> position) {
  const Lock lock(mutex_);
  if (!position && !ranker_) return;
  ranker_ = position ? std::make_shared<Ranker>(std::move(position), most_nodes_) : nullptr;
  news_.ranking.reset();
  if (ranker_ && ranker_->stage() == Ranking::Stage::Final) news_.ranking = ranker_->ranking();
  interruption_.request_stop();
  changed_.notify_one();
}

void AnalysisThread::review(std::unique_ptr<Position> game, std::size_t known) {
  std::vector<Played> history = game->history();
  game->rewind(known);
  const Lock lock(mutex_);
  reviewed_ = std::make_shared<Reviewed>(Reviewed{std::move(game), std::move(history)});
  news_.findings.clear();
  interruption_.request_stop();
  changed_.notify_one();
}

void AnalysisThread::stir() {
  const Lock lock(mutex_);
  last_key_ = Clock::now();
  news_.resting = false;
  changed_.notify_one();
}

AnalysisThread::News AnalysisThread::take() {
  const Lock lock(mutex_);
  return std::exchange(news_, {.resting = news_.resting, .failure = news_.failure});
}

void AnalysisThread::work(const std::stop_token& stop) try {
  analysis::Analyst analyst(*game_, options_);
  Lock lock(mutex_);
  const auto has_work = [&] { return may_rank() || may_review(); };
  while (changed_.wait(lock, stop, has_work) && !stop.stop_requested()) {
    const bool urgent = may_rank() && ranker_->stage() < Ranking::Stage::Sound;
    if (!urgent && may_review()) {
      review_one(analyst, lock);
    } else if (!urgent && Clock::now() - last_key_ > patience_) {
      news_.resting = true;
      wakeup_->wake();
    } else {
      rank_one(analyst, lock);
    }
  }
} catch (const std::exception& error) {
  const Lock lock(mutex_);
  news_.failure = error.what();
  wakeup_->wake();
}

bool AnalysisThread::may_rank() const {
  return ranker_ && ranker_->stage() != Ranking::Stage::Final &&
         (!news_.resting || ranker_->stage() < Ranking::Stage::Sound);
}

bool AnalysisThread::may_review() const {
  return reviewed_ && reviewed_->position->history().size() < reviewed_->history.size();
}

void AnalysisThread::rank_one(analysis::Analyst& analyst, Lock& lock) {
  const std::shared_ptr<Ranker> ranker = ranker_;
  const Ranking::Stage before = ranker->stage();
  search(lock, [&](const std::stop_token& stop) { ranker->step(analyst, stop); });
  // Each piece of news costs a slow line a screen.
  constexpr std::chrono::milliseconds pace{300};
  const bool due = ranker->stage() != before || Clock::now() - last_news_ > pace;
  if (ranker != ranker_ || ranker->stage() == Ranking::Stage::Waiting || !due) return;
  news_.ranking = ranker->ranking();
  last_news_ = Clock::now();
  wakeup_->wake();
}

void AnalysisThread::review_one(analysis::Analyst& analyst, Lock& lock) {
  const std::shared_ptr<Reviewed> game = reviewed_;
  const Action action = game->history[game->position->history().size()].action;
  analysis::Review::Finding finding;
  const bool whole = search(lock, [&](const std::stop_token& stop) {
    finding = analysis::Review::examine(analyst, *game->position, action, stop);
  });
  if (!whole) return;
  game->position->play(action);
  news_.findings.push_back(std::move(finding));
  if (news_.findings.back().judgement || !may_review()) wakeup_->wake();
}

bool AnalysisThread::search(Lock& lock, const std::function<void(const std::stop_token&)>& run) {
  interruption_ = {};
  const std::stop_token stop = interruption_.get_token();
  lock.unlock();
  {
    const Descriptor place = session::pass_search_gate(stop);
    run(stop);
  }
  lock.lock();
  return !stop.stop_requested();
}

ai::PlayerOptions review_options(const storage::PlayOptions& options) {
  return session::player_options(options, analysis::usual_level);
}

}  // namespace jeux::study
