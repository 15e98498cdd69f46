// Which rule refuses an attempt.

#include "games/families/hunts/game.hpp"
#include "games/notation/jump_commentary.hpp"

namespace jeux::hunts {

std::string HuntGame::refusal(const State& state, const Attempt& attempt) const {
  const std::vector<Action> actions = legal(state);
  if (attempt.word == "stop" && state.chain != no_point && !terrain().takes_pairs) {
    return capture_due_refusal(*this, actions);
  }
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  if (rules().places(state)) return tr("an officer starts in the fortress");
  if (rules().chooses_pair(state)) {
    return tr("take a rebel who has another facing him across the general: {}",
              some_tokens(*this, actions));
  }
  const Point from = attempt.points.front();
  const bool chiefs_act = rules().chiefs_act(state);
  if (!chiefs_act && contains(state.chiefs, from)) return huff_refusal(board(), state.offenders);
  if (attempt.points.size() == 1 && state.chain == no_point && chiefs_act &&
      terrain().steps(state, from) != 0 && std::ranges::count(actions, from, &Action::from) == 0) {
    return capture_due_refusal(*this, actions);
  }
  if (std::string why = picking_refusal(*this, actions, state.chain, attempt); !why.empty()) {
    return why;
  }
  const Point to = attempt.points.back();
  return chiefs_act ? chiefs_refusal(state, from, to) : mans_refusal(from, to);
}

std::string HuntGame::mans_refusal(Point from, Point to) const {
  if (!contains(terrain().geometry.aligned(from), to)) return jump_refusal(board(), from, to, 0, 0);
  if (!contains(terrain().geometry.neighbours(from), to)) {
    return tr("your pieces go only to the next point, and never jump");
  }
  if (terrain().sanctuary != 0) return tr("no rebel may enter the sanctuary");
  return contains(terrain().fortress, from)
             ? tr("a soldier may not leave the fortress")
             : tr("a soldier must head for the fortress: forward, or sideways towards the middle");
}

std::string HuntGame::chiefs_refusal(const State& state, Point from, Point to) const {
  if (terrain().takes_pairs && contains(terrain().geometry.aligned(from), to)) {
    return tr("the general goes only to the next point, and captures by stepping between two");
  }
  if (std::string why = jump_refusal(board(), from, to, state.chiefs, state.men); !why.empty()) {
    return why;
  }
  return state.chain == no_point ? capture_due_refusal(*this, legal(state)) : chain_step_refusal();
}

}  // namespace jeux::hunts
