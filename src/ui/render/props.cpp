#include "src/ui/render/props.hpp"

#include <array>

#include "base/wrapping.hpp"

namespace jeux::ui::render {

Canvas draw_card(std::string_view rank, bool ascii) {
  Canvas card({4, 3});
  card.write({0, 0}, ascii ? ".--." : "╭──╮", Ink::Faint, Ground::Light);
  card.write({0, 1}, ascii ? "|  |" : "│  │", Ink::Faint, Ground::Light);
  card.write({0, 2}, ascii ? "'--'" : "╰──╯", Ink::Faint, Ground::Light);
  card.write({1, 1}, padded(rank, 2), Ink::Text, Ground::Light);
  return card;
}

Canvas draw_die(int pips, bool ascii) {
  // The least number that shows each place of the face; the middle is for odd ones.
  constexpr std::array<std::array<int, 3>, 3> least{{{2, 7, 4}, {6, 7, 6}, {4, 7, 2}}};
  Canvas die({5, 3});
  for (int y = 0; y < 3; ++y) {
    die.write({0, y}, ascii ? "|   |" : "▏   ▕", Ink::Text, Ground::Light);
    for (int x = 0; x < 3; ++x) {
      const bool shown = x == 1 && y == 1 ? pips % 2 == 1 : pips >= least[y][x];
      if (shown) die.put({x + 1, y}, {ascii ? U'o' : U'•', Ink::Text, Ground::Light});
    }
  }
  return die;
}

Canvas draw_lots(const Throw& thrown, bool ascii) {
  const bool sticks = thrown.kind == Throw::Kind::Sticks;
  const int step = sticks ? 2 : 4;
  const int width = step * static_cast<int>(thrown.faces.size()) + 1;
  Canvas lots({width + 5, sticks ? 2 : 1});
  int x = 1;
  for (const int face : thrown.faces) {
    const Ink ink = face != 0 ? Ink::White : Ink::Black;
    const char* up = sticks ? (ascii ? "#" : "█") : (ascii ? "(=)" : "(≡)");
    const char* down = sticks ? (ascii ? "|" : "│") : "( )";
    for (int y = 0; y < lots.size().y; ++y) lots.write({x, y}, face != 0 ? up : down, ink);
    x += step;
  }
  lots.shade({0, 0, width, lots.size().y}, Ground::Board);
  lots.write({width + 1, lots.size().y - 1}, "= " + std::to_string(thrown.value), Ink::Strong);
  return lots;
}

}  // namespace jeux::ui::render
