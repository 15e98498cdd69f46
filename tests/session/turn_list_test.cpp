#include "src/session/turn_list.hpp"

#include <doctest/doctest.h>

#include "base/random.hpp"
#include "games/catalogue.hpp"

namespace jeux::testing {
namespace {

Words listing(const session::TurnList& list) {
  Words lines;
  for (const session::Turn& turn : list.turns())
    lines.push_back(std::to_string(turn.seat + 1) + ": " + join(list.tokens(turn), " "));
  return lines;
}

std::unique_ptr<Position> after_tokens(std::string_view game, std::string_view tokens) {
  std::unique_ptr<Position> position = make_game(game)->start();
  for (const std::string& token : split(tokens)) position->play(*position->find(token));
  return position;
}

}  // namespace

TEST_CASE("turns: a throw belongs to the seat that makes it, before it has chosen") {
  const session::TurnList list(*after_tokens("linotte", "@12346 pass @11122"), no_seat);
  CHECK(listing(list) == Words{"1: @12346 pass", "2: @11122"});
  CHECK(list.begun_by(0) == 0);
  CHECK(list.begun_by(2) == 1);
  CHECK(list.begun_by(3) == 2);
}

TEST_CASE("turns: only the last tokens asked for are spelled, each with its sign") {
  const session::TurnList list(*after_tokens("linotte", "@12346 k12 @345 pass"), no_seat);
  Words asked;
  const auto sign = [&](std::size_t index) { return asked.emplace_back(std::to_string(index)); };
  CHECK(list.tokens(list.turns().front(), 2, sign) == Words{"@3452", "pass3"});
  CHECK(asked.size() == 2);
}

TEST_CASE("turns: a partner's gift is named once the exchange is over") {
  const auto position =
      after_tokens("toc", "@2 @2 @2 @K @3 @3 @3 @A @6 @6 @6 @8 @9 @9 @9 @Q give-Q give-2 give-3");
  session::TurnList list(*position, 0);
  CHECK(listing(list) == Words{"1: give-Q", "2: give-?", "3: give-?"});
  position->play(*position->find("give-2"));
  list.extend(*position);
  CHECK(listing(list) == Words{"1: give-Q", "2: give-?", "3: give-3", "4: give-?"});
}

TEST_CASE("turns: followed action by action, every game lists as it does when read whole") {
  Random random(1);
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const std::unique_ptr<Position> position = make_game(entry.id)->start();
    session::TurnList list(*position, 1);
    while (position->history().size() < 150 && !position->outcome().over()) {
      const std::vector<Action> actions = position->actions();
      position->play(actions[random.below(actions.size())]);
      list.extend(*position);
    }
    CHECK(listing(list) == listing(session::TurnList(*position, 1)));
  }
}

}  // namespace jeux::testing
