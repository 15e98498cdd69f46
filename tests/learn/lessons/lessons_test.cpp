#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "src/learn/lessons/lesson_goal.hpp"
#include "tests/support/sandbox.hpp"

namespace jeux::testing {
namespace {

using learn::lessons::Lesson;
using learn::lessons::LessonGoal;

bool is_in_both_languages(const Translated& text) {
  return !text.in(Language::English).empty() && !text.in(Language::French).empty();
}

/// Plays every try from here, and counts those that succeed.
int successes(const LessonGoal& goal, Position& position) {
  const Seat seat = position.actor();
  const std::size_t length = position.history().size();
  int count = 0;
  for (const Action action : position.actions()) {
    position.play(action);
    const learn::Verdict verdict = goal.judge(position);
    if (verdict.kind == learn::Verdict::Kind::Open) {
      while (position.actor() != seat) position.play(goal.reply(position));
      const int further = successes(goal, position);
      CHECK_MESSAGE(further > 0, "a dead end after ", position.game().token(action));
      count += further;
    } else {
      CHECK(!verdict.text.empty());
      count += verdict.kind == learn::Verdict::Kind::Met ? 1 : 0;
    }
    position.rewind(length);
  }
  return count;
}

learn::Verdict verdict_on(std::string_view id, std::string_view tokens) {
  const Lesson lesson = learn::lessons::find_lesson(id, nullptr);
  const std::unique_ptr<Position> position = lesson.start();
  for (const std::string& token : split(tokens)) position->play(position->find(token).value());
  return LessonGoal(lesson).judge(*position);
}

}  // namespace

TEST_CASE("lessons: each can be done by the rules, and every try at it has an answer") {
  for (const Entry& entry : catalogue()) {
    for (const Lesson& lesson : learn::lessons::lessons_of(entry)) {
      CAPTURE(lesson.id);
      const std::unique_ptr<Position> position = lesson.start();
      REQUIRE(position->actor() < max_seats);
      CHECK(successes(LessonGoal(lesson), *position) > 0);
    }
  }
}

TEST_CASE("lessons: every game has four to eight, a history and terms, in both languages") {
  std::set<std::string> ids;
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    const learn::lessons::Primer primer = learn::lessons::primer_of(entry);
    const std::size_t usual = learn::lessons::course_of({&entry, {}}).size();
    CHECK(usual >= 4);
    CHECK(primer.lessons.size() <= 8);
    CHECK(!primer.terms.empty());
    std::vector<Translated> texts = primer.terms;
    texts.insert(texts.end(), {primer.history, primer.source});
    for (const Lesson& lesson : primer.lessons) {
      CHECK(ids.insert(lesson.id).second);
      CHECK(lesson.selection.variants.empty() == (&lesson < primer.lessons.data() + usual));
      texts.insert(texts.end(), {lesson.title, lesson.moral});
      for (const learn::lessons::Step& step : lesson.steps) {
        texts.push_back(step.task);
        if (!step.why.in().empty()) texts.push_back(step.why);
        if (!step.hint.in().empty()) texts.push_back(step.hint);
      }
    }
    CHECK(std::ranges::all_of(texts, is_in_both_languages));
    for (const Variant& variant : entry.variants) {
      if (variant.id != "standard" && variant.id != "abapa" && variant.id != "linnaeus") continue;
      CHECK(learn::lessons::course_of({&entry, {std::string(variant.id)}}).size() == usual + 1);
    }
  }
}

TEST_CASE("lessons: every game is played to a win, and one that can stall to another end too") {
  for (const Entry& entry : catalogue()) {
    CAPTURE(entry.id);
    std::set<std::string> reasons;
    bool won = false;
    for (const Lesson& lesson : learn::lessons::course_of({&entry, {}})) {
      const learn::lessons::Example example = learn::lessons::example_of(lesson);
      const Outcome outcome = example.after->outcome();
      if (outcome.over()) reasons.insert(outcome.reason);
      won = won || outcome.won_by(example.before->actor());
    }
    CHECK(won);
    const auto limits_stalls = [](const Parameter& parameter) {
      return parameter.id == "quiet" || parameter.id == "repetitions";
    };
    if (std::ranges::any_of(entry.parameters({&entry, {}}), limits_stalls))
      CHECK(reasons.size() >= 2);
  }
}

TEST_CASE("lessons: any move that meets the goal is right, and a wrong one is told why") {
  for (const char* tokens : {"g4-c4", "c8-c4"})
    CHECK(verdict_on("tablut-catch", tokens).kind == learn::Verdict::Kind::Met);
  CHECK(verdict_on("tablut-catch", "g4-d4").text == "That does not win the game.");
  CHECK(verdict_on("awale-harvest", "E").text == "That earns only 2, and you can earn 7.");
  CHECK(verdict_on("fanorona-chain", "c3-c4A").kind == learn::Verdict::Kind::Open);
  CHECK(verdict_on("fanorona-chain", "c3-c4A stop").text ==
        "That takes only 1, and you can take 2.");
  CHECK(verdict_on("fanorona-chain", "c3-c4A c4-d4A d4-d3W").text ==
        "Look: your opponent can then capture.");
  CHECK(verdict_on("fanorona-draw", "b1-a1").kind == learn::Verdict::Kind::Met);
  CHECK(verdict_on("fanorona-draw", "b1-c1").text == "That does not draw the game.");
  CHECK(mentions(verdict_on("yote-chain", "a3-c3 xd3").text, "takes only 2"));

  const learn::Verdict careless = verdict_on("moulin-block", "g7");
  CHECK(careless.text == "Look: your opponent can then capture.");
  REQUIRE(careless.sequel.size() == 2);
  CHECK(make_game("moulin")->token(careless.sequel.front()) == "f6");
}

TEST_CASE("lessons: one is found by its id, or with its game by the rest of it") {
  using learn::lessons::find_lesson;
  const Entry* fanorona = &find_entry("fanorona");
  CHECK(find_lesson("Fanorona Approach", nullptr).id == "fanorona-approach");
  CHECK(find_lesson("approach", fanorona).id == "fanorona-approach");
  CHECK_THROWS_WITH_AS(find_lesson("aproach", fanorona),
                       "no lesson 'aproach'; did you mean 'approach'?", UsageError);
  CHECK_THROWS_AS(find_lesson("tablut-catch", fanorona), UsageError);
}

}  // namespace jeux::testing
