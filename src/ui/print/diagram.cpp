#include "src/ui/print/diagram.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/ui/print/column.hpp"
#include "src/ui/render/picture.hpp"

namespace jeux::ui::print {
namespace {

/// Its longer side, which suits the text of a page.
constexpr double diagram_size = 150;

render::Drawing to_scale(const render::Drawing& board) {
  const Vec size = board.frame.size();
  const double scale = diagram_size / std::max(size.x, size.y);
  render::Drawing drawing{{{}, size * scale}};
  drawing.place(board, board.frame.low * -scale, scale);
  return drawing;
}

std::string state_of_play(const Position& position) {
  const Game& game = position.game();
  const Outcome outcome = position.outcome();
  if (!outcome.over())
    return said_of(game, position.turn_seat(),
                   tr("To play: {}", subject(game, position.turn_seat())));
  Words winners;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (outcome.won_by(seat)) winners.push_back(game.seat_name(seat));
  }
  return winners.empty() ? tr("Game over: {}", tr(outcome.reason))
                         : tr("Won by {}: {}", join(winners, ", "), tr(outcome.reason));
}

std::string tallies_of(const Game& game, const Scene& scene, Seat seat) {
  Words counts;
  for (const Tally& tally : scene.tallies) {
    if (tally.seat == seat) counts.push_back(shown_tally(tally));
  }
  return counts.empty() ? "" : tr("{}: {}", game.seat_name(seat), join(counts, ", "));
}

}  // namespace

render::Drawing portrait_of(const Game& game, const render::Theme& theme) {
  return to_scale(
      render::draw_position(game.plan(), game.seats(), game.start()->scene(no_seat), {}, theme));
}

render::Drawing diagram_of(const Position& position, const render::Theme& theme) {
  constexpr double margin = 3;
  constexpr double throw_height = 12;
  const Game& game = position.game();
  const Scene scene = position.scene(no_seat);
  render::Marks marks{.last_move = position.last_way()};
  if (!position.history().empty()) marks.taken = position.report(no_seat).taken;
  render::Drawing content =
      to_scale(render::draw_position(game.plan(), game.seats(), scene, marks, theme));

  auto& [width, height] = content.frame.high;
  height += margin;
  if (scene.thrown) {
    content.place(render::picture_of_throw(*scene.thrown, theme), {0, height}, throw_height);
    height += throw_height + margin;
  }
  const auto add_text = [&](const std::string& text, Font font) {
    if (text.empty()) return;
    for (const std::string& line : lines_within(text, content.frame.high.x, font)) {
      write(content, {0, content.frame.high.y + 0.6 * font.size}, line, font);
      content.frame.high.y += 1.4 * font.size;
    }
  };
  add_text(state_of_play(position), {4.4, true});
  for (int seat = 0; seat < game.seat_count(); ++seat)
    add_text(tallies_of(game, scene, seat), {3.6});

  render::Drawing diagram{{{}, Vec{width, height} + Vec{2, 2} * margin}};
  diagram.fill(render::Layer::Ground, render::rounded(diagram.frame), blank_paper);
  diagram.place(content, {margin, margin});
  return diagram;
}

}  // namespace jeux::ui::print
