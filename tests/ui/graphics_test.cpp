// The four modes, in tmux and in terminals that answer as a test tells them to.

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>
#include <thread>

#include "base/spelling.hpp"
#include "src/ui/tui/image_encoding.hpp"
#include "tests/support/tmux.hpp"
#include "tests/ui/scripted_terminal.hpp"

namespace jeux::testing {
namespace {

constexpr std::string_view quiet_tablut = "jeux --game tablut --ai none --no-animation";
constexpr std::string_view last_question = "\x1b[5n";
constexpr std::string_view caught_up = "\x1b[0n";
constexpr std::string_view leaves_screen = "\x1b[?1049l";
constexpr std::string_view deletes_images = "\x1b_Ga=d,d=A";

struct Protocol {
  /// Of a terminal that has it.
  std::string_view answers;
  std::string_view image_start;
};
constexpr Protocol sixel{"\x1b[2;2R\x1bP0$r\x1b\\\x1b[6;20;10t\x1b[?63;1;4c\x1b[0n", "\x1bP0;1;0q"};
constexpr Protocol kitty{"\x1b[2;2R\x1b_Gi=31;OK\x1b\\\x1b[6;20;10t\x1b[?62;c\x1b[0n", "\x1b_Ga=T"};

bool has_pixels() {
  return ui::tui::lack_of_picture_libraries().empty();
}

bool has_braille(std::string_view screen) {
  while (!screen.empty()) {
    if (next_character(screen) / 256 == U'⠀' / 256) return true;
  }
  return false;
}

/// Gives the bytes of the first picture, which end with a probe.
std::string offer(ScriptedTerminal& terminal, const Protocol& protocol) {
  terminal.expect("F10");
  terminal.type(protocol.answers);
  terminal.expect(protocol.image_start);
  return terminal.expect(last_question);
}

}  // namespace

TEST_CASE("graphics: each mode of characters has its own, and plays alike") {
  const Sandbox sandbox;
  for (const std::string mode : {"ascii", "text", "blocks"}) {
    CAPTURE(mode);
    const Tmux tmux(sandbox, "jeux --game alquerque --ai none --no-animation --graphics " + mode,
                    120, 44);
    tmux.expect("F10");
    const std::string screen = tmux.screen();
    CHECK((screen == to_ascii(screen)) == (mode == "ascii"));
    CHECK(has_braille(screen) == (mode == "text"));
    CHECK(mentions(screen, "─") == (mode == "text"));
    if (mode == "blocks") CHECK((mentions(screen, "▀") || mentions(screen, "▄")));
    tmux.enter("c2-c3");
    tmux.expect("c2 to c3");
  }
}

TEST_CASE("graphics: a mode and a theme are settings, which options override") {
  const Sandbox sandbox;
  const auto first_screen = [&](std::string_view options) {
    return ScriptedTerminal(sandbox,
                            fmt::format("COLORTERM=truecolor jeux --game alquerque {}", options))
        .expect("F10");
  };
  const std::string_view stark_grey = "2;176;176;176";
  sandbox.write("config/jeux/config.toml", "graphics = \"ascii\"\ntheme = \"contrast\"\n");
  CHECK_FALSE(has_braille(first_screen("")));
  CHECK(mentions(first_screen(""), stark_grey));
  CHECK(has_braille(first_screen("--graphics text")));
  CHECK_FALSE(mentions(first_screen("--theme light"), stark_grey));
  for (const char* options : {"--graphics fancy", "--theme pink", "--ascii --graphics text"})
    CHECK(sandbox.run(fmt::format("jeux --game tablut {}", options)).status == 2);
  CHECK(mentions(sandbox.run("jeux replay --graphics fancy x").err, "blocks, pixels"));
}

TEST_CASE("graphics: colours are those that the terminal has") {
  const Sandbox sandbox;
  const auto first_screen = [&](std::string_view variables) {
    ScriptedTerminal terminal(sandbox, fmt::format("{} {}", variables, quiet_tablut));
    terminal.expect("\x1b[H");
    return terminal.expect("F10");
  };
  CHECK(mentions(first_screen("COLORTERM=truecolor"), "48;2;"));
  const std::string indexed = first_screen("");
  CHECK((mentions(indexed, "48;5;") && !mentions(indexed, "8;2;")));
  const std::string basic = first_screen("TERM=xterm");
  CHECK((mentions(basic, "43m") && !mentions(basic, "8;5;")));
  const std::string none = first_screen("NO_COLOR=1");
  CHECK((mentions(none, "[O]") && !mentions(none, "8;5;") && !mentions(none, "43m")));
}

TEST_CASE("graphics: a terminal with wide discs is sent none once it has said so") {
  const Sandbox sandbox;
  ScriptedTerminal terminal(sandbox, quiet_tablut);
  CHECK(mentions(terminal.expect("F10"), "┼"));
  terminal.type("\x1b[2;3R");
  terminal.expect("\x1b[2J");
  const std::string screen = terminal.expect("F10");
  CHECK(screen == to_ascii(screen));
}

TEST_CASE("graphics: wrong answers bring no picture and no keys") {
  const Sandbox sandbox;
  ScriptedTerminal terminal(sandbox, quiet_tablut);
  terminal.expect("F10");
  terminal.type(
      "\x1b[1;1R\x1b[?63;1;4c\x1b[6;0;99999t\x1b_Gi=31;ENOTSUP:no\x1b\\\x1bP1$rxyz\x1b\\\x1b[?62;"
      "\x1b[0n");
  terminal.type("e3-b3\r");
  const std::string sent = terminal.expect("White:");
  CHECK_FALSE(mentions(sent, sixel.image_start));
  CHECK_FALSE(mentions(sent, kitty.image_start));
}

TEST_CASE("graphics: an answer that is on its way is not left for the shell") {
  const Sandbox sandbox;
  ScriptedTerminal terminal(
      sandbox, fmt::format("sh -c '{}; read -r line; echo \"<$line>\"'", quiet_tablut));
  terminal.expect("F10");
  terminal.type(fmt::format("\x1b[21~{}", sixel.answers));
  terminal.expect(leaves_screen);
  terminal.type("ls\n");
  terminal.expect("<ls>");
}

TEST_CASE("pixels: the board is sent once, and then only what changes") {
  if (!has_pixels()) return;
  const Sandbox sandbox;
  for (const Protocol& protocol : {sixel, kitty}) {
    ScriptedTerminal terminal(sandbox, quiet_tablut);
    const std::string board = offer(terminal, protocol);
    // What is typed marks the end of the bytes of the key before it.
    terminal.type(caught_up);
    // Up to the king, and off him: the pixels that the cursor uncovers there have many colours.
    for (const std::string_view mark : {"§", "¶", "µ"}) {
      terminal.type(fmt::format("\b\x1b[A{}", mark));
      const std::string step = terminal.expect(mark);
      CHECK(mentions(step, protocol.image_start));
      CHECK(step.size() < 4000);
    }
    terminal.type("\be3-d3\r§");
    const std::string move = terminal.expect("§");
    CHECK(mentions(move, "e3-d3"));
    CHECK(mentions(move, protocol.image_start));
    CHECK(move.size() < board.size() / 3);
  }
}

TEST_CASE("pixels: no picture outlives its place") {
  if (!has_pixels()) return;
  const Sandbox sandbox;
  ScriptedTerminal terminal(sandbox, quiet_tablut);
  offer(terminal, kitty);
  terminal.type(caught_up);
  const auto expect_wiped_before = [&](std::string_view text) {
    CHECK(mentions(terminal.expect(text), deletes_images));
  };
  SUBCASE("under the help") {
    terminal.type("?");
    expect_wiped_before("Rules");
  }
  SUBCASE("in a window that is too small") {
    terminal.resize(70, 8);
    expect_wiped_before("small");
  }
  SUBCASE("on quitting") {
    terminal.type("\x1b[21~");
    expect_wiped_before(leaves_screen);
  }
  for (const int signal : {SIGTSTP, SIGINT, SIGTERM, SIGQUIT}) {
    SUBCASE(fmt::format("on signal {}", signal).c_str()) {
      terminal.signal(signal);
      expect_wiped_before(leaves_screen);
    }
  }
}

TEST_CASE("pixels: a line that is slow over a picture is given text") {
  if (!has_pixels()) return;
  const Sandbox sandbox;
  const auto start = std::chrono::steady_clock::now();
  ScriptedTerminal terminal(sandbox, quiet_tablut);
  offer(terminal, sixel);
  // The first answer took no longer than all of the above, and only the excess counts.
  std::this_thread::sleep_for(std::chrono::steady_clock::now() - start +
                              std::chrono::milliseconds(2100));
  terminal.type(caught_up);
  terminal.expect("┼");
}

}  // namespace jeux::testing
