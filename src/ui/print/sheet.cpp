#include "src/ui/print/sheet.hpp"

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "games/notation/game_texts.hpp"

namespace jeux::ui::print {

Paper Paper::named(std::string_view name) {
  if (fold(name) == "a4") return {{210, 297}};
  if (fold(name) == "a3") return {{297, 420}};
  if (fold(name) == "letter") return {{215.9, 279.4}};
  throw UsageError(tr("--paper takes a4, a3 or letter, not '{}'", printable(name)));
}

std::string sheet(const Game& game, Paper paper, std::string_view remark, Svg drawing) {
  const std::string title = game_title(game);
  drawing.text({Paper::corner.x, 14}, title, {.size = 6, .bold = true});
  if (!remark.empty()) drawing.text({Paper::corner.x, 19}, remark, {.size = 3});
  return drawing.document(paper.size, title);
}

}  // namespace jeux::ui::print
