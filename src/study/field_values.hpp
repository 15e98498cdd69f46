#pragma once

// The lists that fields hold.

#include <algorithm>
#include <string_view>

#include "base/spelling.hpp"
#include "games/api/field.hpp"

namespace jeux::study {

inline Words items_of(const Field& field) {
  return field.text == "-" ? Words{} : split(field.text, ",");
}

inline void set_items(Field& field, const Words& items) {
  field.text = items.empty() ? "-" : join(items, ",");
}

inline int number_in(const Field& field, std::size_t slot) {
  return static_cast<int>(parse_decimal(items_of(field)[slot]).value_or(0));
}

/// Within the field's bounds.
inline void set_number(Field& field, std::size_t slot, int number) {
  Words items = items_of(field);
  items[slot] = std::to_string(std::clamp(number, 0, field.most));
  set_items(field, items);
}

/// The place of the number that counts the pieces on a point, if the field has one.
inline std::optional<std::size_t> slot_for(const Field& field, Point point) {
  const bool counts = field.kind == Field::Kind::Numbers && !field.pieces.empty() &&
                      point >= field.point && point - field.point < std::ssize(items_of(field));
  return counts ? std::optional<std::size_t>(point - field.point) : std::nullopt;
}

inline bool is_named(const Field& field, std::string_view what) {
  return field.what == what;
}

inline constexpr std::string_view hand_field = "pieces in hand";
inline constexpr std::string_view turn_field = "the seat to move";

}  // namespace jeux::study
