#include "src/record/heading.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/record/limits.hpp"
#include "src/record/move_text.hpp"
#include "src/record/rules_tags.hpp"

namespace jeux::record {
namespace {

/// Folded, with the English.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> french_tags{
    {{"jeu", "Game"},
     {"variante", "Variant"},
     {"variantes", "Variant"},
     {"resultat", "Result"},
     {"evenement", "Event"},
     {"tournoi", "Event"},
     {"lieu", "Site"},
     {"ronde", "Round"},
     {"ouverture", "Opening"},
     {"terminaison", "Termination"}}};

std::string english_tag_name(const std::string& name) {
  const std::string folded = fold(name);
  for (const auto& [french, english] : french_tags) {
    if (folded == french) return std::string(english);
  }
  return name;
}

std::optional<std::string> take(Record& record, std::string_view name) {
  std::optional<std::string> value = record.tag(name);
  std::erase_if(record.tags, [&](const Tag& tag) { return equal_ignoring_case(tag.name, name); });
  return value;
}

void check_format(const std::string& text) {
  const auto format = parse_decimal(text);
  if (!format || *format == 0) throw Error(tr("'{}' is not a format's number", printable(text)));
  if (*format > record_format) {
    throw Error(
        tr("format {} is that of a newer jeux; this one reads format {}", *format, record_format));
  }
}

/// Gives the record the heading's tags, each under the name that `renamed` gives it.
template <class Renaming>
std::vector<Finding> set_tags(Record& record, const Heading& heading, const Renaming& renamed) {
  std::vector<Finding> warnings;
  record.tags.clear();
  for (const auto& [tag, line] : heading.tags) {
    const std::string name = renamed(tag.name);
    const auto earlier = std::ranges::find_if(
        record.tags, [&](const Tag& each) { return equal_ignoring_case(each.name, name); });
    if (earlier != record.tags.end() && earlier->value != tag.value) {
      warnings.push_back(
          {line, tr("the tag {} is both '{}' and '{}'; the last is taken", printable(earlier->name),
                    printable(earlier->value), printable(tag.value))});
    }
    record.set_tag(name, tag.value);
  }
  return warnings;
}

bool honours(const Selection& rules, const Selection& asked) {
  return std::ranges::all_of(asked.variants, [&](const std::string& variant) {
    return rules.entry == asked.entry && rules.has(variant);
  });
}

/// Nothing for "1-0", which tells only the winner.
std::optional<std::vector<int>> score_in(const std::string& result) {
  constexpr std::uint64_t highest = 1'000'000;
  const Words sides = split(result, "-: ");
  if (sides.size() != 2) return std::nullopt;
  std::vector<int> score;
  for (const std::string& side : sides) {
    score.push_back(static_cast<int>(std::min(parse_decimal(side).value_or(0), highest)));
  }
  return score[0] + score[1] > 2 ? std::optional(score) : std::nullopt;
}

bool contradict(const std::string& one, const std::string& other, int seats) {
  const std::string first = read_result(one, seats).value_or("none");
  const std::string second = read_result(other, seats).value_or("none");
  if (first == "none" || second == "none") return false;
  return first != second || (score_in(one) && score_in(other) && score_in(one) != score_in(other));
}

/// Programs count actions or turns, with or without the passes.
bool has_plies(const std::vector<Played>& history, std::uint64_t plies) {
  const auto passes = std::ranges::count(history, Action::pass(), &Played::action);
  return std::cmp_equal(plies, history.size()) ||
         std::cmp_equal(plies, std::ssize(history) - passes) ||
         std::cmp_equal(plies, std::ranges::count_if(history, &Played::ends_turn));
}

}  // namespace

const std::shared_ptr<const Game>& GameShelf::game(const Selection& selection) {
  std::shared_ptr<const Game>& game = games_[selection.name()];
  if (!game) game = selection.entry->make(selection);
  return game;
}

