#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "games/adapter/game_of.hpp"
#include "games/notation/wording.hpp"
#include "games/race/lots.hpp"

namespace jeux::race {

/// How all races are shown and spoken of. Every action but a pass is a move, and a piece enters by
/// a move from the place where it waits.
template <GameRules R>
class RaceGame : public GameOf<R> {
 public:
  using State = typename R::State;
  using GameOf<R>::GameOf;
  using GameOf<R>::board;
  using GameOf<R>::legal;
  using GameOf<R>::rules;

  Seat turn_seat(const State& state) const final { return state.turn.seat; }

  Scene scene(const State& state, Seat /*viewer*/) const final {
    Scene scene = table(state);
    if (state.turn.thrown != 0) scene.thrown = lying(state.turn.thrown);
    return scene;
  }

  void encode(PositionCodec& codec, State& state) const final {
    encode_pieces(codec, state);
    codec.seat(state.turn.seat, this->seat_count());
    codec.number(msgid("the throw"), state.turn.thrown, highest_throw);
    codec.require(state.turn.thrown == 0 || std::ranges::count(rules().lots(), state.turn.thrown),
                  msgid("this game has no such throw"));
  }

  std::string prompt(const State& state) const final {
    if (state.turn.thrown == 0) return {};
    const std::string ordinary = ordinary_prompt(legal(state));
    return ordinary.empty() ? tr("play the {}", state.turn.thrown) : ordinary;
  }

  std::string chance_refusal(const State& /*state*/) const final {
    return rules().lots() == sticks ? tr("the sticks are to be thrown: they give 1, 2, 3, 4 or 5")
                                    : tr("the cowries are to be thrown: they give 1, 2, 3, 4 or 8");
  }

  /// The throw fixes the distance, so one point is enough where only one move fits it.
  std::string respelled(const State& state, std::string_view typed) const final {
    std::vector<Action> fitting = legal(state);
    std::erase_if(fitting, [&](Action action) {
      if (action.kind() != Action::Move) return true;
      return fold(typed) != board().name(enters(action) ? action.to() : action.from());
    });
    return fitting.size() == 1 ? this->token(fitting.front()) : std::string(typed);
  }

  std::string refusal(const State& state, const Attempt& attempt) const final {
    const std::optional<Point> from = origin_of(state, attempt);
    if (!from) return this->common_refusal(state, {.word = attempt.word});
    std::vector<Action> moves = legal(state);
    std::erase_if(moves, [&](Action action) { return action.from() != *from; });
    if (moves.empty()) return obstacle(state, *from);
    return tr("with a throw of {}, that piece plays {}", state.turn.thrown,
              some_tokens(*this, moves));
  }

  Report report(const State& before, Action action, const State& after, Seat viewer) const final {
    Report report = action.kind() == Action::Move
                        ? move_report(before, action, after)
                        : GameOf<R>::report(before, action, after, viewer);
    if (action.kind() == Action::Chance || rules().outcome(after).over()) return report;
    if (after.turn.seat == before.turn.seat) {
      report.notices.push_back(
          said_of(*this, after.turn.seat, tr("{} throws again.", subject(*this, after.turn.seat))));
    }
    return report;
  }

 protected:
  /// The scene without the throw.
  virtual Scene table(const State& state) const = 0;
  virtual void encode_pieces(PositionCodec& codec, State& state) const = 0;
  /// Why no legal move starts from a point.
  virtual std::string obstacle(const State& state, Point from) const = 0;
  virtual Report move_report(const State& before, Action action, const State& after) const = 0;
  /// Where a seat's pieces wait, in a game where they do.
  virtual Point base_of(Seat /*seat*/) const { return no_point; }

  bool enters(Action action) const {
    for (int seat = 0; seat < this->seat_count(); ++seat) {
      if (action.kind() == Action::Move && action.from() == base_of(seat)) return true;
    }
    return false;
  }

 private:
  Throw lying(int worth) const {
    const Lots& lots = rules().lots();
    Throw thrown{lots == sticks ? Throw::Kind::Sticks : Throw::Kind::Cowries, {0, 0, 0, 0}, worth};
    std::fill_n(thrown.faces.begin(), std::ranges::find(lots, worth) - lots.begin(), 1);
    return thrown;
  }

  /// The point that an attempt would move a piece from.
  std::optional<Point> origin_of(const State& state, const Attempt& attempt) const {
    const Point base = base_of(state.turn.seat);
    if (attempt.word.starts_with("in") && base != no_point) return base;
    const bool plain = attempt.word.empty() || attempt.word == "off";
    return plain && !attempt.points.empty() ? std::optional(attempt.points.front()) : std::nullopt;
  }
};

}  // namespace jeux::race
