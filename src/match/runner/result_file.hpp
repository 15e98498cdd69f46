#pragma once

#include <functional>
#include <optional>

#include "src/match/runner/journal.hpp"
#include "src/record/game_line.hpp"

namespace jeux::match::runner {

/// The file of `--out`.
class ResultFile {
 public:
  explicit ResultFile(const std::string& path) : journal_(path) {}

  /// The seed of the games that it holds, if any.
  std::optional<std::uint64_t> seed() const;
  /// Hands over each game, then drops a torn last line. If the file holds anything but games of
  /// this match, it throws an Error and leaves the file as it is.
  void resume(const std::string& fingerprint, const std::function<void(record::GameLine)>& take);
  void append(const std::string& json_line) { journal_.append(json_line + "\n"); }
  void sync() const { journal_.sync(); }

 private:
  void drop_last_line(const std::string& fingerprint);

  Journal journal_;
};

}  // namespace jeux::match::runner
