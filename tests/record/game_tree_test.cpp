#include <doctest/doctest.h>

#include "base/random.hpp"
#include "games/notation/typed_move.hpp"
#include "src/record/limits.hpp"
#include "src/record/writer.hpp"
#include "tests/record/reading.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

using Tree = record::GameTree;

/// The moves of a record as they are written back, on one line and without the result.
std::string rewritten(const std::string& moves, std::string_view game = "othello") {
  const std::string text = record::write_record(read_games(moves, game).front().record);
  Words words = split(text.substr(text.find("\n\n")));
  words.pop_back();
  return join(words, " ");
}

std::size_t nodes_under(const Tree& tree, Tree::Node node) {
  std::size_t count = 1;
  for (Tree::Node child = tree.first_child(node); child != Tree::none;
       child = tree.next_sibling(child)) {
    count += nodes_under(tree, child);
  }
  return count;
}

TEST_CASE("tree: variations, marks and comments are written back as they were read") {
  for (const std::string moves :
       {"1. f5 (1. d3 c3) d6", "{So.} 1. f5!? $14 {Sharp.} d6 (1... f6?? (1... f4) 2. e6) 2. c3",
        "1. f5 ({Or} 1. d3 c3 (1... c5 {Wide.}) 2. c4) (1. c4) d6", "1. f5 (1. f5 d6 2. c3)",
        "(1. f5 d6)"}) {
    // A variation that stands first in another is its sibling.
    const std::string flat = mentions(moves, "f4")
                                 ? "{So.} 1. f5!? $14 {Sharp.} d6 (1... f6?? 2. e6) (1... f4) 2. c3"
                                 : moves;
    CHECK(rewritten("[Game \"othello\"]\n" + moves) == flat);
  }
}

TEST_CASE("tree: a word that is read as a move is not a mark too") {
  CHECK(rewritten("[Game \"toc\"]\n1. @2 $@Q $3") == "1. @2 @Q $3");
}

TEST_CASE("tree: a variation may replace a whole turn, or one action of it") {
  const std::string start = "1. a1 b2 2. d1 d2 3. g1 xb2 ";
  CHECK(rewritten(start + "(xd2)", "moulin") == start + "(3... xd2)");
  CHECK(rewritten(start + "(3. a4 f2)", "moulin") == "1. a1 b2 2. d1 d2 3. g1 (3. a4 f2) xb2");
}

TEST_CASE("tree: what cannot be played in brackets is kept as a comment") {
  CHECK(rewritten("1. f5 (trop tôt) d6") == "1. f5 {(trop tôt)} d6");
  CHECK(warnings_in(read_games("1. f5 (trop tôt) d6", "othello").front()).empty());
  CHECK(rewritten("1. f5 (d3 a1 c4) d6") == "1. f5 (1. d3 {a1 c4}) d6");
  CHECK(mentions(warnings_in(read_games("1. f5 (d3 a1 c4) d6", "othello").front()), "from 'a1'"));
}

TEST_CASE("tree: any tree of any game comes back whole, however deep its variations") {
  Random random(4);
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const record::Record record = record_of(make_game(entry.id)->start());
    Tree& tree = *record.tree;
    const auto play_on = [&](std::size_t actions) {
      for (; actions > 0 && !tree.position().outcome().over(); --actions) {
        const std::vector<Action> legal = tree.position().actions();
        tree.play(legal[random.below(legal.size())]);
      }
    };
    // Each line leaves the last one earlier than that left its own, and so holds it as a variation.
    play_on(entry.id == "dra" ? 3 * deepest_variation : 12);
    for (std::size_t fork = tree.depth(); fork-- > 0;) {
      tree.rewind(fork);
      tree.end_main_line();
      play_on(random.below(3));
    }
    const std::string text = record::write_record(record);
    const record::ReadGame read = std::move(read_games(text).front());
    REQUIRE_MESSAGE(read.error + warnings_in(read) == "", text);
    CHECK(moves_of(read.record.position()) == moves_of(tree.position()));
    CHECK(nodes_under(*read.record.tree, Tree::root) == nodes_under(tree, Tree::root));
    CHECK(record::write_record(read.record) == text);
  }
}

TEST_CASE("tree: a person's own file keeps its variation, and gains what is undone") {
  const Sandbox sandbox;
  sandbox.write("v.pgn", "[Game \"othello\"]\n1. f5 (1. d3 c3) d6\n");
  sandbox.run("jeux --load v.pgn --save v.pgn --ai none", "c3\nundo\nc5\nf4\nundo\n");
  CHECK(mentions(sandbox.read("v.pgn"), "1. f5 (1. d3 c3) d6\n2. c5 (2. c3) (2. c5 f4)\n*"));
}

}  // namespace
}  // namespace jeux::testing
