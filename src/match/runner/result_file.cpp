#include "src/match/runner/result_file.hpp"

#include "base/error.hpp"
#include "base/line_input.hpp"
#include "base/translation.hpp"
#include "src/match/results/result_reader.hpp"

namespace jeux::match::runner {
namespace {

std::optional<results::GameLine> next_or_refuse(results::ResultReader& reader) {
  try {
    return reader.next();
  } catch (const Error& error) {
    throw Error(tr("{}; the file is left as it is", error.what()));
  }
}

}  // namespace

std::optional<std::uint64_t> ResultFile::seed() const {
  if (journal_.size() == 0) return std::nullopt;
  results::ResultReader reader(open_input(journal_.path()), journal_.path());
  const std::optional<results::GameLine> first = next_or_refuse(reader);
  return first && first->match ? std::optional(first->match->seed) : std::nullopt;
}

void ResultFile::resume(const std::string& fingerprint,
                        const std::function<void(results::GameLine)>& take) {
  if (journal_.size() == 0) return;
  if (journal_.read(0, 4).find('\0') != std::string::npos) {
    throw Error(
        tr("{} is not in UTF-8, so nothing can be added to it", printable(journal_.path(), 200)));
  }
  results::ResultReader reader(open_input(journal_.path()), journal_.path());
  while (std::optional<results::GameLine> line = next_or_refuse(reader)) {
    if (!line->match || line->match->fingerprint != fingerprint || line->result == "none") {
      throw Error(
          tr("{}: this game has another fingerprint: the games, players, openings, seed, "
             "search or weights differ; the file is left as it is",
             reader.place()));
    }
    take(std::move(*line));
  }
  if (reader.torn()) drop_last_line();
  if (journal_.size() > 0 && journal_.read(journal_.size() - 1, 1) != "\n") journal_.append("\n");
}

void ResultFile::drop_last_line() {
  const std::uint64_t start =
      journal_.size() - std::min<std::uint64_t>(journal_.size(), 2 * longest_line_bytes);
  const std::string tail = journal_.read(start, journal_.size() - start);
  journal_.truncate(start + (tail.find_last_of("\r\n", tail.find_last_not_of(" \t\r\n\x1a")) + 1));
}

}  // namespace jeux::match::runner
