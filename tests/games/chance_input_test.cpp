// Games of chance have positions of many fields and moves of many forms, all open to mistakes.

#include "base/error.hpp"
#include "games/notation/typed_move.hpp"
#include "tests/support/trial.hpp"
#include "tests/support/walk.hpp"

namespace jeux::testing {
namespace {

/// One position with a field or two taken from another, or with one character changed.
std::string crossed(const std::string& one, const std::string& other, Random& random) {
  Words fields = split(one);
  const Words others = split(other);
  const std::size_t index = random.below(fields.size());
  if (random.below(2) == 0) {
    fields[index] = others[std::min(index, others.size() - 1)];
    if (random.below(2) == 0) fields.back() = others.back();
  } else {
    constexpr std::string_view letters = "0123456789-,.?WBK";
    fields[index][random.below(fields[index].size())] = letters[random.below(letters.size())];
  }
  return join(fields, " ");
}

/// False if the position is refused.
bool plays_on(const Game& game, const std::string& text, Random& random) {
  std::unique_ptr<Position> position;
  try {
    position = game.start_from(text);
  } catch (const Error&) {
    return false;
  }
  for (int step = 0; step < 30 && !position->outcome().over(); ++step) {
    const std::vector<Action> legal = position->actions();
    position->play(legal[random.below(legal.size())]);
    REQUIRE(game.start_from(position->text())->hash() == position->hash());
  }
  if (position->outcome().over()) REQUIRE(std::string(position->outcome().reason) != "blocked");
  return true;
}

TEST_CASE("every game of chance: a damaged position is refused, or plays on soundly") {
  Random random(1);
  for (const std::string& name : every_rule_set()) {
    const auto game = make_game(name);
    if (!game->has_chance()) continue;
    int accepted = 0;
    constexpr int tries = 80;
    for (int seed = 0; seed < tries; ++seed) {
      const auto position = walk(name, random.below(300), seed);
      const std::string later = position->text();
      for (auto steps = random.below(position->history().size()); steps > 0; --steps)
        position->undo();
      const std::string text = crossed(position->text(), later, random);
      INFO(name, ": ", text);
      accepted += plays_on(*game, text, random) ? 1 : 0;
    }
    CHECK((accepted > 0 && accepted < tries));
  }
}

TEST_CASE("every game of chance: whatever is typed is played, or refused for a reason") {
  const Words words =
      split("in in- off k k7 k123456 @ @? @0 pass stop again appel give- drop- 7 J = x");
  Random random(1);
  for (const Entry& entry : catalogue()) {
    if (!make_game(entry.id)->has_chance()) continue;
    for (int seed = 0; seed < 60; ++seed) {
      const auto position = walk(entry.id, 20 + random.below(300), seed);
      if (seed % 4 == 0) position->undo();
      const Board& board = position->game().board();
      const auto part = [&] {
        return random.below(2) == 0 ? words[random.below(words.size())]
                                    : board.name(random.below(board.size()));
      };
      for (int attempt = 0; attempt < 40; ++attempt) {
        std::string text = part();
        if (attempt % 2 == 0) text += (attempt % 4 == 0 ? "-" : " ") + part();
        INFO(position->text(), ": ", text);
        const TypedMove typed = read_typed_move(*position, text);
        REQUIRE(typed.actions.empty() != typed.refusal.empty());
        REQUIRE_FALSE(typed.refusal.ends_with(' '));
      }
    }
  }
}

}  // namespace
}  // namespace jeux::testing
