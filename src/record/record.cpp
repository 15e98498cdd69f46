#include "src/record/record.hpp"
#include <algorithm>
#include <cctype>

#include "base/letters.hpp"

namespace jeux::record {
namespace {

template <class Tags>
auto find_tag(Tags& tags, std::string_view name) {
  return std::ranges::find_if(tags,
                              [&](const Tag& tag) { return equal_ignoring_case(tag.name, name); });
}

}  // namespace

std::optional<std::string> Record::tag(std::string_view name) const {
  const auto found = find_tag(tags, name);
  return found == tags.end() ? std::nullopt : std::optional(found->value);
}

void Record::set_tag(std::string_view name, std::string value) {
  const auto found = find_tag(tags, name);
  if (found == tags.end()) {
    tags.push_back({std::string(name), std::move(value)});
  } else {
    found->value = std::move(value);
  }
}

std::string Record::player(Seat seat) const {
  const SeatInfo& info = position().game().seats()[seat];
  if (const auto name = tag(seat_tag(info))) return *name;
  if (position().game().seat_count() != 2) return {};
  return tag(info.colour == Colour::White ? "White" : "Black").value_or("");
}

void Record::set_player(Seat seat, std::string name) {
  set_tag(seat_tag(position().game().seats()[seat]), std::move(name));
}

std::string Record::result() const {
  const Outcome outcome = position().outcome();
  return outcome.over() || verdict.empty() ? position().game().result_token(outcome) : verdict;
}

std::string Record::reason() const {
  const Outcome outcome = position().outcome();
  return outcome.over() ? outcome.reason : tag("Termination").value_or("");
}

std::string seat_tag(const SeatInfo& seat) {
  std::string name = fold(seat.id);
  name.front() = static_cast<char>(std::toupper(name.front()));
  return name;
}

std::optional<std::uint8_t> winners_of(std::string_view result, int seats) {
  if (result == (seats == 1 ? "loss" : "draw")) return 0;
  unsigned winners = 0;
  for (int seat = 0; seat < seats; ++seat) {
    if (!result.starts_with("p" + std::to_string(seat + 1))) continue;
    winners |= 1U << seat;
    result.remove_prefix(2);
  }
  if (winners == 0 || result != "win") return std::nullopt;
  return static_cast<std::uint8_t>(winners);
}

}  // namespace jeux::record
