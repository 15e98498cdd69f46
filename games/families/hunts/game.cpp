#include "games/families/hunts/game.hpp"

#include "games/notation/jump_commentary.hpp"

namespace jeux::hunts {
namespace {

/// The slopes are straight, so the points halfway up them leave their columns, and are named.
BoardPlan plan_with_summit(const Board& board, Look look) {
  constexpr Vec pitch{1.9, 1.7};
  BoardPlan plan = BoardPlan::of_lines(board, look, pitch);
  for (const Line& line : board.lines()) {
    if (line.size() != 3) continue;
    Vec& at = plan.sites[line[1]].at;
    const Vec middle = between(plan.sites[line[0]].at, plan.sites[line[2]].at);
    if (std::abs(middle.x - at.x) < 0.1) continue;
    plan.captions.push_back({at, board.name(line[1])});
    at = middle;
  }
  plan.segments.clear();
  for (const Line& line : board.lines()) plan.join(line);
  for (const Site& site : plan.sites) {
    plan.cells.push_back({static_cast<int>(std::lround(6 * site.at.x / pitch.x)),
                          static_cast<int>(std::lround(3 * site.at.y / pitch.y))});
  }
  return plan;
}

Setup setup_of(const Selection& selection, const Board& board, Look look, const Cast& cast,
               const Settings& settings) {
  BoardPlan plan = settings.summit.empty() ? BoardPlan::of_lines(board, look, Vec{1.4, 1.4})
                                           : plan_with_summit(board, look);
  plan.enclose(board.points(settings.fortress), Role::Camp);
  plan.enclose(board.points(settings.sanctuary), Role::Refuge);
  plan.assign(board.points(settings.summit), Role::Throne);
  std::vector<SeatInfo> seats(2, {cast.men.seat, cast.men.colour});
  seats[settings.chiefs_seat] = {cast.chiefs.seat, cast.chiefs.colour};
  return {selection, board, seats, plan};
}

}  // namespace

HuntGame::HuntGame(const Selection& selection, const Board& board, Look look, const Cast& cast,
                   const Settings& settings)
    : GameOf(setup_of(selection, board, look, cast, settings), settings), cast_(cast) {}

Scene HuntGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  scene.put(state.chiefs, cast_.chiefs.pieces());
  for (const Point point : Points(state.men)) {
    scene.points[point].push_back(cast_.men.pieces(1 + terrain().buried_at(state, point)));
  }
  const Seat chiefs = settings().chiefs_seat;
  const int left = terrain().men_left(state);
  if (state.in_hand > 0) {
    scene.tallies.push_back(
        {terrain().fortress != 0 ? chiefs : opponent(chiefs), msgid("in hand"), state.in_hand});
  }
  scene.tallies.push_back({chiefs, msgid("taken"), terrain().men_left(rules().start()) - left});
  scene.tallies.push_back(
      {chiefs, msgid("still to take"), std::max(left - settings().men_beaten_at, 0)});
  if (terrain().fortress != 0) {
    scene.tallies.push_back(
        {opponent(chiefs), msgid("in the fortress"), count(state.men & terrain().fortress)});
  }
  if (terrain().summit != 0) {
    scene.notes.push_back(state.flown != 0 ? tr("The general has flown") : tr("One flight left"));
  }
  scene.highlighted =
      points_in(rules().chooses_pair(state) ? terrain().geometry.flankers(state.chain, state.men)
                                            : state.offenders);
  return scene;
}

std::string HuntGame::prompt(const State& state) const {
  if (rules().places(state)) {
    return rules().chiefs_act(state) ? tr("put an officer in the fortress") : tr("put down a goat");
  }
  if (rules().flies(state)) return tr("fly to any empty point, or stop");
  if (rules().chooses_pair(state)) return tr("choose a pair: take either of its rebels");
  const bool forced = settings().capture == Capture::ForcedChain;
  if (state.chain != no_point) return chain_prompt(board(), state.chain, !forced);
  if (state.offenders != 0) return huff_prompt(board(), state.offenders);
  Rules::Actions captures;
  rules().generate_tactical(state, captures);
  return forced && !captures.empty() ? tr("you must capture") : "";
}

Report HuntGame::report(const State& before, Action action, const State& after, Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (action.kind() == Action::Remove && !rules().chiefs_act(before)) {
    report.words = huff_words(board(), action.to());
  }
  if (count(after.men & terrain().fortress) > count(before.men & terrain().fortress))
    report.feat = tr("enter the fortress on {}", board().name(action.to()));
  if (rules().outcome(after).over()) return report;
  if (std::string sentence = notice(before, action, after); !sentence.empty()) {
    report.notices.push_back(std::move(sentence));
  }
  return report;
}

std::string HuntGame::notice(const State& before, Action action, const State& after) const {
  if (after.offenders != 0) return huff_notice(board(), after.offenders);
  if (after.flown != before.flown)
    return tr("The general flies from the summit, once and for all.");
  if (!rules().chiefs_act(before)) {
    if (action.kind() == Action::Place && after.in_hand == 0) {
      return tr("All the goats are on the board: from now on they move.");
    }
    if (action.kind() == Action::Remove && rules().chiefs_act(after)) {
      return tr("The soldiers have no step, so the huff is their whole turn.");
    }
  } else if (after.buried != before.buried && terrain().landings(after, action.to()) != 0) {
    return tr("A jump over a pile takes one goat and ends the turn.");
  }
  return {};
}

}  // namespace jeux::hunts
