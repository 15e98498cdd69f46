#pragma once

#include <map>
#include <mutex>
#include <thread>

#include "src/analysis/judge.hpp"
#include "src/posix/bell.hpp"
#include "src/tui/fitting.hpp"
#include "src/tui/overlay.hpp"
#include "src/tui/tableau.hpp"

namespace jeux {

struct Reviewed {
  std::shared_ptr<const Position> position;
  Words players;
  /// By the number of actions that come before them.
  std::map<std::size_t, std::string> comments;
  Outcome outcome;
};

/// Steps through a game, while another thread judges its moves.
class ReviewScreen final : public Overlay {
 public:
  ReviewScreen(Reviewed game, ai::PlayerOptions judge, bool turned);

  Picture draw(Cell window) override;
  bool press(const Key& key) override;
  int descriptor() const override { return bell_.descriptor(); }

  /// Replaces the hint on how to leave.
  void set_leaving_hints(std::vector<KeyHint> hints) { leaving_hints_ = std::move(hints); }

 private:
  const Game& game() const { return whole_.position->game(); }
  std::size_t step() const { return shown_->history().size(); }
  std::size_t length() const { return whole_.position->history().size(); }
  void go_to(std::size_t wanted);
  void go_to_mistake(bool forward);
  void collect();
  std::vector<Turn> signed_turns() const;
  void describe(Tableau& tableau) const;

  Reviewed whole_;
  std::unique_ptr<Position> shown_;
  bool turned_;
  std::vector<KeyHint> leaving_hints_;
  /// By their places in the history.
  std::map<std::size_t, Judgement> judgements_;
  bool judging_ = true;

  Bell bell_;
  std::mutex mutex_;
  std::vector<Judgement> fresh_;
  bool finished_ = false;
  std::string failure_;
  std::jthread judge_;
};

}  // namespace jeux
