#pragma once

// The ways that a Session begins. Each throws an Error, or a UsageError for a wrong option.

#include <filesystem>
#include <memory>

#include "src/session/session.hpp"

namespace jeux {

struct Opening {
  Sitting sitting;
  /// The save that goes on, if any.
  std::optional<HeldFile> save;
  /// What the person should know: that a save is damaged, or that the rules are lopsided.
  Words remarks;
  /// In place of the sitting, a table that is shared. The remarks then say how to come back to it.
  std::unique_ptr<Table> table;
};

Opening open_new_game(const PlayOptions& options);
/// The first game of any record file, which is not written to unless it is one of the saves.
Opening open_file(const std::filesystem::path& path, const PlayOptions& options,
                  const Storage& storage);
/// The latest unfinished game, of the game that the options name if they do.
Opening open_latest(const PlayOptions& options, const Storage& storage);

/// `copy` names a file that is to hold the record too.
std::unique_ptr<Session> begin_session(Opening opening, const PlayOptions& options,
                                       const Storage& storage,
                                       const std::optional<std::string>& copy = {});

}  // namespace jeux
