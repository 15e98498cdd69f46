#include "src/record/heading.hpp"

#include <fmt/ranges.h>

#include <utility>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "src/record/move_text.hpp"

namespace jeux::record {
namespace {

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

/// Some programs name the game in the Variant tag, ahead of its variants.
std::optional<Selection> game_in_variant(const Words& words) {
  constexpr std::ptrdiff_t longest_name = 6;
  for (auto end = words.begin() + std::min(std::ssize(words), longest_name); end != words.begin();
       --end) {
    const Entry* entry = nullptr;
    try {
      entry = &find_entry(join({words.begin(), end}, " "));
    } catch (const UsageError&) {
      continue;
    }
    return select_game(entry->id, {end, words.end()});
  }
  return std::nullopt;
}

Selection selection_of(Record& record, const Game* assumed, bool ours) {
  const std::string name = take(record, "Game").value_or("");
  const Words variants = split(take(record, "Variant").value_or(""), " ,+");
  // In a tournament's file, a Game tag may be a mere number.
  if (!name.empty() && !parse_decimal(name)) {
    Selection named = select_game(name, variants);
    const bool silent = !ours && named.variants.empty();
    return silent && assumed && &assumed->entry() == named.entry ? assumed->selection() : named;
  }
  if (const auto named = game_in_variant(variants)) return *named;
  if (!assumed) throw Error(tr("the file does not name its game; give --game"));
  return variants.empty() ? assumed->selection() : select_game(assumed->entry().id, variants);
}

/// "1-0" tells the winner, and no score.
bool misstates_score(const std::string& claim, const std::vector<int>& score) {
  const Words sides = split(claim, "-: ");
  if (sides.size() != 2 || score.size() != 2) return false;
  const std::uint64_t first = parse_decimal(sides[0]).value_or(0);
  const std::uint64_t second = parse_decimal(sides[1]).value_or(0);
  return first + second > 2 &&
         (std::cmp_not_equal(first, score[0]) || std::cmp_not_equal(second, score[1]));
}

}  // namespace

const std::shared_ptr<const Game>& GameShelf::game(const Selection& selection) {
  std::shared_ptr<const Game>& game = games_[selection.name()];
  if (!game) game = selection.entry->make(selection);
  return game;
}

void start_record(Record& record, const Game* assumed, GameShelf& shelf) {
  const std::optional<std::string> format = take(record, "Format");
  if (format) check_format(*format);
  const Selection selection = selection_of(record, assumed, format.has_value());
  const bool made = assumed != nullptr && assumed->selection().name() == selection.name();
  const Game& game = made ? *assumed : *shelf.game(selection);
  const std::optional<std::string> fen = take(record, "FEN");
  const std::string origin = take(record, "Position").value_or(fen.value_or(""));
  record.tree = std::make_shared<GameTree>(origin.empty() ? game.start() : game.start_from(origin));
}

std::string settle_result(Record& record, const std::string& closing_word) {
  const Position& position = record.position();
  const int seats = position.game().seat_count();
  std::string claim = take(record, "Result").value_or("");
  if (read_result(claim, seats) == "none") claim = closing_word;
  const std::optional<std::string> claimed = read_result(claim, seats);
  if (!claimed) return tr("the result '{}' is not understood", printable(claim));
  if (*claimed == "none") return {};
  if (!position.outcome().over()) {
    record.verdict = *claimed;
    return {};
  }
  const std::vector<int> score = position.score();
  if (*claimed == record.result() && !misstates_score(claim, score)) return {};
  return tr("the file gives the result {}, but the moves give {}", printable(claim),
            score.empty() ? record.result() : fmt::format("{}", fmt::join(score, "-")));
}

}  // namespace jeux::record
