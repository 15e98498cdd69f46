#include <doctest/doctest.h>

#include <algorithm>

#include "src/ui/print/pages.hpp"
#include "tests/ui/print/editions.hpp"

namespace jeux::ui::print {
namespace {

TEST_CASE("print: a crowded board takes a second sheet, unless the paper is large") {
  const auto sheets = [](const char* game, const char* paper) {
    return at_playable_size(make_game(game)->plan(), Paper::named(paper)).sheets();
  };
  CHECK(sheets("tablut", "a4") == 1);
  CHECK(sheets("toc", "a4") == 2);
  CHECK(sheets("toc", "a3") == 1);
  CHECK(sheets("bizingo", "a4") == 2);
  CHECK(sheets("bizingo", "a3") == 1);
}

bool cuts(const std::vector<double>& seams, double low, double high) {
  return std::ranges::any_of(seams, [&](double at) { return at > low + 1e-6 && at < high - 1e-6; });
}

TEST_CASE("print: pieces are large enough to pick up, and no seam runs through a point") {
  for (const std::string& name : every_edition()) {
    CAPTURE(name);
    const auto game = make_game(name);
    for (const char* paper : {"a4", "letter", "a3"}) {
      const Spread spread = at_playable_size(game->plan(), Paper::named(paper));
      CHECK(spread.piece_diameter() >= smallest_piece);
      CHECK(std::ranges::none_of(game->plan().sites, [&](const Site& site) {
        const Box box = site.form == Form::Dot ? Box::around(site.at, {0.3, 0.3}) : site.box();
        return cuts(spread.across, box.low.x, box.high.x) ||
               cuts(spread.down, box.low.y, box.high.y);
      }));
    }
  }
}

}  // namespace
}  // namespace jeux::ui::print
