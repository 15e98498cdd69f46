#pragma once

#include <map>
#include <mutex>
#include <thread>

#include "base/wakeup_pipe.hpp"
#include "src/analysis/judge.hpp"
#include "src/ui/tui/animation.hpp"
#include "src/ui/tui/graph.hpp"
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
  ReviewScreen(Reviewed game, ai::PlayerOptions judge, bool turned, bool animated);

  Picture draw(Cell window, const render::Style& style) override;
  bool press(const Key& key) override;
  int descriptor() const override { return wakeup_.descriptor(); }
  std::optional<Clock::time_point> deadline() const override { return animation_.deadline(); }
  void skip_animation() override { animation_.skip(); }

  /// Shows the position after so many actions.
  void go_to(std::size_t wanted);
  /// Replaces the hint on how to leave.
  void set_leaving_hints(std::vector<KeyHint> hints) { leaving_hints_ = std::move(hints); }

 private:
  const Game& game() const { return whole_.position->game(); }
  std::size_t step() const { return shown_->history().size(); }
  std::size_t length() const { return whole_.position->history().size(); }
  void step_forward();
  void go_to_mistake(bool forward);
  void collect();
  void describe(ScreenModel& model) const;

  Reviewed whole_;
  std::unique_ptr<Position> shown_;
  session::TurnList turns_;
  bool turned_;
  bool animated_;
  Animation animation_;
  std::vector<KeyHint> leaving_hints_;
  SpotMap spots_;
  Judgements judgements_;
  bool judging_ = true;

  WakeupPipe wakeup_;
  std::mutex mutex_;
  std::vector<analysis::Judgement> fresh_;
  bool finished_ = false;
  std::string failure_;
  std::jthread judge_;
};

}  // namespace jeux::ui::tui