std::optional<Seat> GameShelf::seat_of_tag(const Game& game, const std::string& name) {
  if (name.size() > 32 || parse_decimal(name)) return std::nullopt;
  if (seats_.size() > most_game_tags) seats_.clear();
  const auto [known, is_new] = seats_.try_emplace({&game, name});
  try {
    const bool numbered = name.size() == 2 && (name[0] == 'P' || name[0] == 'p');
    if (is_new) known->second = game.find_seat(numbered ? name.substr(1) : name);
  } catch (const UsageError&) {
    return std::nullopt;
  }
  return known->second;
}

std::vector<Finding> start_record(Record& record, const Heading& heading,
                                  const ReadOptions& options, GameShelf& shelf) {
  // In our own records, a French tag is one that 1.0.0 kept without heeding it.
  const bool ours = std::ranges::any_of(
      heading.tags, [](const auto& line) { return equal_ignoring_case(line.tag.name, "Format"); });
  const auto in_english = [&](const std::string& name) {
    return ours ? name : english_tag_name(name);
  };
  set_tags(record, heading, in_english);
  if (ours) check_format(*record.tag("Format"));
  const Game* assumed = options.game.get();
  const Selection rules = rules_in_tags(record, assumed);
  const bool made = assumed != nullptr && assumed->selection().name() == rules.name();
  const Game& game = made ? *assumed : *shelf.game(rules);

  // Only now are the seats known.
  std::vector<Finding> warnings = set_tags(record, heading, [&](const std::string& name) {
    const bool kept = ours ? name.size() != 2 : fold(name) == "white" || fold(name) == "black";
    const std::optional<Seat> seat = kept ? std::nullopt : shelf.seat_of_tag(game, name);
    if (seat) return seat_tag(game.seats()[*seat]);
    return equal_ignoring_case(name, "FEN") ? "Position" : in_english(name);
  });
  if (assumed && !options.openings && !honours(rules, assumed->selection())) {
    warnings.push_back({heading.line, tr("the file's rules are {}, so {} is not used", rules.name(),
                                         assumed->selection().name())});
  }
  for (const char* name : {"Game", "Variant", "Format"}) take(record, name);
  // An earlier release kept it, and played on.
  if (ours) take(record, "PlyCount");
  const std::string origin = take(record, "Position").value_or("");
  record.tree = std::make_shared<GameTree>(game.start_at(origin));
  return warnings;
}

Words settle_result(Record& record, const std::string& closing_word) {
  const Position& position = record.position();
  const int seats = position.game().seat_count();
  Words doubts;
  const auto plies = parse_decimal(take(record, "PlyCount").value_or(""));
  if (plies && !has_plies(position.history(), *plies)) {
    doubts.push_back(
        tr("the tag PlyCount gives {}, but the moves give {}", *plies, position.history().size()));
  }
  std::string claim = take(record, "Result").value_or("");
  if (contradict(claim, closing_word, seats)) {
    doubts.push_back(tr("the tag Result gives {}, but the moves close with {}", printable(claim),
                        printable(closing_word)));
  }
  if (read_result(claim, seats) == "none") claim = closing_word;
  if (!read_result(claim, seats)) {
    doubts.push_back(tr("the result '{}' is not understood", printable(claim)));
    claim = closing_word;
  }
  const std::string claimed = read_result(claim, seats).value_or("none");
  if (claimed == "none") return doubts;
  if (!position.outcome().over()) {
    record.verdict = claimed;
    return doubts;
  }
  const std::vector<int> score = position.score();
  if (claimed != record.result() ||
      (score.size() == 2 && score_in(claim).value_or(score) != score)) {
    doubts.push_back(
        tr("the file gives the result {}, but the moves give {}", printable(claim),
           score.empty() ? record.result() : fmt::format("{}", fmt::join(score, "-"))));
  }
  return doubts;
}

}  // namespace jeux::record
