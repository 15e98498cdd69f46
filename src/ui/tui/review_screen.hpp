#pragma once

#include <map>
#include <mutex>
#include <thread>

#include "base/wakeup_pipe.hpp"
#include "src/analysis/judge.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::ui::tui {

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
  int descriptor() const override { return wakeup_.descriptor(); }

  /// Replaces the hint on how to leave.
  void set_leaving_hints(std::vector<KeyHint> hints) { leaving_hints_ = std::move(hints); }

 private:
  const Game& game() const { return whole_.position->game(); }
  std::size_t step() const { return shown_->history().size(); }
  std::size_t length() const { return whole_.position->history().size(); }
  void go_to(std::size_t wanted);
  void go_to_mistake(bool forward);
  void collect();
  std::vector<session::Turn> signed_turns() const;
  void describe(ScreenModel& model) const;

  Reviewed whole_;
  std::unique_ptr<Position> shown_;
  bool turned_;
  std::vector<KeyHint> leaving_hints_;
  /// By their places in the history.
  std::map<std::size_t, analysis::Judgement> judgements_;
  bool judging_ = true;

  WakeupPipe wakeup_;
  std::mutex mutex_;
  std::vector<analysis::Judgement> fresh_;
  bool finished_ = false;
  std::string failure_;
  std::jthread judge_;
};

}  // namespace jeux::ui::tui
