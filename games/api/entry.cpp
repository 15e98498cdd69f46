#include "games/api/entry.hpp"

#include <stdexcept>

namespace jeux {
namespace {

bool is_number(const std::string& variant) {
  return variant.find('=') != std::string::npos;
}

}  // namespace

std::string Selection::name() const {
  std::string text(entry->id);
  for (const std::string& variant : variants) text += "+" + variant;
  return text;
}

std::optional<int> Selection::given(std::string_view parameter) const {
  const std::string head = std::string(parameter) + "=";
  for (const std::string& variant : variants) {
    if (variant.starts_with(head)) return std::stoi(variant.substr(head.size()));
  }
  return std::nullopt;
}

int Selection::number(std::string_view parameter) const {
  for (const Parameter& known : parameters()) {
    if (known.id == parameter) return given(parameter).value_or(known.usual);
  }
  throw std::logic_error(name() + " has no parameter " + std::string(parameter));
}

const Variant* Selection::setter_of(std::string_view parameter) const {
  for (const Variant& variant : entry->variants) {
    if (variant.sets == parameter && has(variant.id)) return &variant;
  }
  return nullptr;
}

void Selection::set(const Parameter& parameter, int value) {
  if (value != parameter.usual)
    variants.push_back(std::string(parameter.id) + "=" + std::to_string(value));
}

bool Selection::has_numbers() const {
  return std::ranges::any_of(variants, is_number);
}

Selection Selection::without_numbers() const {
  Selection plain = *this;
  std::erase_if(plain.variants, is_number);
  return plain;
}

}  // namespace jeux
