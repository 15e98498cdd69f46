#include "src/storage/results.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>

#include "base/translation.hpp"
#include "src/storage/log_file.hpp"

namespace jeux::storage {
namespace {

/// By twice the score.
constexpr std::array<std::string_view, 3> result_words{"lost", "drawn", "won"};

void read_detail(Result& result, std::string_view field) {
  const std::string_view key = field.substr(0, field.find('='));
  const std::string_view value = field.substr(std::min(key.size() + 1, field.size()));
  const std::uint64_t number = parse_decimal(value).value_or(0);
  if (key == "rules") result.rules = value;
  if (key == "seat" && number >= 1 && number <= max_seats) result.seat = number - 1;
  if (key == "strength") result.strength = parse_strength(value);
  if (key == "helped") result.helped = true;
  if (key == "time") result.time = static_cast<std::time_t>(number);
}

std::optional<Result> result_in(const Words& fields) {
  if (fields.size() < 4) return std::nullopt;
  const std::uint64_t level = parse_decimal(fields[2]).value_or(0);
  const auto* const word = std::ranges::find(result_words, fields[3]);
  if (level < ai::lowest_level || level > ai::highest_level || word == result_words.end())
    return std::nullopt;
  Result result{fields[1], static_cast<int>(level),
                0.5 * static_cast<double>(word - result_words.begin())};
  for (const std::string& field : std::span(fields).subspan(4)) read_detail(result, field);
  return result;
}

}  // namespace

Results read_results(const Storage& storage, std::vector<std::uint64_t>* damaged) {
  Results results;
  std::set<std::string> counted;
  const Words lines = read_log(storage.results_file());
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Words fields = split(lines[index]);
    const std::optional<Result> result = result_in(fields);
    if (!result && !fields.empty() && damaged != nullptr) damaged->push_back(index + 1);
    if (result && counted.insert(fields.front()).second) results.push_back(*result);
  }
  return results;
}

void add_result(const Storage& storage, const SavedGame& finished) {
  if (!finished.counts || finished.people.count() != 1) return;
  const Game& game = finished.game();
  const Outcome outcome = finished.controller.outcome();
  const Seat seat = controller::first_seat(finished.people);
  const char* word = outcome.won_by(seat) ? "won" : "lost";
  if (game.result_token(outcome) == "draw") word = "drawn";
  std::string line =
      fmt::format("{} {} {} {} rules={} seat={} time={}", finished.id, game.entry().id,
                  finished.level, word, game.selection().name(), seat + 1, std::time(nullptr));
  if (finished.strength) line += fmt::format(" strength={:.2f}", *finished.strength);
  if (finished.helped) line += " helped=yes";
  append_to_log(storage, storage.results_file(), line);
}

Words describe_results(const Results& results, std::string_view game) {
  struct Score {
    int won = 0;
    int helped = 0;
    int drawn = 0;
    int lost = 0;
  };
  std::map<int, Score> scores;
  for (const Result& result : results) {
    if (result.game != game) continue;
    Score& score = scores[result.strength ? auto_level : result.level];
    score.won += result.score == 1 ? 1 : 0;
    score.helped += result.score == 1 && result.helped ? 1 : 0;
    score.drawn += result.score == 0.5 ? 1 : 0;
    score.lost += result.score == 0 ? 1 : 0;
  }
  Words levels;
  for (const auto& [level, score] : scores) {
    Words counts;
    if (score.won > 0) counts.push_back(trn("{} win", "{} wins", score.won));
    if (score.helped > 0) counts.back() += " " + tr("({} with help)", score.helped);
    if (score.drawn > 0) counts.push_back(trn("{} draw", "{} draws", score.drawn));
    if (score.lost > 0) counts.push_back(trn("{} loss", "{} losses", score.lost));
    const std::string name = level == auto_level ? "auto" : std::to_string(level);
    levels.push_back(tr("{}: {}", tr("level {}", name), join(counts, ", ")));
  }
  return levels;
}

}  // namespace jeux::storage
