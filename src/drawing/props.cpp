#include "src/drawing/props.hpp"

namespace jeux {

Canvas draw_tile(std::string_view face, bool ascii) {
  Canvas tile(tile_size);
  tile.write({0, 0}, ascii ? ".--." : "╭──╮", Ink::Faint, Ground::Light);
  tile.write({0, 1}, ascii ? "|  |" : "│  │", Ink::Faint, Ground::Light);
  tile.write({0, 2}, ascii ? "'--'" : "╰──╯", Ink::Faint, Ground::Light);
  tile.write({1, 1}, face, Ink::Strong, Ground::Light);
  return tile;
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

}  // namespace jeux
