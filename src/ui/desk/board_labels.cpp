#include "src/ui/desk/board_labels.hpp"

#include <algorithm>
#include <cmath>

#include "base/translation.hpp"

namespace jeux::ui::desk {
namespace {

using tui::Label;

/// False if the point has one already.
bool add_label(tui::ScreenModel& model, Label label) {
  const bool free = std::ranges::count(model.labels, label.point, &Label::point) == 0;
  if (free) model.labels.push_back(std::move(label));
  return free;
}

/// Where the move ends or, if that is taken, where it begins.
void label_move(tui::ScreenModel& model, const std::vector<Point>& points, const std::string& text,
                Label::Tone tone) {
  if (!points.empty() && !add_label(model, {points.back(), text, tone}))
    add_label(model, {points.front(), text, tone});
}

/// The first label of a point is the one that stays, so the picked piece's moves come first.
void label_actions(tui::ScreenModel& model, const Position& position, Point picked,
                   const std::vector<std::pair<Action, Label>>& labels) {
  for (const bool of_picked : {true, false}) {
    for (auto [action, label] : labels) {
      const std::vector<Point> points = position.gesture(action).points;
      if (points.empty() || (points.front() == picked) != of_picked) continue;
      label.point = of_picked ? points.back() : points.front();
      add_label(model, std::move(label));
    }
  }
}

Label::Tone tone_of(const analysis::Valuation& valuation, const analysis::Valuation& best) {
  if (analysis::is_as_good(valuation, best)) return Label::Tone::Best;
  switch (analysis::grade_of(valuation, best)) {
    case analysis::Grade::Sound: return Label::Tone::Fair;
    case analysis::Grade::Doubtful: return Label::Tone::Poor;
    default: return Label::Tone::Bad;
  }
}

}  // namespace

void label_values(tui::ScreenModel& model, const study::Study& study, Point picked) {
  const std::vector<analysis::Valuation>& ranked = study.assistant().ranking().valuations;
  std::vector<std::pair<Action, Label>> labels;
  labels.reserve(ranked.size());
  for (const analysis::Valuation& valuation : ranked) {
    labels.emplace_back(
        valuation.action,
        Label{no_point, analysis::worth_in_short(study.position(), valuation, study.side()),
              tone_of(valuation, ranked.front())});
  }
  label_actions(model, study.position(), picked, labels);
}

void label_explored(tui::ScreenModel& model, study::Study& study, Point picked) {
  const std::vector<study::Explorer::Row>& rows =
      study.assistant().explored(study.position(), study.side());
  double games = 0;
  for (const study::Explorer::Row& row : rows) games += row.games;
  std::vector<std::pair<Action, Label>> labels;
  for (const study::Explorer::Row& row : rows) {
    const Label label{
        no_point, fmt::format("{}%", std::clamp(std::lround(100 * row.games / games), 1L, 100L)),
        &row == rows.data() ? Label::Tone::Best : Label::Tone::Fair};
    labels.emplace_back(row.action, label);
    for (const Action twin : row.twins) labels.emplace_back(twin, label);
  }
  label_actions(model, study.position(), picked, labels);
}

void mark_mistake(tui::ScreenModel& model, const Position& position,
                  const analysis::Judgement& mistake) {
  model.marks.board = {.last_move = position.way(mistake.played.action)};
  mark_action(model, position, mistake.best.action);
  label_move(model, position.gesture(mistake.played.action).points, mistake.sign(),
             Label::Tone::Bad);
  label_move(model, position.gesture(mistake.best.action).points, "!", Label::Tone::Best);

  const std::unique_ptr<Position> reached = position.recent(0);
  const bool shows_reason =
      mistake.why.line.size() > 1 && mistake.why.line[0] == mistake.played.action;
  bool answered = false;
  for (const Action action : shows_reason ? mistake.why.line : mistake.played.line) {
    const Seat actor = reached->actor();
    if (answered && actor == mistake.seat()) break;
    const bool answers = actor != chance_seat && actor != mistake.seat();
    if (answers && !std::exchange(answered, true)) {
      label_move(model, reached->gesture(action).points, "R", Label::Tone::Poor);
      if (const Way way = reached->way(action); !way.points.empty())
        model.marks.board.ways.push_back(way);
    }
    reached->play(action);
    const std::vector<Point> taken =
        answers ? reached->report(every_seat).taken : std::vector<Point>{};
    model.marks.board.taken.insert(model.marks.board.taken.end(), taken.begin(), taken.end());
  }
}

void mark_action(tui::ScreenModel& model, const Position& position, Action action) {
  if (position.actor() == chance_seat) return;
  for (const Point point : position.gesture(action).points)
    model.marks.targets.push_back({tui::Spot::OnBoard, point});
  if (const Way way = position.way(action); !way.points.empty())
    model.marks.board.ways.push_back(way);
}

}  // namespace jeux::ui::desk
