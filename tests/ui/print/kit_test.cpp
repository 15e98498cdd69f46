#include "src/ui/print/kit.hpp"

#include <doctest/doctest.h>

#include "games/catalogue.hpp"
#include "tests/ui/print/editions.hpp"

namespace jeux::ui::print {
namespace {

std::string pieces_of(std::string_view name) {
  const auto game = make_game(name);
  Words lines;
  for (const Supply& supply : kit_of(*game).supplies) lines.push_back(describe(*game, supply));
  return join(lines, " | ");
}

std::string needs_of(std::string_view name) {
  return join(other_needs(kit_of(*make_game(name))), " | ");
}

TEST_CASE("print: pieces are those on the board at the start, and those in hand") {
  CHECK(pieces_of("tablut") == "White: soldier × 8 | White: king × 1 | Black: soldier × 16");
  CHECK(pieces_of("moulin") == "White: piece × 9 | Black: piece × 9");
  CHECK(pieces_of("assaut") == "Officers: officer × 2 | Soldiers: soldier × 24");
  CHECK(pieces_of("bagh-bandi") == "Goats: goat × 20 | Tigers: tiger × 2");
  CHECK(pieces_of("nyout+4-players") == "South, North: piece × 4 | East, West: piece × 4");
}

TEST_CASE("print: a piece that is crowned or changes sides has two faces") {
  CHECK(pieces_of("felli").starts_with("White: piece × 6 (on the back: crowned piece) | "));
  CHECK(pieces_of("othello") == "disc × 64 (White on one face, Black on the other)");
}

TEST_CASE("print: seeds are counted, even where the pits start empty") {
  CHECK(pieces_of("pallankulli").starts_with("seed × 84;"));
  CHECK(pieces_of("lontu-holo").starts_with("seed × 48;"));
}

TEST_CASE("print: sticks, cowries, dice and cards are listed") {
  CHECK(needs_of("senet").starts_with("4 flat sticks"));
  CHECK(needs_of("ashtapada").starts_with("4 cowrie shells"));
  CHECK(needs_of("linotte") == "5 dice.");
  CHECK(needs_of("toc") ==
        "A pack of 54 playing cards: 4 × (A 2 3 4 5 6 7 8 9 10 J Q K), 2 × (JK).");
}

TEST_CASE("print: every game has pieces, and needs more only if chance plays a part") {
  for (const std::string& name : every_edition()) {
    CAPTURE(name);
    const auto game = make_game(name);
    const Kit kit = kit_of(*game);
    CHECK(!kit.supplies.empty());
    CHECK(other_needs(kit).empty() != game->has_chance());
  }
}

}  // namespace
}  // namespace jeux::ui::print
