#include "src/study/assistant.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/learn/goal.hpp"

namespace jeux::study {

Assistant::Path Assistant::Path::of(const Position& position) {
  return {position.origin(), learn::actions_since(position, 0)};
}

Assistant::Assistant(const Game& game, storage::PlayOptions options, const WakeupPipe& wakeup)
    : game_(game.shared_from_this()), options_(std::move(options)), wakeup_(&wakeup) {}

void Assistant::follow(const Notebook& notebook, bool ranks, bool reviews) {
  if (!analysis_thread_)
    analysis_thread_ = std::make_unique<AnalysisThread>(*game_, options_, *wakeup_);
  const std::optional<Path> shown =
      ranks ? std::optional(Path::of(notebook.position())) : std::nullopt;
  if (shown != ranked_) {
    ranked_ = shown;
    ranking_ = {};
    analysis_thread_->look_at(ranks ? notebook.position().clone() : nullptr);
    wakeup_->wake();
  }
  if (reviews) review_main_line(notebook);
}

Words Assistant::collect() {
  Words told;
  if (analysis_thread_) {
    AnalysisThread::News news = analysis_thread_->take();
    if (news.ranking) ranking_ = std::move(*news.ranking);
    for (analysis::Review::Finding& finding : news.findings) review_.add(std::move(finding));
    resting_ = news.resting;
    if (news.failure != failure_) told.push_back(as_sentence(news.failure));
    failure_ = news.failure;
  }
  try {
    std::optional<ExplorerLoader::Loaded> loaded = loader_ ? loader_->take() : std::nullopt;
    if (!loaded) return told;
    explorer_ = std::move(loaded->explorer);
    explored_.reset();
    told.push_back(loaded->report);
  } catch (const Error& error) {
    told.push_back(as_sentence(error.what()));
  } catch (const std::bad_alloc&) {
    told.push_back(tr("There is not enough memory for so many games."));
  }
  loader_.reset();
  return told;
}

void Assistant::stir() {
  if (analysis_thread_) analysis_thread_->stir();
  resting_ = false;
}

void Assistant::dismiss() {
  analysis_thread_.reset();
  ranked_.reset();
  ranking_ = {};
  review_asked_ = false;
}

void Assistant::explore(std::vector<std::filesystem::path> files, bool own) {
  loader_ = std::make_unique<ExplorerLoader>(*game_, std::move(files), own, *wakeup_);
}

const std::vector<Explorer::Row>& Assistant::explored(const Position& position, Seat side) {
  const std::pair asked(position.hash(), side);
  if (explorer_ && std::exchange(explored_, asked) != asked)
    rows_ = explorer_->rows(position, side);
  return rows_;
}

void Assistant::review_main_line(const Notebook& notebook) {
  const record::GameTree& tree = notebook.tree();
  Path main{notebook.position().origin()};
  for (const auto node : tree.path(record::GameTree::root, tree.main_end()))
    main.actions.push_back(tree.played(node).action);
  if (review_asked_ && main == reviewed_) return;
  const auto parting = std::ranges::mismatch(main.actions, reviewed_.actions).in1;
  review_.truncate(main.origin == reviewed_.origin ? parting - main.actions.begin() : 0);
  reviewed_ = std::move(main);
  review_asked_ = true;
  analysis_thread_->review(notebook.main_position(), review_.length());
}

}  // namespace jeux::study
