// What the screen of a game shows.

#include <algorithm>

#include "base/translation.hpp"
#include "src/ui/tui/game_screen.hpp"

namespace jeux::ui::tui {
namespace {

/// The choices that are worth marking: not every piece that can move, nor every empty point.
std::vector<Spot> marked_choices(const Picker& picker, const Scene& scene, bool has_chance) {
  std::vector<Spot> choices = picker.choices();
  const bool any_card =
      std::ranges::count(choices, Spot::Card, &Spot::kind) == std::ssize(scene.hand);
  std::erase_if(choices, [&](Spot spot) {
    return spot.kind == Spot::Die || (spot.kind == Spot::Card && any_card);
  });
  const auto on_board = std::ranges::count(choices, Spot::OnBoard, &Spot::kind);
  const auto is_empty = [&](Spot spot) {
    return spot.kind == Spot::OnBoard && scene.points[spot.index].empty();
  };
  const auto is_pit = [&](Spot spot) {
    return spot.kind == Spot::OnBoard && !is_empty(spot) &&
           scene.points[spot.index][0].figure == Figure::Seed;
  };
  const auto empty_points = std::ranges::count_if(scene.points, &std::vector<Piece>::empty);
  const auto empty_choices = std::ranges::count_if(choices, is_empty);
  const bool anywhere =
      picker.picked().empty() && empty_choices > 8 && 2 * empty_choices > empty_points;
  const bool telling = has_chance || on_board == 1 ||
                       (picker.shows_targets() && std::ranges::none_of(choices, is_pit));
  return telling && !anywhere ? choices : std::vector<Spot>{};
}

}  // namespace

Picture GameScreen::draw(Cell window) {
  window_ = window;
  return input_.overlay ? input_.overlay->draw(window) : draw_screen(model(), window, spots_);
}

ScreenModel GameScreen::model() const {
  const Frame* frame = animation_.frame();
  const bool over = status_.outcome.over();
  ScreenModel model{.game = &game(),
                    .scene = position().scene(viewer()),
                    .marks = marks(),
                    .turned = turned_,
                    .players = status_.players,
                    .turn = over ? no_seat : position().turn_seat(),
                    .turns = turns_,
                    .remarks = remarks(),
                    .prompt = prompt(),
                    .typed = input_.typed,
                    .hints = {{"?", tr("help")},
                              {tr("Enter"), tr("pick")},
                              {"F2", tr("hint")},
                              {"F3", tr("undo")},
                              {"F9", tr("menu")},
                              {"F10", tr("quit")},
                              {":", tr("command")}}};
  if (!options_->reminder.empty())
    model.hints.insert(model.hints.begin(), {options_->reminder, ""});
  if (frame != nullptr) {
    const Words hand = std::move(model.scene.hand);
    model.scene = frame->scene;
    model.scene.hand = hand;
    model.turn = turns_.empty() ? no_seat : turns_.back().seat;
  }
  if (listening()) model.buttons = input_.picker.buttons();
  if (over && !animating()) {
    for (const Afterword& word : afterwords(game())) model.buttons.push_back(tr(word.label));
  }
  if (covered() && !animating()) {
    model.cover = {
        tr("Pass the keyboard to {}, who presses Enter.", game().seat_name(status_.viewer))};
  }
  return model;
}

Marks GameScreen::marks() const {
  if (const Frame* frame = animation_.frame()) {
    return {.picked = frame->focus == no_point ? std::vector<Spot>{}
                                               : std::vector<Spot>{{Spot::OnBoard, frame->focus}}};
  }
  Marks marks = last_turn_;
  if (covered()) return marks;
  const bool on_board =
      input_.cursor.kind == Spot::OnBoard && status_.own.any() && !game().has_chance();
  if (on_board || listening() || status_.outcome.over()) marks.cursor = input_.cursor;
  if (!listening()) return marks;
  marks.picked = input_.picker.picked();
  marks.targets = hinted_.empty() ? marked_choices(input_.picker, position().scene(viewer()),
                                                   game().has_chance())
                                  : hinted_;
  return marks;
}

std::vector<Remark> GameScreen::remarks() const {
  std::vector<Remark> remarks = news_.remarks(game());
  const bool ended = status_.outcome.over() && !animating();
  if (remarks.empty() && turns_.empty() && !ended)
    remarks.push_back({tr(game().entry().aim), render::Ink::Text, true});
  if (const std::string stall = position().stall_warning(); !stall.empty() && !ended) {
    remarks.push_back({stall, render::Ink::Warning});
  }
  if (input_.reply || ended) {
    for (Remark& remark : remarks) remark.minor = true;
  }
  if (input_.reply) remarks.push_back(*input_.reply);
  if (ended)
    remarks.push_back({session::result_sentence(position(), status_.outcome), render::Ink::Accent});
  if (!status_.notice.empty()) remarks.push_back({status_.notice, render::Ink::Accent});
  if (!status_.warning.empty()) remarks.push_back({status_.warning, render::Ink::Warning});
  return remarks;
}

Remark GameScreen::prompt() const {
  if (animation_.frame() != nullptr || status_.outcome.over() || covered()) return {};
  const std::string name = game().seat_name(position().turn_seat());
  if (!status_.awaited) {
    const bool thinks = position().actor() != chance_seat && !status_.own[position().actor()];
    return {thinks ? tr("{}: thinking…", name) : "", render::Ink::Faint};
  }
  if (only_move_due_)
    return {tr("{}: the only move is {}", name, position().tokens().front()), render::Ink::Strong};
  if (position().actor() == chance_seat)
    return {tr("{}: type or pick the outcome", session::turn_sentence(position())),
            render::Ink::Strong};
  if (input_.picker.position() == nullptr) return {};
  std::string text = session::turn_sentence(*input_.picker.position());
  if (input_.cursor.kind == Spot::Card && input_.picker.picked().empty()) {
    const std::optional<Action> action = input_.picker.card_action(input_.cursor.index);
    // A card that would be given or dropped must not look as if it would be played.
    if (action && game().token(*action) != position().gesture(*action).card)
      text += " (" + game().token(*action) + ")";
  }
  return {text, render::Ink::Strong};
}

}  // namespace jeux::ui::tui
