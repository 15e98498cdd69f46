#pragma once

#include <cstring>

#include "ai/alphabeta/alpha_beta_player.hpp"
#include "ai/alphabeta/margin_player.hpp"
#include "ai/expectimax/turn_player.hpp"
#include "ai/factory/family.hpp"
#include "ai/ismcts/information_set_player.hpp"
#include "ai/ismcts/information_set_uct.hpp"
#include "ai/mcts/mcts_player.hpp"
#include "ai/mcts/uct_player.hpp"
#include "ai/perft.hpp"
#include "ai/playout.hpp"
#include "games/adapter/game_of.hpp"

namespace jeux::ai::factory {

template <GameRules R>
class FamilyOf final : public Family {
 public:
  const std::type_info& rules_type() const override { return typeid(R); }

  std::unique_ptr<Player> make_player(const Game& game, const PlayerOptions& options,
                                      std::shared_ptr<const eval::Network> network) const override {
    if constexpr (HasSecrets<R>) {
      if (options.method == Method::Best || options.method == Method::Mcts) {
        return std::make_unique<ismcts::InformationSetPlayer<R>>(options, std::move(network));
      }
      if (options.method == Method::Uct)
        return std::make_unique<ismcts::InformationSetPlayer<R, ismcts::InformationSetUct<R>>>(
            options, nullptr);
      refuse_hidden_cards(game);
    } else {
      if constexpr (expectimax::HasPlannableTurns<R>) {
        if (options.method == Method::Best) {
          return std::make_unique<expectimax::TurnPlayer<R>>(options, std::move(network));
        }
      }
      if (options.method == Method::Uct) return std::make_unique<mcts::UctPlayer<R>>(options);
      if (options.method == Method::AlphaBeta && game.seat_count() > 2) refuse_many_seats(game);
      if (options.method == Method::Mcts || game.seat_count() > 2) {
        return std::make_unique<mcts::MctsPlayer<R>>(options, std::move(network));
      }
      auto player = std::make_unique<alphabeta::AlphaBetaPlayer<R>>(options, network);
      if constexpr (alphabeta::FillsBoard<R>) {
        return std::make_unique<alphabeta::MarginPlayer<R>>(std::move(player), options,
                                                            std::move(network));
      } else {
        return player;
      }
    }
  }

  std::optional<int> empty_squares([[maybe_unused]] const Position& position) const override {
    if constexpr (alphabeta::FillsBoard<R>) {
      return count(
          R::ending_of(static_cast<const PositionOf<R>&>(position).situation().state).empty());
    }
    return std::nullopt;
  }

  std::optional<Margin> solve_margin([[maybe_unused]] const Position& position,
                                     [[maybe_unused]] const eval::Network* network,
                                     [[maybe_unused]] Budget& budget) const override {
    if constexpr (alphabeta::FillsBoard<R>) {
      const auto& typed = static_cast<const PositionOf<R>&>(position);
      return alphabeta::solve_exactly(typed.referee().rules(), network, typed.situation().state,
                                      position.actions(), budget);
    }
    return std::nullopt;
  }

  eval::Shape richest_shape() const override {
    return {.stages = eval::HasPhases<R> ? eval::phase_count : 1,
            .large_patterns = eval::HasLargePatterns<R>,
            .margins = alphabeta::FillsBoard<R>};
  }

  bool is_seen_by_mover(const Game& game, bool large_patterns) const override {
    // A Viewpoint tells the sides by the parity of their seats.
    return eval::SeenByMover<R> || (eval::TurnsLargeInputs<R> && large_patterns &&
                                    (game.seat_count() == 2 || game.partners(0, 2)));
  }

  int input_count(const Game& game, [[maybe_unused]] bool large_patterns) const override {
    const R& rules = static_cast<const GameOf<R>&>(game).rules();
    if constexpr (eval::HasLargePatterns<R>) {
      if (large_patterns) return rules.large_input_count();
    }
    return rules.input_count();
  }

  std::span<const std::byte> state_of(const Position& position) const override {
    const auto& state = static_cast<const PositionOf<R>&>(position).situation().state;
    return std::as_bytes(std::span(&state, 1));
  }

  void describe(const Game& game, const std::byte* bytes, bool large_patterns,
                eval::Features& features) const override {
    const R& rules = static_cast<const GameOf<R>&>(game).rules();
    typename R::State state;
    std::memcpy(static_cast<void*>(&state), bytes, sizeof state);
    const eval::Shape shape{.for_mover = is_seen_by_mover(game, large_patterns)};
    eval::describe(rules, state, shape.outputs(rules.seats()), large_patterns, true, features);
  }

  std::uint64_t perft(const Position& position, int depth) const override {
    const auto& typed = static_cast<const PositionOf<R>&>(position);
    Referee<R> referee = typed.referee();
    return ai::perft(referee, typed.situation(), depth);
  }

  std::uint64_t play_out(const Position& position, int games, std::uint64_t seed) const override {
    const auto& typed = static_cast<const PositionOf<R>&>(position);
    Referee<R> referee = typed.referee();
    Random random(seed);
    std::uint64_t actions = 0;
    for (int game = 0; game < games; ++game) {
      actions += ai::play_out(referee, typed.situation(), random).actions;
    }
    return actions;
  }
};

}  // namespace jeux::ai::factory
