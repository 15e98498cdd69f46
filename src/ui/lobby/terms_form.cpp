#include "src/ui/lobby/terms_form.hpp"

#include <algorithm>
#include <chrono>

#include "base/error.hpp"
#include "games/catalogue.hpp"
#include "games/guide/advice.hpp"
#include "games/guide/guide.hpp"
#include "games/notation/game_texts.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/preview.hpp"

namespace jeux::ui::lobby {
namespace {

using namespace std::chrono_literals;

constexpr int form_width = 38;
constexpr int value_column = 13;

/// The place so many steps from this one, and round again.
int turned(std::ptrdiff_t place, int direction, std::ptrdiff_t count) {
  return static_cast<int>((place + direction + count) % count);
}

/// Strangers play one game and part, so it had better be a contest.
Selection fairest(const Entry& entry) {
  return fair_form(entry).value_or(Selection{&entry});
}

bool seats_two(const Selection& rules) {
  return rules.entry->make(rules)->seat_count() > 1;
}

}  // namespace

TermsForm::TermsForm(Command purpose, session::Terms terms, int level_cap)
    : purpose_(std::move(purpose)),
      terms_(std::move(terms)),
      level_cap_(level_cap),
      game_(make_game(terms_.rules)) {
  terms_.by_invitation = terms_.by_invitation && purpose_.verb == Verb::Open;
  terms_.level = std::min(terms_.level, level_cap);
}

std::vector<TermsForm::Field> TermsForm::fields() const {
  const Selection& rules = game_->selection();
  const std::string variants = variant_names(rules);
  std::string summary =
      tr("Other variants and house rules are typed after the game's name, each after a '+'.");
  for (const Variant& variant : rules.entry->variants)
    summary = rules.has(variant.id) ? tr(variant.summary) : summary;
  if (rules.has_numbers()) summary = tr("{} (house rule)", variants);
  std::string begin = purpose_.verb == Verb::Open ? tr("Open the table") : tr("Wait for a player");
  if (purpose_.verb == Verb::Challenge) begin = tr("Challenge {}", purpose_.argument);
  std::vector<Field> all{
      {Field::Begin, begin, "",
       tr(rules.entry->summary) + " " + tr("Type to choose another game.")},
      {Field::GameName, tr("Game"), tr(rules.entry->name), tr(rules.entry->summary)},
      {Field::Rules, tr("Rules"), variants.empty() ? tr("usual") : variants, summary},
      {Field::Clock, tr("Clock"),
       terms_.clock ? controller::time_control_text(*terms_.clock, 1min) : tr("no clock"),
       tr("Minutes each, and seconds added a turn; you may type your own. With no clock, a game "
          "can last for days.")},
      {Field::Rated, tr("Kind"), terms_.rated ? tr("rated") : tr("friendly"),
       tr("A rated game allows no hint, undo or study. A friendly one allows them, and is rated "
          "too unless they helped a player who did not lose.")},
      {Field::Side, tr("Your seat"),
       terms_.seat == no_seat ? tr("by lot") : game_->seat_name(terms_.seat), ""}};
  if (purpose_.verb == Verb::Open) {
    all.push_back({Field::Access, tr("Open to"),
                   terms_.by_invitation ? tr("those invited") : tr("anyone"),
                   tr("A table by invitation is not listed, and gives you a code to pass on.")});
  }
  for (Seat seat = 0; seat < game_->seat_count() && game_->seat_count() > 2; ++seat) {
    all.push_back({Field::Player, game_->seat_name(seat),
                   terms_.computer[seat] ? tr("computer") : tr("person"),
                   tr("The computer may take any seats but two."), seat});
  }
  if (terms_.computer.any()) {
    all.push_back({Field::Level, tr("Level"),
                   fmt::format("{} {}", terms_.level, storage::level_name(terms_.level).in()), ""});
  }
  return all;
}

tui::Picture TermsForm::draw(Cell window, const render::Style& style,
                             const std::string& complaint) {
  using render::Ink;
  using tui::Key;
  const std::vector<Field> all = fields();
  const render::Rect frame = tui::framed(window, {60, static_cast<int>(all.size()) + 7}, {130, 40});
  tui::Picture picture{render::Canvas({frame.width, frame.height})};
  render::Canvas& canvas = picture.canvas;
  const render::Rect room{form_width + 1, 0, frame.width - form_width - 1, frame.height - 4};
  if (tui::best_room(*game_, style, {room}))
    tui::draw_preview(canvas, room, *game_->start(), style);
  const int x = canvas.write({1, 0}, tui::fitted(tr("A new table"), form_width), Ink::Accent) + 2;
  picture.caret = {canvas.write({x, 0}, tui::fitted(typed_, form_width - x), Ink::Strong), 0};
  picture.typing = !typed_.empty();
  area_ = {frame.x, frame.y + 2, form_width, static_cast<int>(all.size())};
  for (int y = 2; const Field& field : all) {
    const bool begins = field.kind == Field::Begin;
    canvas.write({2, y}, tui::fitted(field.label, (begins ? form_width : value_column - 1) - 2),
                 begins ? Ink::Strong : Ink::Text);
    if (!begins) {
      canvas.write({value_column, y},
                   tui::symbol("‹ ", "< ") +
                       tui::fitted(field.value, form_width - value_column - 4) +
                       tui::symbol(" ›", " >"),
                   Ink::Text);
    }
    if (y - 2 == focus_) tui::mark_selected(canvas, {0, y, form_width, 1});
    ++y;
  }
  tui::write_paragraph(
      canvas, {1, frame.height - 4, frame.width - 2, 3},
      tui::fitted(complaint.empty() ? all[focus_].help : complaint, 3 * (frame.width - 12)),
      complaint.empty() ? Ink::Text : Ink::Warning);
  tui::write_hints(picture, frame.width - 2,
                   {{tr("Enter"), tr("start"), {Key::Enter}},
                    {tui::symbol("←→", tr("Left/Right")), tr("change"), {Key::Left}, {Key::Right}},
                    {tr("Esc"), tr("back"), {Key::Escape}}});
  return tui::placed(picture, frame);
}

bool TermsForm::press(const tui::Key& key) {
  using tui::Key;
  const std::vector<Field> all = fields();
  if (!(key.confirms() && typed_.empty()) && tui::edit_line(typed_, key, 60)) {
    search();
    return false;
  }
  typed_.clear();
  const bool clicked = key.kind == Key::Press && tui::lies_in(key.mouse, area_);
  if (clicked) focus_ = key.mouse.y - area_.y;
  if (key.kind == Key::Up || key.kind == Key::BackTab) focus_ = turned(focus_, -1, std::ssize(all));
  if (key.kind == Key::Down || key.kind == Key::Tab) focus_ = turned(focus_, 1, std::ssize(all));
  if (key.kind == Key::Enter || ((clicked || key.confirms()) && focus_ == 0)) return true;
  const bool back =
      key.kind == Key::Left || (clicked && std::abs(key.mouse.x - area_.x - value_column) <= 1);
  if (back || clicked || key.confirms() || key.kind == Key::Right)
    change(all[focus_], back ? -1 : 1);
  return false;
}

void TermsForm::change(const Field& field, int direction) {
  const Entry& entry = game_->entry();
  const int seats = game_->seat_count();
  switch (field.kind) {
    case Field::Begin:
    case Field::GameName:
      for (auto place = std::ranges::find(catalogue(), entry.id, &Entry::id) - catalogue().begin();
           ;) {
        place = turned(place, direction, std::ssize(catalogue()));
        if (seats_two({&catalogue()[place]})) return set_rules(fairest(catalogue()[place]));
      }
    case Field::Rules: {
      std::vector<Selection> choices{{&entry}};
      for (const Variant& variant : entry.variants)
        choices.push_back(select_game(entry.id, {std::string(variant.id)}));
      if (const Selection fair = fairest(entry);
          std::ranges::count(choices, fair.name(), &Selection::name) == 0) {
        choices.push_back(fair);
      }
      const auto place =
          std::ranges::find(choices, terms_.rules, &Selection::name) - choices.begin();
      return set_rules(choices[turned(place, direction, std::ssize(choices))]);
    }
    case Field::Clock: terms_.clock = controller::next_usual_clock(terms_.clock, direction); break;
    case Field::Rated: terms_.rated = !terms_.rated; break;
    case Field::Access: terms_.by_invitation = !terms_.by_invitation; break;
    case Field::Side: {
      const int place = turned(std::min<int>(terms_.seat, seats), direction, seats + 1);
      terms_.seat = place == seats ? no_seat : static_cast<Seat>(place);
      if (place < seats) terms_.computer.reset(place);
      break;
    }
    case Field::Player:
      terms_.computer[field.seat] = !terms_.computer[field.seat] && field.seat != terms_.seat &&
                                    static_cast<int>(terms_.computer.count()) < seats - 2;
      break;
    case Field::Level: terms_.level = 1 + turned(terms_.level - 1, direction, level_cap_); break;
  }
}

/// What does not make sense yet is left until more is typed.
void TermsForm::search() try {
  if (typed_.find_first_of("0123456789") == 0) {
    terms_.clock = controller::read_time_control(typed_, 1min);
  } else if (typed_.find('+') != std::string::npos) {
    set_rules(select_game(typed_));
  } else if (!typed_.empty()) {
    std::vector<const Entry*> found = search_games(typed_);
    std::ranges::stable_partition(found, [&](const Entry* one) {
      return fold(one->id).starts_with(fold(typed_)) ||
             fold(tr(one->name)).starts_with(fold(typed_));
    });
    const auto first =
        std::ranges::find_if(found, [](const Entry* one) { return seats_two({one}); });
    if (first != found.end()) set_rules(fairest(**first));
  }
} catch (const UsageError&) {
  return;
}

void TermsForm::set_rules(const Selection& rules) {
  const int seats = game_->seat_count();
  game_ = rules.entry->make(rules);
  terms_.rules = rules.name();
  if (game_->seat_count() != seats) {
    terms_.seat = no_seat;
    terms_.computer.reset();
  }
  focus_ = std::min(focus_, static_cast<int>(fields().size()) - 1);
}

}  // namespace jeux::ui::lobby
