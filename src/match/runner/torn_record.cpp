#include "src/match/runner/torn_record.hpp"

#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "base/spelling.hpp"
#include "games/api/position.hpp"
#include "games/catalogue.hpp"

namespace jeux::match::runner {
namespace {

constexpr auto match_tags =
    std::to_array<std::string_view>({"game", "variant", "format", "fingerprint", "index",
                                     "timecontrol", "termination", "fault", "position", "result"});

/// Empty if the tag is missing or cut short.
std::string value_of_tag(const Words& lines, const std::string& name) {
  const std::string opening = "[" + name + " \"";
  for (const std::string& line : lines) {
    if (line.starts_with(opening) && line.ends_with("\"]"))
      return line.substr(opening.size(), line.size() - opening.size() - 2);
  }
  return {};
}

bool is_match_tag(std::string_view line, const Game& game, bool cut) {
  if (!line.starts_with('[') || !(cut || line.ends_with("\"]"))) return false;
  const std::string name = fold(line.substr(0, line.find(' ')));
  const auto fits = [&](std::string_view known) {
    return line.find(' ') == std::string_view::npos ? known.starts_with(name) : known == name;
  };
  return std::ranges::any_of(match_tags, fits) ||
         std::ranges::any_of(game.seats(),
                             [&](const SeatInfo& seat) { return fits(fold(seat.id)); });
}

/// Such as "{score +12, 400 nodes, 0.3 ms}", or its beginning.
bool is_details(std::string_view comment) {
  std::string wording(comment);
  std::erase_if(wording, [](char letter) {
    return std::string_view("0123456789+-.").find(letter) != std::string_view::npos;
  });
  return std::string_view("{score ,  nodes,  ms}").starts_with(wording);
}

bool is_round_number(std::string_view word, bool cut) {
  return word.ends_with('.') ? parse_decimal(word.substr(0, word.size() - 1)).has_value()
                             : cut && parse_decimal(word).has_value();
}

bool are_match_moves(std::string_view text, Position& position, std::string_view result) {
  while (!text.empty()) {
    const bool comment = text.starts_with('{');
    const std::size_t end = text.find_first_of(" \n", comment ? text.find('}') : 0);
    const bool cut = end == std::string_view::npos;
    const std::string_view word = text.substr(0, end);
    text.remove_prefix(cut ? text.size() : end + 1);
    if (comment ? is_details(word) : is_round_number(word, cut)) continue;
    if (cut) {
      return result.starts_with(word) ||
             std::ranges::any_of(position.tokens(),
                                 [&](const std::string& token) { return token.starts_with(word); });
    }
    const std::optional<Action> action = position.find(word);
    if (!action) return false;
    position.play(*action);
  }
  return true;
}

}  // namespace

bool is_torn_record(std::string_view text) {
  const std::size_t gap = text.find("\n\n");
  const Words tags = split(text.substr(0, gap), "\n");
  const bool cut_in_tag = gap == std::string_view::npos && !text.ends_with('\n');
  try {
    const auto game = make_game(value_of_tag(tags, "Game"), {value_of_tag(tags, "Variant")});
    const bool sound = std::ranges::all_of(tags, [&](const std::string& line) {
      return is_match_tag(line, *game, cut_in_tag && &line == &tags.back());
    });
    if (!sound || gap == std::string_view::npos) return sound;
    const std::string origin = value_of_tag(tags, "Position");
    const std::string result = value_of_tag(tags, "Result");
    return !result.empty() &&
           are_match_moves(text.substr(gap + 2), *game->start_at(origin), result);
  } catch (const Error&) {
    return false;
  }
}

}  // namespace jeux::match::runner
