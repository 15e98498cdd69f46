// What a game's file of lessons holds. docs/learning.md gives its form.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "base/language.hpp"
#include "games/api/position.hpp"
#include "src/learn/lessons/condition.hpp"

namespace jeux::learn::lessons {

/// One thing to do.
struct Step {
  Translated task;
  std::vector<Condition> goal;
  /// More than one only in a solitaire.
  int turns = 1;
  /// Why a try fails. Without it, the condition that is not met says why.
  Translated why;
  Translated hint;
  /// What chance and the other seats then play.
  Words reply;
};

struct Lesson {
  /// The game's id comes first, so that it needs no --game: "fanorona-approach".
  std::string id;
  Translated title;
  Selection selection;
  /// Empty for the start.
  std::string position;
  /// Played from there, before the lesson begins.
  Words moves;
  std::vector<Step> steps;
  /// What it has shown, told after a success and under its diagrams.
  Translated moral;

  std::unique_ptr<Position> start() const;
};

struct Primer {
  /// Where the game comes from and who plays it.
  Translated history;
  Translated source;
  /// Each is a word, a colon and its meaning.
  std::vector<Translated> terms;
  /// Those of a variant come last.
  std::vector<Lesson> lessons;
};

Primer primer_of(const Entry& entry);
inline std::vector<Lesson> lessons_of(const Entry& entry) {
  return primer_of(entry).lessons;
}
/// Those of the usual rules, then those of the variants in play.
std::vector<Lesson> course_of(const Selection& selection);

/// By its id, or given a game, by the rest of it. Throws a UsageError that names the nearest.
Lesson find_lesson(std::string_view name, const Entry* entry);

}  // namespace jeux::learn::lessons
