#include <doctest/doctest.h>
#include <fmt/core.h>

#include "games/catalogue.hpp"
#include "src/ui/render/cairo.hpp"
#include "tests/support/sandbox.hpp"
#include "tests/support/tmux.hpp"
#include "tests/support/trial.hpp"

namespace jeux::testing {
namespace {

TEST_CASE("print: at a terminal, and only there, the SVG ends with the way to a file") {
  const Sandbox sandbox;
  const Tmux tmux(sandbox, "sh -c 'jeux print seega; cat'");
  tmux.expect("--format pdf --out DIR");
  CHECK(mentions(tmux.screen(), "</svg>"));
  CHECK(sandbox.run("jeux print seega").err.empty());
}

TEST_CASE("print: the board alone goes to the standard output, at the size of the paper") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux print --game tablut");
  CHECK(ran.status == 0);
  CHECK(mentions(ran.out, R"(width="210mm" height="297mm")"));
  CHECK(sandbox.run("xmllint --xpath 'count(//*[name()=\"polygon\"][@fill=\"none\"])' -", ran.out)
            .out.starts_with("82"));  // the squares, and the frame of the throne
  CHECK(mentions(sandbox.run("jeux print --game tablut --paper A3").out,
                 R"(width="297mm" height="420mm")"));
  CHECK(mentions(sandbox.run("jeux print --game senet --paper letter").out,
                 R"(width="279.4mm" height="215.9mm")"));
  CHECK(mentions(sandbox.run("LANG=C jeux print --game awale --lang fr").out, "Awalé"));
}

TEST_CASE("print: --out writes a file a page, and names each") {
  const Sandbox sandbox;
  const std::string files = sandbox.run("jeux print --game toc+no-draw --out new/kit").out;
  CHECK(files.substr(0, files.find("new/kit/toc+no-draw-examples-1.svg\n")) ==
        "new/kit/toc+no-draw-board-1.svg\nnew/kit/toc+no-draw-board-2.svg\n"
        "new/kit/toc+no-draw-pieces.svg\nnew/kit/toc+no-draw-rules.svg\n");
  CHECK(mentions(sandbox.read("new/kit/toc+no-draw-board-2.svg"), "Sheet 2 of 2"));
  CHECK(mentions(sandbox.read("new/kit/toc+no-draw-rules.svg"), "no-draw (in play)"));
  sandbox.run("jeux print --game tablut --out .");
  CHECK(sandbox.run("grep -c '<ellipse.*stroke=\"#000000' tablut-pieces.svg").out == "25\n");
}

TEST_CASE("print: every game is well-formed, in greys, with its rules on one sheet") {
  for (const std::string_view options :
       {"--paper a4", "--paper letter --lang fr", "--paper a3 --lang fr"}) {
    CAPTURE(options);
    const Sandbox sandbox;
    CHECK(
        sandbox
            .run(fmt::format("jeux print --game all --out . {} && xmllint --noout *.svg", options))
            .status == 0);
    CHECK(sandbox.run("ls *-rules.svg | wc -l").out == fmt::format("{}\n", catalogue().size()));
    CHECK(sandbox.run(R"(grep -ohE '(fill|stroke)="#[^"]*' *.svg | grep -vE '#(..)\1\1$')")
              .out.empty());
    CHECK(sandbox.run("grep -lE '[\",]-?(nan|inf)' *.svg").out.empty());
  }
}

TEST_CASE("print: homes, starts and teams are labelled") {
  const Sandbox sandbox;
  CHECK(sandbox.run("jeux print --game toc | grep -cE '>(Start|Home)<'").out == "8\n");
  CHECK(mentions(sandbox.run("jeux print --game toc --lang fr").out, ">Ouest (avec Est)<"));
  CHECK(sandbox.run("jeux print --game ashtapada+4-players | grep -c '>Home<'").out == "4\n");
}

TEST_CASE("print: --moves and --position give a diagram") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux print --game othello --moves 'f5 d6 c3'");
  CHECK(mentions(ran.out, ">To play: White<"));
  CHECK(mentions(ran.out, ">Black: 5 discs<"));
  CHECK(mentions(ran.out, R"(width="156mm")"));
  const std::string position = shell_quoted(Trial("othello").play("f5").position().text());
  CHECK(sandbox.run("jeux print --game othello --out . --position " + position).out ==
        "./othello-diagram.svg\n");
  CHECK(mentions(sandbox.read("othello-diagram.svg"), ">Black: 4 discs<"));
  CHECK(mentions(sandbox.run("jeux print --game luk-tsut-qi --moves 'a1 a2 b1 b2 c1'").out,
                 ">Won by White: "));
}

TEST_CASE("print: a PDF holds the whole kit, and a PNG a picture") {
  const Sandbox sandbox;
  const Ran ran = sandbox.run("jeux print --game toc --format pdf --out kit");
  if (const std::string lack = ui::render::lack_of_cairo(); !lack.empty()) {
    CHECK((ran.status == 1 && mentions(ran.err, lack)));
    return;
  }
  CHECK(ran.out == "kit/toc.pdf\n");
  CHECK(sandbox.run("pdfinfo -l 9 kit/toc.pdf | grep -c '^Page .*(A4)'").out == "8\n");
  const std::string text = sandbox.run("pdftotext kit/toc.pdf -").out;
  for (const char* words :
       {"Sheet 2 of 2", "cut out the pieces", "What you need", "After give-A"}) {
    CHECK(mentions(text, words));
  }
  CHECK(
      sandbox.run("jeux print --game felli --format PDF | pdfinfo - | grep -c '^Pages: *6'").out ==
      "1\n");
  // The signature, and the width in the header.
  CHECK(sandbox
            .run("jeux print --game senet --format png > a; od -An -tu1 -j1 -N3 a; od -An -tu1 "
                 "-j18 -N2 a")
            .out == "  80  78  71\n   4 176\n");
}

TEST_CASE("print: wrong usage and folders that cannot be written are explained") {
  const Sandbox sandbox;
  const auto fails = [&](const char* options, int status, const char* cause) {
    const Ran ran = sandbox.run(fmt::format("jeux print {}", options));
    return ran.status == status && mentions(ran.err, cause);
  };
  CHECK(fails("", 2, "--game is required"));
  CHECK(fails("--game all", 2, "needs --out"));
  CHECK(fails("--game all --variant linnaeus --out .", 2, "--variant"));
  CHECK(fails("--game tablut --paper a5", 2, "not 'a5'"));
  CHECK(fails("--game tablut --format gif", 2, "gif"));
  CHECK(fails("--game tablut --theme pink", 2, "colour-blind"));
  CHECK(fails("--game all --out . --moves e3-b3", 2, "need one game"));
  sandbox.write("file", "");
  CHECK(fails("--game tablut --out file/kit", 1, "cannot write file/kit"));
  sandbox.write("kit/tablut-rules.svg/in-the-way", "");
  CHECK(fails("--game tablut --out kit", 1, "cannot write kit/tablut-rules.svg"));
}

}  // namespace
}  // namespace jeux::testing
