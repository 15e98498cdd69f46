#pragma once

#include "games/catalogue.hpp"

namespace jeux::ui::print {

/// Each game by its own rules, and with each of its variants.
inline Words every_edition() {
  Words names;
  for (const Entry& entry : catalogue()) {
    names.emplace_back(entry.id);
    for (const Variant& variant : entry.variants)
      names.push_back(Selection{&entry, {std::string(variant.id)}}.name());
  }
  return names;
}

}  // namespace jeux::ui::print
