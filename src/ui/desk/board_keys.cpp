// What the keys and the mouse do on the study's screen.

#include <algorithm>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/ui/desk/board_screen.hpp"
#include "src/ui/tui/choreography.hpp"

namespace jeux::ui::desk {

using study::Verb;
using tui::Key;
using tui::Spot;

std::optional<study::Command> BoardScreen::shortcut_of(const Key& key) const {
  const auto is = [&](char32_t function, char32_t control) {
    return key.is(Key::Function, function) || key.is(Key::Control, control);
  };
  const auto common = [](session::Verb verb) { return study::Command{Verb::Common, "", verb}; };
  const bool editing = study_->editor() != nullptr;
  const bool reviewing = study_->view() == study::View::Review && !editing && !input_.typed;
  if (key.asks_help()) return common(session::Verb::Help);
  if (is(5, U'F')) return common(session::Verb::Flip);
  if (is(9, U'N') && editing) return study::Command{Verb::Cancel};
  if (is(9, U'N') || (reviewing && key.is(Key::Character, U'q')))
    return common(session::Verb::Menu);
  if (is(7, U'A')) return study::Command{editing ? Verb::Done : Verb::Study};
  if (editing) return std::nullopt;
  if (is(2, U'T')) return study::Command{Verb::Walk};
  if (is(3, U'U')) return study::Command{Verb::Undo};
  if (is(4, U'R')) return study::Command{Verb::Refute};
  if (is(6, U'E')) return study::Command{Verb::Review};
  if (is(8, U'G')) return study::Command{Verb::Retry};
  return key.kind == Key::Delete ? std::optional(study::Command{Verb::Delete}) : std::nullopt;
}

/// False if the key does not move through the game, or to another.
bool BoardScreen::step(const Key& key) {
  const auto is = [&](Key::Kind kind) { return key.kind == kind && !input_.on_board; };
  const auto [place, count] = study_->place();
  std::optional<std::size_t> depth = spots_.step_clicked(key);
  if (is(Key::Left) || key.kind == Key::WheelUp || key.is(Key::Character, U'<'))
    depth = std::max<std::size_t>(study_->notebook().depth(), 1) - 1;
  if (is(Key::Home) || is(Key::End)) depth = key.kind == Key::Home ? 0 : SIZE_MAX;
  if (depth) {
    study_->change([&](study::Notebook& notebook) { notebook.go_to(*depth); });
  } else if (is(Key::Right) || key.kind == Key::WheelDown || key.is(Key::Character, U'>')) {
    step_forward();
  } else if (key.kind == Key::PageUp && place > 0) {
    study_->turn_to(place - 1);
  } else if (key.kind == Key::PageDown && place + 1 < count) {
    study_->turn_to(place + 1);
  } else {
    return false;
  }
  return true;
}

/// False if the key does not go among the mistakes of a review, or the moves of the listing.
bool BoardScreen::use_panel(const Key& key) {
  const bool reviewing = study_->view() == study::View::Review;
  const bool up = key.kind == Key::Up || (reviewing && key.kind == Key::BackTab);
  const bool down = key.kind == Key::Down || (reviewing && key.kind == Key::Tab);
  if (input_.on_board || !(up || down || key.confirms())) return false;
  if (reviewing && key.confirms()) {
    step_forward();
  } else if (reviewing) {
    study_->go_to_mistake(down);
  } else if (!key.confirms()) {
    choose(up ? -1 : 1);
  } else if (const auto candidates = study::candidates_of(*study_, 0); !candidates.empty()) {
    play(candidates[chosen_among(candidates)]);
  }
  return true;
}

void BoardScreen::step_forward() {
  // Whoever steps faster than the pieces move is looking for a position, not at the moves.
  bool watched = options_->animation && !animation_.deadline();
  animation_.skip();
  const std::vector<study::Candidate> candidates =
      input_.chosen ? study::candidates_of(*study_, 0) : std::vector<study::Candidate>{};
  if (!candidates.empty()) {
    play(candidates[chosen_among(candidates)]);
  } else {
    study_->change([&](study::Notebook& notebook) { watched = notebook.forward() && watched; });
  }
  if (watched) animation_.start(tui::moments_of(study_->position(), every_seat, false));
}

void BoardScreen::choose(int by) {
  const std::vector<study::Candidate> candidates = study::candidates_of(*study_, 0);
  if (candidates.empty()) return;
  const auto row = static_cast<std::ptrdiff_t>(chosen_among(candidates)) + by;
  input_.chosen = candidates[std::clamp<std::ptrdiff_t>(row, 0, std::ssize(candidates) - 1)].action;
}

void BoardScreen::play(const study::Candidate& candidate) {
  const std::deque<Action>& ahead = study_->notebook().ahead();
  if (!ahead.empty() && ahead.front() == candidate.action)
    return study_->change(&study::Notebook::forward);
  if (!candidate.known && study_->view() == study::View::Values)
    return study_->walk(candidate.action);
  study_->play(study_->game().token(candidate.action));
}

void BoardScreen::point(const Key& key) {
  tui::Pointer& pointer = input_.pointer;
  if ((key.kind == Key::Tab || key.kind == Key::BackTab) && !input_.on_board) {
    input_.on_board = true;
    return pointer.aim(spots_);
  }
  if (key.kind == Key::Backspace) pointer.picker.cancel();
  if (!input_.on_board && key.kind != Key::Press && key.kind != Key::Release) return;
  const Spot cursor = pointer.cursor;
  const std::optional<Spot> spot = pointer.press(key, spots_);
  if (pointer.cursor.kind == Spot::Row) pointer.cursor = cursor;
  if (spot) activate(*spot);
}

void BoardScreen::activate(Spot spot) {
  tui::Picker& picker = input_.pointer.picker;
  const int own_buttons = static_cast<int>(picker.buttons().size());
  if (spot.kind == Spot::Row) {
    const std::vector<study::Candidate> candidates = study::candidates_of(*study_, 0);
    if (spot.index < std::ssize(candidates)) play(candidates[spot.index]);
  } else if (spot.kind == Spot::Button &&
             (study_->view() == study::View::Review || spot.index >= own_buttons)) {
    const std::vector<Button> offered = buttons();
    const int index = spot.index - (study_->view() == study::View::Review ? 0 : own_buttons);
    if (index < std::ssize(offered)) execute(offered[index].command);
  } else if (picker.position() == nullptr) {
    throw Error(tr("the game is over"));
  } else if (const std::optional<std::string> move = picker.pick(spot)) {
    study_->play(*move);
  } else if (input_.on_board && spot.kind != Spot::Die && !input_.pointer.is_of_use()) {
    tui::draw_screen(model(), window_, spots_);
    input_.pointer.aim(spots_);
  }
}

std::size_t BoardScreen::chosen_among(const std::vector<study::Candidate>& candidates) const {
  const std::deque<Action>& ahead = study_->notebook().ahead();
  const std::optional<Action> action =
      input_.chosen || ahead.empty() ? input_.chosen : ahead.front();
  const auto found = std::ranges::find_if(
      candidates, [&](const study::Candidate& candidate) { return candidate.action == action; });
  return found == candidates.end() ? 0 : found - candidates.begin();
}

}  // namespace jeux::ui::desk
