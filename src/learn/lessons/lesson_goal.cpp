#include "src/learn/lessons/lesson_goal.hpp"

#include <algorithm>
#include <span>
#include <stdexcept>

#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::learn::lessons {
namespace {

std::optional<Verdict> first_fault(const Step& step, Position& position, std::size_t begin) {
  for (const Condition& condition : step.goal) {
    std::optional<Verdict> fault = condition.fault(position, begin);
    if (!fault) continue;
    if (!step.why.in().empty() && fault->sequel.empty()) fault->text = step.why.in();
    return fault;
  }
  return std::nullopt;
}

/// As much of it as the rules allow, since the person may have found another way.
std::vector<Action> legal_reply(const Step& step, Position& position) {
  std::vector<Action> actions;
  for (const std::string& token : step.reply) {
    const std::optional<Action> action = position.find(token);
    if (!action) break;
    actions.push_back(*action);
    position.play(*action);
  }
  return actions;
}

}  // namespace

std::string LessonGoal::task(const Position& position) const {
  return place_due(position).step->task.in();
}

Verdict LessonGoal::judge(const Position& position) const {
  const auto [step, begin, end] = place_of(position);
  const std::unique_ptr<Position> tried = position.clone();
  if (!end) {
    if (complete(*tried)) return {};
    const std::string& why = step->why.in();
    return {Verdict::Kind::Missed,
            why.empty() ? tr("After that beginning, the goal is out of reach.") : why};
  }
  if (std::optional<Verdict> fault = first_fault(*step, *tried, begin)) return *fault;
  if (step != &lesson_.steps.back() && !position.outcome().over()) return {};
  return {Verdict::Kind::Met, lesson_.moral.in(), legal_reply(*step, *tried)};
}

Action LessonGoal::reply(const Position& position) const {
  const Place place = place_of(position);
  const std::size_t index = position.history().size() - *place.end;
  const Words& tokens = place.step->reply;
  const std::optional<Action> set =
      index < tokens.size() ? position.find(tokens[index]) : std::nullopt;
  return set ? *set : defence(position);
}

std::vector<Action> LessonGoal::solution(const Position& position) const {
  const std::unique_ptr<Position> solved = position.clone();
  if (!complete(*solved)) throw std::logic_error(lesson_.id + " has no solution");
  return actions_since(*solved, position.history().size());
}

std::string LessonGoal::hint(const Position& position) const {
  const std::string& written = place_due(position).step->hint.in();
  return written.empty() ? Goal::hint(position) : written;
}

Action LessonGoal::defence(const Position& position) const {
  const std::vector<Action> replies = position.actions();
  const std::unique_ptr<Position> reached = position.clone();
  reached->play(replies.front());
  if (reached->actor() != position.history()[lesson_.moves.size()].actor) return replies.front();
  const Action threat = solution(*reached).front();
  const auto parry = std::ranges::find_if(replies, [&](Action reply) {
    reached->undo();
    reached->play(reply);
    return std::ranges::count(reached->actions(), threat) == 0;
  });
  return parry == replies.end() ? replies.front() : *parry;
}

LessonGoal::Place LessonGoal::place_of(const Position& position) const {
  const std::vector<Played>& history = position.history();
  const std::size_t start = lesson_.moves.size();
  Place place{lesson_.steps.data(), start};
  int turns = 0;
  for (std::size_t index = start; index < history.size(); ++index) {
    const Seat seat = history[start].actor;
    if (history[index].actor != seat) continue;
    if (place.end) {
      place = {place.step + 1, index};
      turns = 0;
    }
    turns += history[index].ends_turn ? 1 : 0;
    const Seat next = index + 1 < history.size() ? history[index + 1].actor : position.actor();
    if (next != seat || turns == place.step->turns) place.end = index + 1;
  }
  return place;
}

LessonGoal::Place LessonGoal::place_due(const Position& position) const {
  const Place place = place_of(position);
  return place.end ? Place{place.step + 1, position.history().size()} : place;
}

bool LessonGoal::complete(Position& position) const {
  for (const Action action : position.actions()) {
    position.play(action);
    const auto [step, begin, end] = place_of(position);
    if (end ? !first_fault(*step, position, begin) : complete(position)) return true;
    position.undo();
  }
  return false;
}

std::string Example::caption_before() const {
  const Scene scene = before->scene(before->actor());
  Words held = scene.hand;
  if (scene.thrown && scene.thrown->kind == Throw::Kind::Dice) {
    for (const int face : scene.thrown->faces) held.push_back(std::to_string(face));
  }
  return held.empty() ? tr("Before") : tr("Before, with {}", join(held, " "));
}

std::string Example::caption_after() const {
  Words tokens;
  for (const Played& played : std::span(after->history()).subspan(before->history().size())) {
    // The cards that are dealt would drown the moves.
    if (played.actor != chance_seat || !after->game().has_secrets())
      tokens.push_back(shown_token(after->game(), played.action));
  }
  return tr("After {}", join(tokens, " "));
}

std::vector<Point> Example::taken() const {
  std::vector<Point> points;
  const std::unique_ptr<Position> earlier = after->clone();
  do {
    std::ranges::copy(earlier->report(every_seat).taken, std::back_inserter(points));
    earlier->undo();
  } while (earlier->mid_turn());
  return points;
}

std::string examples_preface(const Selection& selection) {
  if (!selection.variants.empty())
    return tr("These examples follow the usual rules, unless their title names a variant.");
  return tr("To try these yourself: jeux learn --game {}", selection.entry->id);
}

Example example_of(const Lesson& lesson) {
  const LessonGoal goal(lesson);
  Example example{lesson.start()};
  example.after = example.before->clone();
  Position& position = *example.after;
  for (const Step& step : lesson.steps) {
    if (position.outcome().over()) break;
    example.task += (example.task.empty() ? "" : " ") + step.task.in();
    for (const Action action : goal.solution(position)) {
      position.play(action);
      example.solution.push_back(action);
    }
    if (&step == &lesson.steps.back()) break;
    while (position.actor() != example.before->actor() && !position.outcome().over())
      position.play(goal.reply(position));
  }
  return example;
}

}  // namespace jeux::learn::lessons
