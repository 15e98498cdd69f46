#include "src/storage/results.hpp"

#include <fstream>
#include <set>

#include "base/descriptor.hpp"
#include "base/translation.hpp"

namespace jeux::storage {

Results read_results(const Storage& storage) {
  Results results;
  std::set<std::string> counted;
  std::ifstream file(storage.results_file());
  for (std::string line; std::getline(file, line);) {
    const Words fields = split(line);
    // A line that a full disk cut short costs one result, and no more.
    const std::uint64_t level = fields.size() == 4 ? parse_decimal(fields[2]).value_or(0) : 0;
    if (level < ai::lowest_level || level > ai::highest_level) continue;
    const std::string& word = fields[3];
    if (word != "won" && word != "drawn" && word != "lost") continue;
    if (!counted.insert(fields[0]).second) continue;
    Score& score = results[fields[1]][static_cast<int>(level)];
    score.won += word == "won" ? 1 : 0;
    score.drawn += word == "drawn" ? 1 : 0;
    score.lost += word == "lost" ? 1 : 0;
  }
  return results;
}

void add_result(const Storage& storage, const SavedGame& finished) {
  if (!finished.counts || finished.people.count() != 1) return;
  const Outcome outcome = finished.controller.outcome();
  const char* word = outcome.won_by(controller::first_seat(finished.people)) ? "won" : "lost";
  if (finished.game().result_token(outcome) == "draw") word = "drawn";
  std::ofstream file(storage.results_file(), std::ios::app);
  file << fmt::format("{} {} {} {}\n", finished.id, finished.game().entry().id, finished.level,
                      word);
  if (!file.flush()) throw_errno();
}

Words describe_results(const Results& results, std::string_view game) {
  const auto found = results.find(game);
  if (found == results.end()) return {};
  Words levels;
  for (const auto& [level, score] : found->second) {
    Words counts;
    if (score.won > 0) counts.push_back(trn("{} win", "{} wins", score.won));
    if (score.drawn > 0) counts.push_back(trn("{} draw", "{} draws", score.drawn));
    if (score.lost > 0) counts.push_back(trn("{} loss", "{} losses", score.lost));
    levels.push_back(tr("{}: {}", tr("level {}", level), join(counts, ", ")));
  }
  return levels;
}

}  // namespace jeux::storage
