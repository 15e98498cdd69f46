#include "src/match/engines/ugi_options.hpp"

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::match::engines {

void UgiOptions::add(const Words& line) {
  Listed option;
  std::string ignored;
  std::string* field = &ignored;
  for (const std::string& word : line) {
    // A name runs to "type", and may hold any other word.
    const bool named = field != &option.name;
    if (word == "name" && option.name.empty()) {
      field = &option.name;
    } else if (word == "type") {
      field = &option.type;
    } else if (named && word == "default") {
      field = &ignored;
    } else if (named && (word == "min" || word == "max")) {
      field = word == "min" ? &option.min : &option.max;
    } else if (named && word == "var") {
      field = &option.choices.emplace_back();
    } else {
      *field += (field->empty() ? "" : " ") + word;
    }
  }
  if (!option.name.empty()) listed_.push_back(std::move(option));
}

const UgiOptions::Listed* UgiOptions::find(std::string_view name) const {
  const auto found = std::ranges::find_if(
      listed_, [&](const Listed& option) { return equal_ignoring_case(option.name, name); });
  return found == listed_.end() ? nullptr : &*found;
}

bool UgiOptions::has(std::string_view name) const {
  return find(name) != nullptr;
}

std::string UgiOptions::checked(const std::string& name, const std::string& value) const {
  const Listed* option = find(name);
  if (!option) {
    Words names;
    for (const Listed& each : listed_) names.push_back(printable(each.name));
    throw UsageError(tr("it has no option '{}'{}", printable(name), suggestion(name, names)));
  }
  const std::optional<double> number = parse_real(value);
  const bool in_range = number && *number >= parse_real(option->min).value_or(*number) &&
                        *number <= parse_real(option->max).value_or(*number);
  if (option->type == "spin" && !in_range) {
    throw UsageError(tr("its option {} takes a number from {} to {}, not '{}'", printable(name),
                        printable(option->min), printable(option->max), printable(value)));
  }
  const Words choices = option->type == "check" ? Words{"true", "false"} : option->choices;
  const auto chosen = [&](const std::string& each) { return equal_ignoring_case(each, value); };
  if (!choices.empty() && std::ranges::none_of(choices, chosen)) {
    throw UsageError(tr("its option {} takes one of {}; not '{}'", printable(name),
                        printable(join(choices, ", "), 200), printable(value)));
  }
  return option->name;
}

}  // namespace jeux::match::engines
