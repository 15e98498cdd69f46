// The screen round the board: the footer, the panel, and how they answer to the mouse.

#include "tests/ui/tui/watched.hpp"

namespace jeux::testing {
namespace {

using ui::tui::Key;

constexpr const char* toc_deal = "@2 @2 @2 @K @3 @3 @3 @A @6 @6 @6 @8 @9 @9 @9 @Q";

/// More turns than the panel of a small window lists.
constexpr const char* othello_opening =
    "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 f8 f7 g5 h6 h4 g4 h3 h5";

}  // namespace

TEST_CASE("screen: an error and a hint each have a line of their own, below the story") {
  Watched game({.game = "tablut", .ai = "none"});
  game.say("e3-b3");
  game.say("e4-d4");
  CHECK(game.row_of("White: e3") == "White: e3 to b3.");
  CHECK(game.row_of("not yours") == "The piece on e4 is not yours.");
  game.screen.press({Key::Function, 2});
  while (!game.shows("Hint: ")) game.screen.advance(true);
  CHECK(game.row_of("White: e3") == "White: e3 to b3.");
  CHECK(game.row_of("Hint: ").starts_with("Hint: "));
}

TEST_CASE("screen: a click on the footer is its key") {
  Watched game({.game = "tablut", .ai = "none", .moves = "e3-b3"});
  game.click("undo");
  CHECK(game.position().history().empty());
  game.click("? help");
  game.click("next page");
  CHECK_FALSE(game.shows("Letters, digits"));
  game.click("Esc back");
  game.click("F9");
  CHECK(game.screen.parting() == session::Parting::Menu);
}

TEST_CASE("screen: the mouse reaches the end of a long row of buttons") {
  Watched game({.game = "lontu-holo", .ai = "none"});
  const int row = game.place_of("<1>").y;
  game.click(Cell{width_of(game.rows()[row]) - 1, row});
  game.click("<23>");
  CHECK(game.last_token() == "A=23");
}

TEST_CASE("screen: the wheel scrolls the turns, and a click on one reviews it") {
  Watched game({.game = "othello", .ai = "none", .moves = othello_opening});
  REQUIRE_FALSE(game.shows(" f5"));
  for (int notch = 0; notch < 30; ++notch) game.press({Key::WheelUp});
  CHECK(game.shows(" f5"));
  game.press({Key::WheelDown});
  CHECK_FALSE(game.shows(" f5"));
  game.click(" c3");
  std::size_t step = 0;
  game.screen.take_detour([&](session::GameClient&, const session::Detour& detour) {
    step = detour.step;
    return std::nullopt;
  });
  CHECK(step == 3);
}

TEST_CASE("screen: a hint tells the piece, and then the move with its reason") {
  Watched game({.game = "moulin", .ai = "none", .moves = "a1 b2 d1 b4"});
  game.screen.press({Key::Function, 2});
  while (!game.shows("Hint: look at one of ")) game.screen.advance(true);
  CHECK(game.shows("g1"));
  CHECK_FALSE(game.shows("mill at"));
  game.screen.press({Key::Function, 2});
  while (!game.shows("Hint: g1")) game.screen.advance(true);
  CHECK(game.shows("close a mill at g1"));
}

TEST_CASE("screen: dice that were held stay held, and the button may be typed") {
  Watched game({.game = "linotte", .ai = "none", .moves = "@12346 k34 @355", .manual_dice = true});
  SUBCASE("as they are") {
    game.say("roll again");
    CHECK(game.last_token() == "k34");
  }
  SUBCASE("with one more") {
    game.press({Key::Right, Key::Enter});
    game.say("relancer");
    CHECK(game.last_token() == "k334");
  }
  SUBCASE("once they are let go") {
    game.press({Key::Escape});
    game.click("roll again");
    CHECK(game.last_token() == "k");
  }
}

TEST_CASE("screen: the buttons after the end may be typed") {
  Watched game({.game = "tablut"});
  game.say("resign");
  game.say("swap sides");
  CHECK(game.session->status().own[1]);
}

TEST_CASE("screen: a card says what it does before it is picked") {
  Watched game({.game = "toc", .moves = toc_deal});
  CHECK_MESSAGE(game.shows("A: enters, or moves 1"), game.text());
  game.press({Key::Right});
  CHECK(game.shows("8: moves 8"));
  CHECK_FALSE(game.shows("A: enters"));
  game.window = {160, 50};
  CHECK(game.shows("A: enters"));
  CHECK(game.shows("Q: moves 12"));
}

TEST_CASE("screen: a forced discard says that it is one, to its own seat alone") {
  const std::string deal = "@K @2 @2 @2 @A @3 @3 @3 @8 @6 @6 @6 @Q @9 @9 @9";
  Watched game({.game = "toc", .moves = deal + " give-2 give-Q give-2 give-2 @10"});
  CHECK_MESSAGE(game.shows("South to play: no card has a use, so you must drop one"), game.text());
  CHECK(game.position().scene(1).own_prompt.empty());
  CHECK(game.position().scene(no_seat).own_prompt.empty());
  CHECK(game.position().prompt() == "choose a card");
}

TEST_CASE("screen: the marks of the legal moves can be turned off, and on again") {
  Watched marked({.game = "othello", .ai = "none"});
  Watched bare({.game = "othello", .ai = "none", .marks = false});
  const auto board = [](Watched& game) {
    const Words rows = game.rows();
    return Words(rows.begin(), rows.begin() + 18);
  };
  const Words with_marks = board(marked);
  CHECK(board(bare) != with_marks);
  marked.say(":marks off");
  CHECK(board(marked) == board(bare));
  bare.say("repères");
  CHECK(board(bare) == with_marks);
  bare.say("marks perhaps");
  CHECK(bare.shows("Say on or off, not 'perhaps'."));
}

TEST_CASE("screen: a turn of thousands of actions is listed by its last ones") {
  Watched game({.game = "senet",
                .ai = "none",
                .position = "W....BB....................... 1 0",
                .moves = join(Words(1000, "@5 pass"), " "),
                .manual_dice = true});
  game.say("1");
  CHECK(game.shows("@5 pass @1"));
  game.screen.press({Key::Function, 3});
  game.catch_up();
  CHECK_FALSE(game.shows("pass @1"));
}

TEST_CASE("screen: the mode and the theme are changed by commands") {
  Watched game({.game = "tablut"});
  game.say("graphics ascii");
  CHECK(game.display.style().ascii());
  game.say("thème light");
  CHECK(game.shows("Theme: light."));
  game.say("graphics pixels");
  CHECK(game.shows("Colours are off."));
}

TEST_CASE("screen: a large window has room for the aim of the game beside the board") {
  Watched game({.game = "othello", .ai = "none", .moves = othello_opening});
  CHECK_FALSE(game.shows(tr(game.position().game().entry().origin)));
  game.window = {160, 50};
  CHECK(game.shows(tr(game.position().game().entry().origin)));
  CHECK(game.shows(" f5"));
}

}  // namespace jeux::testing
