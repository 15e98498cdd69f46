#include "src/ui/menu/setup_form.hpp"

#include <algorithm>

#include <utility>
#include "base/console.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/guide/advice.hpp"
#include "src/ui/tui/fitting.hpp"
#include "src/ui/tui/pager.hpp"
#include "src/ui/tui/preview.hpp"

namespace jeux::ui::menu {

using tui::Key;

namespace {

constexpr int least_form_width = 24;
/// The variants and the numbers scroll, if need be, within so many rows.
constexpr int least_rule_rows = 3;

}  // namespace

SetupForm::SetupForm(const Entry& entry, storage::PlayOptions options, Words results, Start start,
                     Send send)
    : entry_(&entry),
      options_(std::move(options)),
      results_(std::move(results)),
      start_(std::move(start)),
      send_(std::move(send)),
      fair_(fair_form(entry)),
      game_(entry.make(fair_.value_or(Selection{&entry, {}}))),
      two_games_(needs_two_games({&entry, {}})),
      level_(options_.level.value_or(storage::auto_level)) {
  if (options_.ai)
    people_ = controller::all_seats(*game_) & ~controller::read_seats(*game_, *options_.ai);
  if (options_.side) people_ = controller::read_seats(*game_, *options_.side);
}

tui::Picture SetupForm::draw(Cell window, const render::Style& style) {
  if (rules_) return rules_->draw(window, style);
  const std::vector<Field> rows = fields();
  const int all = static_cast<int>(rows.size());
  int count =
      all - std::max(static_cast<int>(std::ranges::count_if(rows, is_rule)) - least_rule_rows, 0);
  const render::Rect frame = tui::framed(window, {60, count + 9}, {150, 44});
  tui::Picture picture{render::Canvas({frame.width, frame.height})};
  render::Canvas& canvas = picture.canvas;
  const int body = frame.height - 4;
  const int usual_width = frame.width >= 120 ? 50 : 34;
  // The form gives way to a large board, and a long one goes below it.
  const std::vector<render::Rect> rooms{{usual_width + 2, 0, frame.width - usual_width - 2, body},
                                        {least_form_width, 0, frame.width - least_form_width, body},
                                        {1, count + 2, frame.width - 2, body - count - 2}};
  const std::optional<std::size_t> best =
      tui::best_room(*game_, style, frame.width >= 120 ? std::vector{rooms[0]} : rooms);
  if (best) tui::draw_preview(canvas, rooms[*best], *game_->start(), style);
  const int width = best == 1 ? least_form_width : usual_width;
  canvas.write({1, 0}, tui::fitted(tr(entry_->name), width - 1), render::Ink::Accent);
  const std::string advice = advice_on(*game_);
  if (best != 2) {
    const auto advice_rows = static_cast<int>(wrap(displayable(advice), width - 2).size());
    count = std::clamp(body - 3 - advice_rows - (results_.empty() ? 0 : 1), count, all);
  }
  scroll(rows, count);
  draw_fields(canvas, rows, width);
  fields_area_ = {frame.x, frame.y + 2, width, count};
  render::Rect rest = best == 2 ? render::Rect{width + 2, 2, frame.width - width - 3, count}
                                : render::Rect{1, count + 3, width - 2, body - count - 3};
  const auto write = [&](const std::string& text, render::Ink ink) {
    const int taken = text.empty() ? 0 : tui::write_paragraph(canvas, rest, text, ink);
    rest = {rest.x, rest.y + taken, rest.width, rest.height - taken};
  };
  write(advice, is_lopsided(game_->selection()) ? render::Ink::Warning : render::Ink::Text);
  for (const std::string& result : results_) write(result, render::Ink::Faint);
  Field focused = rows[focus_];
  if (frame.width >= 120 && body >= 28) {
    tui::write_introduction(canvas, {rest.x, rest.y + 1, rest.width, rest.height - 2}, *entry_);
    // The usual aim has just been told.
    if (focused.kind == Field::Begin && !game_->selection().has_numbers())
      focused.help = tr(entry_->summary);
  }
  draw_notes(picture, focused);
  return tui::placed(picture, frame);
}

bool SetupForm::press(const Key& key) {
  guard_.before(key, rules_);
  if (rules_) {
    if (!rules_->press(key)) rules_.reset();
    return true;
  }
  const std::vector<Field> rows = fields();
  const int count = static_cast<int>(rows.size());
  const bool clicked = key.kind == Key::Press && tui::lies_in(key.mouse, fields_area_);
  if (clicked) focus_ = shown_[key.mouse.y - fields_area_.y];
  if (key.kind == Key::Up || key.kind == Key::BackTab) focus_ = (focus_ + count - 1) % count;
  if (key.kind == Key::Down || key.kind == Key::Tab) focus_ = (focus_ + 1) % count;
  if (key.kind == Key::Home) focus_ = 0;
  if (key.asks_help()) rules_ = tui::page_of_rules(*game_);
  act(rows[focus_], key, clicked);
  return !key.goes_back();
}

void SetupForm::act(const Field& field, const Key& key, bool clicked) {
  const bool acts = clicked || key.confirms();
  const int value_start = std::max(width_of(field.label) + 3, value_column_);
  const int past_label = key.mouse.x - fields_area_.x - value_start;
  const bool back = key.kind == Key::Left || (clicked && std::abs(past_label) <= 1);
  const bool digit = key.kind == Key::Character && key.code >= U'0' && key.code <= U'9';
  const int earlier = std::exchange(typed_, 0);
  if (digit && field.kind == Field::Number) {
    type_digit(field, static_cast<int>(key.code - U'0'), earlier);
  } else if (starts(field) && (key.kind == Key::Enter || (acts && focus_ == 0))) {
    start();
  } else if (acts && field.kind == Field::Other) {
    send(static_cast<Activity>(field.index));
  } else if (acts || key.kind == Key::Right || key.kind == Key::Left) {
    change(field, back ? -1 : 1);
  }
}

void SetupForm::send(Activity activity) const {
  // The ready puzzles are those of the usual rules, and the fair form was not asked for.
  const bool usual = activity == Activity::Puzzles && is_fair();
  send_({activity, usual ? entry_->make({entry_, {}}) : game_});
}

void SetupForm::start() const {
  storage::PlayOptions wanted = storage::without_game(options_);
  wanted.game = entry_->id;
  wanted.variants = game_->selection().variants;
  wanted.level = level_;
  wanted.clock = options_.clock;
  Words seats;
  for (int seat = 0; seat < game_->seat_count(); ++seat) {
    if (people_[seat]) seats.push_back(std::to_string(seat + 1));
  }
  wanted.side = seats.empty() ? "none" : join(seats, ",");
  start_(wanted, two_games_);
}

void SetupForm::scroll(const std::vector<Field>& rows, int count) {
  const int first = static_cast<int>(std::ranges::find_if(rows, is_rule) - rows.begin());
  const int rules = static_cast<int>(std::ranges::count_if(rows, is_rule));
  const int room = rules - (static_cast<int>(rows.size()) - count);
  if (is_rule(rows[focus_]))
    scrolled_ = std::clamp(scrolled_, focus_ - first - room + 1, focus_ - first);
  scrolled_ = std::clamp(scrolled_, 0, rules - room);
  shown_.clear();
  for (int row = 0; row < std::ssize(rows); ++row) {
    const int place = row - first - scrolled_;
    if (!is_rule(rows[row]) || (place >= 0 && place < room)) shown_.push_back(row);
  }
}

void SetupForm::draw_fields(render::Canvas& canvas, const std::vector<Field>& rows, int width) {
  value_column_ = width == least_form_width ? 9 : 14;
  const auto is_hidden = [&](int row) { return !std::ranges::binary_search(shown_, row); };
  int y = 2;
  for (const int row : shown_) {
    const Field& field = rows[row];
    const int end =
        canvas.write({2, y}, tui::fitted(field.label, width - 2),
                     field.kind == Field::Begin ? render::Ink::Strong : render::Ink::Text);
    const int x = std::max(end + 1, value_column_);
    if (!field.value.empty())
      canvas.write({x, y}, tui::fitted(field.value, width - x), render::Ink::Text);
    if (is_rule(field) && is_hidden(row - 1))
      canvas.write({1, y}, tui::symbol("↑", "^"), render::Ink::Accent);
    if (is_rule(field) && is_hidden(row + 1))
      canvas.write({1, y}, tui::symbol("↓", "v"), render::Ink::Accent);
    if (row == focus_) tui::mark_selected(canvas, {0, y, width, 1});
    ++y;
  }
}

void SetupForm::draw_notes(tui::Picture& picture, const Field& field) {
  tui::write_at_foot(picture.canvas, field.help, render::Ink::Text, 3);
  tui::write_hints(
      picture, picture.canvas.size().x - 2,
      {{tr("Enter"), field.kind <= Field::Other ? tr("start") : tr("change"), {Key::Enter}},
       {tui::symbol("←→", tr("Left/Right")), tr("change"), {Key::Left}, {Key::Right}},
       {"?", tr("rules"), {Key::Function, 1}},
       {tr("Esc"), tr("back"), {Key::Escape}}});
}

}  // namespace jeux::ui::menu
