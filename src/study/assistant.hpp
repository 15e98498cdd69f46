#pragma once

#include "src/study/analysis_thread.hpp"
#include "src/study/explorer_loader.hpp"
#include "src/study/notebook.hpp"

namespace jeux::study {

/// What other threads have found out about a notebook: the worth of the moves here, the review of
/// the main line, and what the explorer holds. It serves one game with its variants.
class Assistant {
 public:
  /// The pipe, which must outlive it, wakes when there is something to collect.
  Assistant(const Game& game, storage::PlayOptions options, const WakeupPipe& wakeup);

  bool serves(const Game& game) const {
    return game.selection().name() == game_->selection().name();
  }
  /// Turns to the notebook as it now is.
  void follow(const Notebook& notebook, bool ranks, bool reviews);
  /// Takes in what has been found, and gives any sentences that tell of it.
  Words collect();
  void stir();
  /// Frees the search's memory, until the next `follow`.
  void dismiss();

  const Ranking& ranking() const { return ranking_; }
  /// Whether that will grow.
  bool ranks() const { return ranked_ && failure_.empty(); }
  bool resting() const { return resting_; }
  const analysis::Review& review() const { return review_; }
  bool reviewing() const { return failure_.empty() && review_.length() < reviewed_.actions.size(); }
  /// The length of the line under review.
  std::size_t reviewed_length() const { return reviewed_.actions.size(); }

  void explore(std::vector<std::filesystem::path> files, bool own);
  /// Null unless files are being read.
  const ExplorerLoader* loader() const { return loader_.get(); }
  bool has_explorer() const { return explorer_ != nullptr; }
  const std::vector<Explorer::Row>& explored(const Position& position, Seat side);

 private:
  /// What tells one position from another, history included.
  struct Path {
    std::string origin;
    std::vector<Action> actions;

    static Path of(const Position& position);
    friend bool operator==(const Path&, const Path&) = default;
  };

  void review_main_line(const Notebook& notebook);

  std::shared_ptr<const Game> game_;
  storage::PlayOptions options_;
  const WakeupPipe* wakeup_;
  std::optional<Path> ranked_;
  Ranking ranking_;
  Path reviewed_;
  /// Whether the thread has been given that line.
  bool review_asked_ = false;
  analysis::Review review_;
  bool resting_ = false;
  std::string failure_;
  std::unique_ptr<Explorer> explorer_;
  std::optional<std::pair<std::uint64_t, Seat>> explored_;
  std::vector<Explorer::Row> rows_;
  std::unique_ptr<ExplorerLoader> loader_;
  std::unique_ptr<AnalysisThread> analysis_thread_;
};

}  // namespace jeux::study
