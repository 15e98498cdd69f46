// What must hold on the screen of every game and variant.

#include <doctest/doctest.h>

#include <algorithm>

#include "base/random.hpp"
#include "games/api/dice.hpp"
#include "games/catalogue.hpp"
#include "src/session/game_client.hpp"
#include "src/session/move_input.hpp"
#include "src/ui/tui/picker.hpp"
#include "src/ui/tui/screen_model.hpp"

namespace jeux::testing {
namespace {

std::vector<std::shared_ptr<const Game>> games_and_variants() {
  std::vector<std::shared_ptr<const Game>> games;
  for (const Entry& entry : catalogue()) {
    games.push_back(make_game(entry.id));
    for (const Variant& variant : entry.variants)
      games.push_back(make_game(entry.id, {std::string(variant.id)}));
  }
  return games;
}

std::vector<ui::tui::Spot> reached_by_arrows(const ui::tui::SpotMap& spots) {
  std::vector<ui::tui::Spot> reached{{}};
  for (std::size_t index = 0; index < reached.size(); ++index) {
    for (const Cell direction : ui::tui::arrow_directions) {
      const ui::tui::Spot next = spots.step(reached[index], direction);
      if (std::ranges::count(reached, next) == 0) reached.push_back(next);
    }
  }
  return reached;
}

/// Picks at random among what is offered, until that makes a move.
std::string picked_at_random(const Position& position, Random& random) {
  ui::tui::Picker picker(position);
  for (;;) {
    std::vector<ui::tui::Spot> choices = picker.choices();
    REQUIRE_FALSE(choices.empty());
    // Some sets of dice may not be kept.
    if (picker.picked().size() >= 3)
      std::erase_if(choices, [](ui::tui::Spot spot) { return spot.kind == ui::tui::Spot::Die; });
    if (const auto move = picker.pick(choices[random.below(choices.size())])) return *move;
  }
}

}  // namespace

TEST_CASE("every game fits 80 by 24, and the arrows reach every point, either way round") {
  for (const auto& game : games_and_variants()) {
    CAPTURE(game->selection().name());
    for (const auto& [window, turned] :
         {std::pair{Cell{80, 24}, false}, {{80, 24}, true}, {{200, 60}, false}}) {
      ui::tui::SpotMap spots;
      const ui::tui::ScreenModel model{.game = game.get(),
                                       .scene = game->start()->scene(0),
                                       .turned = turned,
                                       .players = Words(max_seats)};
      const Cell size = ui::tui::draw_screen(model, window, spots).canvas.size();
      CHECK((size.x <= window.x && size.y <= window.y));
      CHECK(std::ranges::count(reached_by_arrows(spots), ui::tui::Spot::OnBoard,
                               &ui::tui::Spot::kind) == game->board().size());
      for (int point = 0; point < game->board().size(); ++point) {
        const ui::tui::Spot spot{ui::tui::Spot::OnBoard, point};
        CHECK(spots.at(spots.area_of(spot)->centre()) == spot);
      }
    }
  }
}

TEST_CASE("every game can be played by picking alone") {
  Random random(1);
  for (const auto& game : games_and_variants()) {
    CAPTURE(game->selection().name());
    const std::unique_ptr<Position> position = game->start();
    while (position->history().size() < 200 && !position->outcome().over()) {
      const std::vector<Action> actions =
          position->actor() == chance_seat
              ? std::vector{throw_dice(*position, 1)}
              : session::read_move(*position, picked_at_random(*position, random));
      for (const Action action : actions) position->play(action);
    }
  }
}

}  // namespace jeux::testing
