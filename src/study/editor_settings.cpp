// What the editor sets besides the board.

#include <span>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/study/editor.hpp"
#include "src/study/field_values.hpp"

namespace jeux::study {
namespace {

template <class Fields>
auto find_turn(Fields& fields) {
  return std::ranges::find_if(fields,
                              [](const Field& field) { return is_named(field, turn_field); });
}

int chosen_in(const Field& field) {
  return static_cast<int>(std::ranges::find(field.choices, field.text) - field.choices.begin());
}

}  // namespace

std::vector<Editor::Setting> Editor::settings() const {
  const auto seats = static_cast<std::size_t>(game().seat_count());
  std::vector<Setting> settings;
  for (std::size_t index = 0; index < fields_.size(); ++index) {
    const Field& field = fields_[index];
    if (field.kind == Field::Kind::Symbols || !field.pieces.empty()) continue;
    const auto of_seat = [&](std::size_t seat) {
      return fmt::format("{}, {}", game().seat_name(seat), tr(field.what));
    };
    const auto is_alike = [&](const Field& other) { return is_named(other, field.what); };
    if (is_named(field, turn_field)) {
      settings.insert(settings.begin(), {tr(field.what), game().seat_name(turn()), index});
    } else if (field.kind == Field::Kind::Numbers && seats > 1 && items_of(field).size() == seats) {
      for (std::size_t seat = 0; seat < seats; ++seat)
        settings.push_back({of_seat(seat), items_of(field)[seat], index, seat});
    } else if (std::ranges::count_if(fields_, is_alike) > 1) {
      const auto seat = std::ranges::count_if(std::span(fields_).first(index), is_alike);
      settings.push_back({of_seat(seat), field.text, index});
    } else {
      settings.push_back({tr(field.what), field.text, index});
    }
  }
  return settings;
}

void Editor::set(const Setting& setting, const std::string& value) {
  Field& field = fields_[setting.field];
  if (is_named(field, turn_field)) return set_turn(game().find_seat(value));
  const Words items = split(value, " ,");
  if (field.kind != Field::Kind::Numbers) {
    if (!field.choices.empty() && std::ranges::count(field.choices, value) == 0) {
      throw Error(
          tr("{}: '{}' is none of {}", setting.label, printable(value), join(field.choices, ", ")));
    }
    return set_items(field, items);
  }
  const std::size_t expected = setting.slot ? 1 : items_of(field).size();
  if (items.size() != expected)
    throw Error(tr("{}: {} numbers given, {} expected", setting.label, items.size(), expected));
  Field edited = field;
  for (std::size_t slot = 0; slot < items.size(); ++slot) {
    set_number(edited, setting.slot.value_or(slot),
               static_cast<int>(read_number(setting.label, items[slot], 0, field.most)));
  }
  field = std::move(edited);
}

void Editor::nudge(const Setting& setting, int by) {
  Field& field = fields_[setting.field];
  const std::size_t slot = setting.slot.value_or(0);
  if (field.kind == Field::Kind::Numbers) set_number(field, slot, number_in(field, slot) + by);
  if (const auto count = std::ssize(field.choices); count > 0)
    field.text = field.choices[(chosen_in(field) + count + by) % count];
}

Seat Editor::turn() const {
  const auto field = find_turn(fields_);
  return field == fields_.end() ? 0 : chosen_in(*field);
}

void Editor::set_turn(Seat seat) {
  if (const auto field = find_turn(fields_); field != fields_.end())
    field->text = field->choices[seat];
}

}  // namespace jeux::study
