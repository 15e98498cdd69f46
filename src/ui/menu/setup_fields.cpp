// The rows of the set-up form, and what each changes.

#include <algorithm>
#include <chrono>

#include "base/translation.hpp"
#include "games/guide/advice.hpp"
#include "games/notation/game_texts.hpp"
#include "games/notation/wording.hpp"
#include "src/ui/menu/rule_changes.hpp"
#include "src/ui/menu/setup_form.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::menu {
namespace {

using namespace std::chrono_literals;

std::string turnable(const std::string& value) {
  return tui::symbol("‹ ", "< ") + value + tui::symbol(" ›", " >");
}

std::string ticked(bool on, const std::string& label) {
  return (on ? "[x] " : "[ ] ") + label;
}

}  // namespace

std::vector<SetupForm::Field> SetupForm::fields() const {
  // There is no room for both, and the aim gives the usual numbers.
  const std::string numbers = describe_house_numbers(game_->selection());
  std::vector<Field> rows{
      {Field::Begin, 0, tr("Start the game"), "", numbers.empty() ? tr(entry_->aim) : numbers}};
  const auto add = [&](Activity activity, const std::string& label, const std::string& help) {
    rows.push_back({Field::Other, static_cast<int>(activity), label, "", help});
  };
  add(Activity::Lessons, tr("Lessons"), tr("Learn the rules by playing, one at a time."));
  add(Activity::Puzzles, tr("Puzzles"),
      tr("Find the right move. They get harder as you get better."));
  add(Activity::Study, tr("Study board"),
      tr("Try moves for every side, and see what each is worth."));
  add_rule_fields(rows);
  for (int seat = 0; seat < game_->seat_count(); ++seat) {
    rows.push_back({Field::Player, seat, game_->seat_name(seat),
                    turnable(people_[seat] ? tr("person") : tr("computer")),
                    tr("Who plays this seat. Several people may share the keyboard.")});
  }
  rows.push_back({Field::Clock, 0, tr("Clock"),
                  turnable(options_.clock ? controller::time_control_text(*options_.clock, 1min)
                                          : tr("untimed")),
                  tr("Minutes for each side, and seconds added after each turn.")});
  if (level_ == storage::auto_level) {
    rows.push_back({Field::Level, 0, tr("Level"), turnable("auto"),
                    tr("The computer follows your results: it gets stronger when you win, and "
                       "weaker when you lose.")});
  } else {
    rows.push_back(
        {Field::Level, 0, tr("Level"),
         turnable(fmt::format("{} {}", level_, storage::level_name(level_).in())),
         tr("The computer's strength, from {} to {}.", ai::lowest_level, options_.level_cap)});
  }
  return rows;
}

void SetupForm::add_rule_fields(std::vector<Field>& rows) const {
  const Selection& rules = game_->selection();
  if (fair_) {
    rows.push_back(
        {Field::Fair, 0,
         ticked(is_fair(), is_house_rule(*fair_) ? tr("Fair (house rule)") : tr("Fair form")), "",
         tr("Of the rules that were tried, the nearest to tradition that give a real contest: {}. "
            "Untick this for the usual rules.",
            variant_names(*fair_))});
  }
  if (needs_two_games({entry_, {}})) {
    rows.push_back({Field::TwoGames, 0, ticked(two_games_, tr("Two games")), "",
                    tr("No fair form is known, so play once from each seat. With a win each, the "
                       "quicker win takes the match.")});
  }
  for (int index = 0; index < std::ssize(entry_->variants); ++index) {
    const jeux::Variant& variant = entry_->variants[index];
    rows.push_back({Field::Variant, index, ticked(rules.has(variant.id), variant_name(variant.id)),
                    "", tr(variant.summary)});
  }
  int index = 0;
  for (const Parameter& parameter : rules.parameters()) {
    rows.push_back({Field::Number, index++, variant_name(parameter.id),
                    turnable(std::to_string(rules.number(parameter.id))),
                    describe_parameter(parameter) + " " +
                        tr("Any other number is a house rule: type it, or use the arrows.")});
  }
}

bool SetupForm::is_fair() const {
  return fair_ && fair_->variants == game_->selection().variants;
}

void SetupForm::change(const Field& field, int direction) {
  const Selection& rules = game_->selection();
  // "auto" comes before level 1.
  const int levels = options_.level_cap + 1;
  switch (field.kind) {
    case Field::Level: level_ = (level_ + direction + levels) % levels; break;
    case Field::Clock:
      options_.clock = controller::next_usual_clock(options_.clock, direction);
      break;
    case Field::Player: people_.flip(field.index); break;
    case Field::Fair: return take_rules(is_fair() ? Selection{entry_, {}} : *fair_);
    case Field::TwoGames: two_games_ = !two_games_; break;
    case Field::Variant: return take_rules(toggled(rules, entry_->variants[field.index]));
    case Field::Number: {
      const Parameter parameter = rules.parameters()[field.index];
      const int values = parameter.most - parameter.least + 1;
      const int place = rules.number(parameter.id) - parameter.least + direction;
      return take_rules(
          renumbered(rules, parameter.id, parameter.least + (place + values) % values));
    }
    default: break;
  }
}

void SetupForm::type_digit(const Field& field, int digit, int earlier) {
  const Parameter parameter = game_->selection().parameters()[field.index];
  typed_ = 10 * earlier + digit <= parameter.most ? 10 * earlier + digit : digit;
  take_rules(renumbered(game_->selection(), parameter.id, typed_));
}

void SetupForm::take_rules(const Selection& rules) {
  const Colour own = people_.count() == 1 ? game_->seats()[controller::first_seat(people_)].colour
                                          : Colour::Neutral;
  game_ = entry_->make(rules);
  people_ &= controller::all_seats(*game_);
  // The only person keeps their colour when a variant changes the order of the seats.
  if (game_->seat_count() == 2 && own != Colour::Neutral) {
    people_ = controller::Seats().set(game_->seats()[1].colour == own ? 1 : 0);
  }
}

}  // namespace jeux::ui::menu
