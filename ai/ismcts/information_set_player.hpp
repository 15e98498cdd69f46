#pragma once

#include <deque>

#include "ai/ismcts/information_set_search.hpp"
#include "ai/search_player.hpp"
#include "games/adapter/position_of.hpp"

namespace jeux::ai::ismcts {

/// The player of a game with hidden cards. It works out what its seat knows, and hands that alone
/// to a new search on each thread. Nothing is kept from one action to the next.
template <HasSecrets R, class Search = InformationSetSearch<R>>
class InformationSetPlayer final : public SearchPlayer {
 public:
  using SearchPlayer::SearchPlayer;

 private:
  Choice search(const Task& task) override {
    const auto& position = static_cast<const PositionOf<R>&>(task.position);
    const R& rules = position.referee().rules();
    const eval::Evaluator<R> evaluator(rules, network(), task.effort.noise, task.seed);
    const typename Search::Question question = question_of(position, task.actions);
    std::deque<Search> searches;
    for (int thread = 0; thread < options().threads; ++thread) {
      searches.emplace_back(rules, evaluator, question, task.budget, mix(task.seed, thread));
    }
    on_threads(options().threads, [&](int thread) { searches[thread].run(); });
    return verdict(searches, task.actions);
  }

  typename Search::Question question_of(const PositionOf<R>& position,
                                        std::span<const Action> candidates) const {
    const R& rules = position.referee().rules();
    const Seat seat = position.actor();
    typename R::View view = rules.view(position.first_state(), seat);
    for (const Action seen : position.history_seen_by(seat)) rules.observe(view, seen);
    unsigned side = 0;
    for (int other = 0; other < rules.seats(); ++other) {
      if (position.game().partners(seat, other)) side |= 1U << other;
    }
    const std::size_t bytes = static_cast<std::size_t>(options().hash_megabytes) << 20U;
    return {view, seat, side, candidates, bytes / options().threads};
  }

  /// The action visited most, and of those the one that gained most.
  static Choice verdict(const std::deque<Search>& searches, std::span<const Action> candidates) {
    std::vector<Tried> totals;
    for (const Action action : candidates) {
      Tried total{action};
      for (const Search& search : searches) {
        total.visits += search.tried(totals.size()).visits;
        total.gains += search.tried(totals.size()).gains;
      }
      totals.push_back(total);
    }
    const Tried best = std::ranges::max(
        totals, {}, [](const Tried& tried) { return std::pair(tried.visits, tried.mean()); });
    const float expectation = searches.front().expectation(best);
    return {.action = best.action,
            .expectation = expectation,
            .score = eval::value_of(expectation),
            .depth = searches.front().depth()};
  }
};

}  // namespace jeux::ai::ismcts
