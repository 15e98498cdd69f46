#include "src/ui/tui/picker.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/notation/typed_move.hpp"
#include "games/notation/wording.hpp"
#include "src/session/move_input.hpp"

namespace jeux::ui::tui {
namespace {

bool begins_with(const std::vector<Point>& points, const std::vector<Point>& start) {
  return points.size() >= start.size() && std::equal(start.begin(), start.end(), points.begin());
}

}  // namespace

Picker::Picker(const Position& position) : start_(position.recent(chain_context)) {
  const Scene scene = position.scene(position.turn_seat());
  hand_ = scene.hand;
  if (scene.thrown) dice_ = scene.thrown->faces;
  list_options();
  keep(session::held_dice(position));
}

std::optional<std::string> Picker::pick(Spot spot) {
  // The cursor or a click may come from a screen that was drawn for an earlier position.
  if ((spot.kind == Spot::Card && spot.index >= std::ssize(hand_)) ||
      (spot.kind == Spot::Button && spot.index >= std::ssize(button_options())))
    return std::nullopt;
  switch (spot.kind) {
    case Spot::OnBoard: return pick_point(static_cast<Point>(spot.index));
    case Spot::Card: return pick_card(spot.index);
    case Spot::Button: return press_button(spot.index);
    default: toggle_die(spot.index); return std::nullopt;
  }
}

std::string Picker::completed(const std::string& line) const {
  const Words labels = buttons();
  const auto named = [&](const std::string& label) { return session::names_button(line, label); };
  if (const auto label = std::ranges::find_if(labels, named); label != labels.end())
    return press_button(static_cast<int>(label - labels.begin()));
  std::string move = line;
  // A piece that is picked needs only to be told where to go.
  if (points_.size() > fixed_points_) {
    const std::string whole = start_->game().board().name(points_.front()) + "-" + line;
    if (!read_typed_move(*position(), whole).actions.empty()) move = whole;
  }
  if (!carded_ || read_typed_move(*carded_, move).actions.empty()) return move;
  return start_->game().token(carded_->history().back().action) + " " + move;
}

bool Picker::cancel() {
  if (points_.size() > fixed_points_) {
    points_.pop_back();
  } else if (carded_) {
    carded_.reset();
    list_options();
  } else if (!kept_.empty()) {
    kept_.clear();
  } else {
    return false;
  }
  return true;
}

std::vector<Spot> Picker::prepare(const Gesture& gesture) {
  while (cancel()) {
  }
  if (gesture.kept_dice) keep(*gesture.kept_dice);
  std::vector<Spot> spots;
  spots.reserve(gesture.points.size() + 1);
  for (const Point point : gesture.points) spots.push_back({Spot::OnBoard, point});
  if (const auto card = std::ranges::find(hand_, gesture.card); card != hand_.end())
    spots.push_back({Spot::Card, static_cast<int>(card - hand_.begin())});
  const Words labels = buttons();
  if (const auto label = std::ranges::find(labels, gesture.button); label != labels.end())
    spots.push_back({Spot::Button, static_cast<int>(label - labels.begin())});
  return spots;
}

std::vector<Spot> Picker::choices() const {
  std::vector<Spot> spots;
  const auto add = [&](Spot::Kind kind, std::size_t index) {
    const Spot spot{kind, static_cast<int>(index)};
    if (std::ranges::count(spots, spot) == 0) spots.push_back(spot);
  };
  for (const auto& [action, gesture] : options_) {
    if (gesture.points.size() > points_.size() && begins_with(gesture.points, points_)) {
      add(Spot::OnBoard, gesture.points[points_.size()]);
    }
    for (std::size_t card = 0; card < hand_.size(); ++card) {
      if (hand_[card] == gesture.card) add(Spot::Card, card);
    }
    for (std::size_t die = 0; gesture.kept_dice && die < dice_.size(); ++die) add(Spot::Die, die);
  }
  for (std::size_t button = button_options().size(), index = 0; index < button; ++index) {
    add(Spot::Button, index);
  }
  return spots;
}

std::vector<Spot> Picker::picked() const {
  std::vector<Spot> spots;
  spots.reserve(points_.size() + kept_.size() + 1);
  if (carded_) spots.push_back({Spot::Card, card_});
  for (const int die : kept_) spots.push_back({Spot::Die, die});
  for (const Point point : points_) spots.push_back({Spot::OnBoard, point});
  return spots;
}

Words Picker::buttons() const {
  Words labels;
  for (const Option* option : button_options()) {
    const std::string& label = option->gesture.button;
    labels.push_back(label.empty() ? shown_token(start_->game(), option->action) : label);
  }
  return labels;
}

std::optional<Action> Picker::card_action(int index) const {
  for (const Action action : start_->actions()) {
    if (index < std::ssize(hand_) && start_->gesture(action).card == hand_[index]) return action;
  }
  return std::nullopt;
}

std::vector<Way> Picker::ways() const {
  std::vector<Way> ways;
  const std::vector<Spot> targets = choices();
  const auto is_passed = [&](Point point) {
    return std::ranges::count(targets, Spot{Spot::OnBoard, point}) == 0;
  };
  for (const auto& [action, gesture] : options_) {
    if (points_.empty() || !begins_with(gesture.points, points_)) continue;
    Way way = position()->way(action);
    if (way.points.size() < 2) continue;
    if (position()->game().has_chance() ||
        std::any_of(way.points.begin() + 1, way.points.end() - 1, is_passed)) {
      ways.push_back(std::move(way));
    }
  }
  return ways;
}

bool Picker::shows_targets() const {
  return !points_.empty() || std::ranges::none_of(options_, [](const Option& option) {
    return option.gesture.points.size() > 1;
  });
}

void Picker::list_options() {
  options_.clear();
  points_.clear();
  std::vector<Point> firsts;
  bool all_move = true;
  for (const Action action : position()->actions()) {
    options_.push_back({action, position()->gesture(action)});
    const std::vector<Point>& points = options_.back().gesture.points;
    if (!points.empty()) firsts.push_back(points.front());
    all_move = all_move && points.size() != 1;
  }
  const bool one_piece =
      !firsts.empty() && std::ranges::count(firsts, firsts[0]) == std::ssize(firsts);
  // A piece in the middle of its jumps, or the one point that all the buttons are about.
  if (one_piece && (all_move ? position()->mid_turn() : firsts.size() > 1)) points_ = {firsts[0]};
  fixed_points_ = points_.size();
}

/// The choices that the points picked leave open, or else the actions that need no point.
std::vector<const Picker::Option*> Picker::button_options() const {
  std::vector<const Option*> found;
  for (const Option& option : options_) {
    if (!points_.empty() && option.gesture.points == points_) found.push_back(&option);
  }
  if (!found.empty()) return found;
  for (const Option& option : options_) {
    const Gesture& gesture = option.gesture;
    const auto same_button = [&](const Option* other) {
      return other->gesture.button == gesture.button;
    };
    const bool listed = gesture.kept_dice && std::ranges::any_of(found, same_button);
    if (gesture.points.empty() && gesture.card.empty() && !listed) found.push_back(&option);
  }
  // The outcomes of five dice are typed, not picked.
  constexpr std::size_t most = 10;
  return found.size() > most ? std::vector<const Option*>{} : found;
}

/// Sets dice aside by their pips, if any can be thrown again.
void Picker::keep(std::vector<int> faces) {
  if (std::ranges::count(choices(), Spot::Die, &Spot::kind) == 0) return;
  for (int die = 0; die < std::ssize(dice_); ++die) {
    const auto face = std::ranges::find(faces, dice_[die]);
    if (face == faces.end()) continue;
    faces.erase(face);
    kept_.push_back(die);
  }
}

std::vector<int> Picker::kept_faces() const {
  std::vector<int> faces;
  faces.reserve(kept_.size());
  for (const int die : kept_) faces.push_back(dice_[die]);
  return faces;
}

std::string Picker::tokens_for(Action action) const {
  const Game& game = start_->game();
  return (carded_ ? game.token(carded_->history().back().action) + " " : "") + game.token(action);
}

std::optional<std::string> Picker::pick_point(Point point) {
  if (!points_.empty() && point == points_.back() && points_.size() > fixed_points_) {
    cancel();
    return std::nullopt;
  }
  std::vector<Point> further = points_;
  if (further.empty() || further.back() != point) further.push_back(point);
  // Failing that, the person has changed their mind, and begins again from this point.
  for (const std::vector<Point>& points : {further, {point}}) {
    std::vector<const Option*> begun;
    for (const Option& option : options_) {
      if (begins_with(option.gesture.points, points)) begun.push_back(&option);
    }
    if (begun.empty()) continue;
    const bool whole = begun.size() == 1 && begun[0]->gesture.points == points;
    if (whole && points == further) return tokens_for(begun[0]->action);
    if (whole) break;
    points_ = points;
    return std::nullopt;
  }
  throw Error(position()->refusal({further, ""}));
}

std::optional<std::string> Picker::pick_card(int index) {
  if (carded_ && card_ == index) {
    points_.resize(fixed_points_);
    cancel();
    return std::nullopt;
  }
  const std::optional<Action> action = card_action(index);
  if (!action) throw Error(start_->refusal({{}, fold(hand_[index])}));
  std::unique_ptr<Position> after = start_->clone();
  after->play(*action);
  if (!after->mid_turn()) return start_->game().token(*action);
  carded_ = std::move(after);
  card_ = index;
  list_options();
  return std::nullopt;
}

std::string Picker::press_button(int index) const {
  const Option& pressed = *button_options()[index];
  if (!pressed.gesture.kept_dice) return tokens_for(pressed.action);
  const std::vector<int> faces = kept_faces();
  for (const auto& [action, gesture] : options_) {
    if (gesture.kept_dice && std::ranges::is_permutation(*gesture.kept_dice, faces))
      return tokens_for(action);
  }
  // Such a move is spelled as a word and the dice kept, which lets the game name its rule.
  std::string word = start_->game().token(pressed.action);
  word.erase(word.find_last_not_of("0123456789") + 1);
  for (const int face : faces) word += std::to_string(face);
  throw Error(start_->refusal({{}, word}));
}

void Picker::toggle_die(int index) {
  if (std::ranges::count(choices(), Spot{Spot::Die, index}) == 0) {
    throw Error(tr("the dice cannot be thrown again now"));
  }
  if (std::erase(kept_, index) == 0) kept_.push_back(index);
}

}  // namespace jeux::ui::tui
