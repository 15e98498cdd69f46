#include "src/ui/tui/move_list.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
namespace {

/// A long turn is told by its last actions.
std::string ending_of(const Words& tokens, int width) {
  std::string text = join(tokens, " ");
  for (auto first = tokens.begin() + 1; width_of(text) > width && first != tokens.end(); ++first) {
    text = symbol("… ", ".. ") + join({first, tokens.end()}, " ");
  }
  return fitted(text, width);
}

}  // namespace

render::Canvas draw_move_list(const MoveList& moves, const Game& game, const Emblems& emblems,
                              Cell room, SpotMap& spots) {
  if (moves.list == nullptr || room.y <= 0) return render::Canvas({});
  const std::vector<session::Turn>& turns = moves.list->turns();
  const auto rows = static_cast<std::size_t>(room.y);
  const std::size_t played = moves.step ? moves.list->begun_by(*moves.step) : turns.size();
  const std::size_t first = moves.step ? (std::max<std::size_t>(played, 1) - 1) / rows * rows
                                       : played - std::min(played, rows + moves.scrolled);
  const std::size_t end = std::min(first + rows, turns.size());
  const std::size_t digits = std::to_string(turns.size()).size();
  render::Canvas canvas({room.x, static_cast<int>(end - first)});
  for (std::size_t index = first; index < end; ++index) {
    const session::Turn& turn = turns[index];
    const auto y = static_cast<int>(index - first);
    const bool current = index + 1 == played;
    const std::string pointer = current && moves.step ? symbol("▸", ">") : " ";
    int x = canvas.write({0, y}, fmt::format("{:>{}}{}", index + 1, digits, pointer),
                         render::Ink::Faint);
    x = emblems.empty() ? canvas.write({x, y}, padded(displayable(game.seat_name(turn.seat)), 5),
                                       render::Ink::Faint)
                        : emblems.write(canvas, {x, y}, turn.seat);
    // More than the row can hold, so that the cut is marked.
    const Words tokens = moves.list->tokens(turn, room.x / 2 + 2, moves.sign);
    const render::Ink ink = index < played ? render::Ink::Text : render::Ink::Faint;
    canvas.write({x + 1, y}, ending_of(tokens, room.x - x - 1),
                 current ? render::Ink::Strong : ink);
    spots.add({Spot::Step, static_cast<int>(turn.end)}, {0, y, room.x, 1});
  }
  return canvas;
}

}  // namespace jeux::ui::tui
