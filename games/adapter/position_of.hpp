#pragma once

#include <cstring>
#include <memory>
#include <string>
#include <vector>

#include "base/translation.hpp"
#include "games/api/position.hpp"
#include "games/api/referee.hpp"
#include "games/notation/commentary.hpp"
#include "games/notation/position_codec.hpp"

namespace jeux {

template <GameRules R>
class GameOf;

/// The Position of a family. The AI casts back to it, once a search, to reach the typed state.
template <GameRules R>
class PositionOf final : public Position {
 public:
  using State = typename R::State;

  PositionOf(const GameOf<R>& game, const State& state, int quiet_turns)
      : game_(game.shared_from_this(), &game), referee_(game.rules()) {
    arrive(referee_.begin(state, quiet_turns));
  }

  const Referee<R>& referee() const { return referee_; }
  const Situation<R>& situation() const { return stages_.back().situation; }
  const State& first_state() const { return stages_.front().situation.state; }

  const Game& game() const override { return *game_; }
  std::unique_ptr<Position> clone() const override { return std::make_unique<PositionOf>(*this); }
  std::unique_ptr<Position> recent(std::size_t actions) const override {
    const auto kept = static_cast<std::ptrdiff_t>(std::min(actions, history_.size()));
    return std::unique_ptr<Position>(new PositionOf(*this, kept));
  }

  Seat actor() const override { return outcome().over() ? no_seat : rules().actor(state()); }
  Seat turn_seat() const override { return game_->turn_seat(state()); }
  std::vector<Action> actions() const override {
    return outcome().over() ? std::vector<Action>{} : game_->legal(state());
  }
  int weight([[maybe_unused]] Action action) const override {
    if constexpr (HasChance<R>) return rules().weight(state(), action);
    return 1;
  }
  Outcome outcome() const override { return stages_.back().outcome; }
  std::vector<int> score() const override {
    return outcome().over() ? game_->score(state()) : game_->score_so_far(state());
  }

  void play(Action action) override {
    Situation<R> next = situation();
    const Seat player = actor();
    history_.push_back({action, player, referee_.play(next, action).ends_turn});
    arrive(next);
  }
  void undo() override {
    history_.pop_back();
    stages_.pop_back();
    referee_.rewind(stages_.back().mark);
  }
  const std::vector<Played>& history() const override { return history_; }

  std::vector<Action> history_seen_by([[maybe_unused]] Seat viewer) const override {
    std::vector<Action> seen;
    seen.reserve(history_.size());
    for (const Played& played : history_) seen.push_back(played.action);
    if constexpr (HasSecrets<R>) {
      if (viewer != every_seat) rules().conceal(first_state(), seen, viewer);
    }
    return seen;
  }

  std::optional<Action> find(std::string_view token) const override {
    if (outcome().over()) return std::nullopt;
    for (const Action action : actions()) {
      if (game_->token(action) == token) return action;
    }
    return game_->unlisted(state(), token);
  }

  using Position::text;
  std::string text(const Symmetry& symmetry) const override { return write(situation(), symmetry); }
  std::vector<Field> fields() const override {
    PositionCodec codec = PositionCodec::writer(game_->board());
    State written = state();
    game_->encode(codec, written);
    return codec.fields();
  }
  std::string origin() const override {
    const Situation<R>& situation = stages_.front().situation;
    // Most games begin at the start, and a match asks of each.
    const State start = rules().start();
    if (situation.quiet_turns == 0 && std::memcmp(&situation.state, &start, sizeof start) == 0)
      return {};
    const std::string first = write(situation, {});
    return first == write({start}, {}) ? "" : first;
  }
  std::uint64_t hash() const override { return hash_of(state()); }

  Scene scene(Seat viewer) const override { return game_->scene(state(), viewer); }
  std::string prompt() const override { return outcome().over() ? "" : game_->prompt(state()); }
  Gesture gesture(Action action) const override { return game_->gesture(state(), action); }
  Way way(Action action) const override { return game_->way(state(), action); }
  Way last_way() const override {
    return history_.empty() ? Way{} : game_->way(previous_state(), history_.back().action);
  }

  std::string refusal(const Attempt& attempt) const override {
    if (outcome().over()) return tr("the game is over");
    if (actor() == chance_seat) return game_->chance_refusal(state());
    return game_->refusal(state(), attempt);
  }
  std::string respelled(std::string_view typed) const override {
    return game_->respelled(state(), typed);
  }

  Report report(Seat viewer) const override {
    return game_->report(previous_state(), history_.back().action, state(), viewer);
  }
  std::vector<Frame> frames() const override {
    return game_->frames(previous_state(), history_.back().action);
  }

  std::string stall_warning() const override {
    if constexpr (CanStall<R>) {
      if (!outcome().over() && !mid_turn()) {
        return describe_stall(rules().stall_limits(state()), situation().quiet_turns,
                              referee_.occurrences(situation()));
      }
    }
    return {};
  }

 private:
  struct Stage {
    Situation<R> situation;
    Outcome outcome;
    std::size_t mark;
  };

  PositionOf(const PositionOf& whole, std::ptrdiff_t kept)
      : game_(whole.game_),
        referee_(whole.referee_),
        stages_(whole.stages_.end() - kept - 1, whole.stages_.end()),
        history_(whole.history_.end() - kept, whole.history_.end()) {}

  const R& rules() const { return referee_.rules(); }
  const State& state() const { return situation().state; }
  const State& previous_state() const { return stages_[stages_.size() - 2].situation.state; }

  void arrive(const Situation<R>& next) {
    stages_.push_back({next, referee_.outcome(next), referee_.mark()});
  }

  std::string write(Situation<R> written, const Symmetry& symmetry) const {
    PositionCodec codec = PositionCodec::writer(game_->board(), symmetry);
    game_->encode(codec, written.state);
    if constexpr (CanStall<R>) {
      if (written.quiet_turns > 0 && rules().stall_limits(written.state).quiet_turns != 0)
        codec.number(msgid("quiet turns"), written.quiet_turns, 0);
    }
    return codec.finish();
  }

  std::shared_ptr<const GameOf<R>> game_;
  Referee<R> referee_;
  std::vector<Stage> stages_;
  std::vector<Played> history_;
};

}  // namespace jeux
