#pragma once

#include <string>

#include "src/match/results/game_line.hpp"
#include "src/match/results/index_set.hpp"
#include "src/match/runner/journal.hpp"

namespace jeux::match::runner {

/// The record of a match's game, with each action's details as comments.
std::string record_text(const Game& game, const results::GameLine& line);

/// The file of `--records`. It keeps what it holds, and gains each game of the match once.
class RecordFile {
 public:
  /// Changes nothing before the first `append`.
  RecordFile(const std::string& path, const std::string& fingerprint);

  bool holds(std::uint64_t index) const { return held_.contains(index); }
  void append(std::uint64_t index, const std::string& text);
  void sync() const { journal_.sync(); }

 private:
  void survey(const std::string& fingerprint);

  Journal journal_;
  results::IndexSet held_;
  /// Where a game begins that an earlier run wrote only in part.
  std::optional<std::uint64_t> torn_at_;
  /// What parts the next game from the end of the file.
  std::string separator_;
};

}  // namespace jeux::match::runner
