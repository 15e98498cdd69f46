#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "base/translation.hpp"
#include "games/adapter/position_of.hpp"
#include "games/api/concepts.hpp"
#include "games/api/game.hpp"
#include "games/notation/commentary.hpp"
#include "games/notation/position_codec.hpp"

namespace jeux {

/// What a family derives from to join its `Rules` to the way that they are shown and spoken of.
/// None of this runs in a search. Position documents each answer.
template <GameRules R>
class GameOf : public Game {
 public:
  using State = typename R::State;

  /// The rules are made from the board, followed by the arguments given.
  template <class... Args>
  explicit GameOf(Setup setup, const Args&... args)
      : Game(std::move(setup)), rules_(board(), args...) {}

  const R& rules() const { return rules_; }

  virtual Scene scene(const State& state, Seat viewer) const = 0;
  /// Lists the fields of a position. A state that is being read begins as the start.
  virtual void encode(PositionCodec& codec, State& state) const = 0;
  /// Only asked while a seat, not chance, is to act. It must name a rule for every attempt.
  virtual std::string refusal(const State& state, const Attempt& attempt) const = 0;

  /// What is possible, for someone who typed an outcome of chance that is not.
  virtual std::string chance_refusal(const State& state) const {
    return tr("chance is to decide: {}", some_tokens(*this, legal(state)));
  }
  virtual std::string respelled(const State& /*state*/, std::string_view typed) const {
    return std::string(typed);
  }
  /// Rewrites a position that is given in the notation of other programs.
  virtual std::string own_position_text(std::string_view text) const { return std::string(text); }
  virtual std::string prompt(const State& state) const { return ordinary_prompt(legal(state)); }
  virtual Gesture gesture(const State& /*state*/, Action action) const {
    return ordinary_gesture(action);
  }
  virtual Way way(const State& /*state*/, Action action) const {
    return ordinary_way(board(), action);
  }
  virtual Report report(const State& before, Action action, const State& after, Seat viewer) const {
    return ordinary_report(*this, action, scene(before, viewer), scene(after, viewer));
  }
  virtual std::vector<Frame> frames(const State& /*before*/, Action /*action*/) const { return {}; }
  virtual std::vector<int> score(const State& /*state*/) const { return {}; }
  /// Of a game that has not ended, where the end would share out what is left.
  virtual std::vector<int> score_so_far(const State& state) const { return score(state); }
  /// A game of chance says who throws.
  virtual Seat turn_seat(const State& state) const { return rules_.actor(state); }
  /// An action that may be played though it is never listed, such as a card dealt face down.
  virtual std::optional<Action> unlisted(const State& /*state*/, std::string_view /*token*/) const {
    return std::nullopt;
  }

  std::unique_ptr<Position> start() const final {
    return std::make_unique<PositionOf<R>>(*this, rules_.start(), 0);
  }

  std::unique_ptr<Position> start_from(std::string_view text) const final {
    PositionCodec codec = PositionCodec::reader(board(), own_position_text(text));
    State state = rules_.start();
    encode(codec, state);
    int quiet_turns = 0;
    if constexpr (CanStall<R>) {
      const int limit = rules_.stall_limits(state).quiet_turns;
      if (codec.has_more()) codec.number(msgid("quiet turns"), quiet_turns, limit);
    }
    codec.finish();
    return std::make_unique<PositionOf<R>>(*this, state, quiet_turns);
  }

  bool has_chance() const final { return HasChance<R>; }
  bool has_secrets() const final { return HasSecrets<R>; }
  const std::type_info& rules_type() const final { return typeid(R); }

  std::vector<Action> legal(const State& state) const {
    typename R::Actions actions;
    if (!rules_.outcome(state).over()) rules_.generate(state, actions);
    return {actions.begin(), actions.end()};
  }

 protected:
  /// See `ordinary_refusal`.
  std::string common_refusal(const State& state, const Attempt& attempt) const {
    const Seat actor = rules_.actor(state);
    return ordinary_refusal(*this, scene(state, actor), actor, legal(state), attempt);
  }

 private:
  R rules_;
};

}  // namespace jeux
