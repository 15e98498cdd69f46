#pragma once

// The ways that a Session begins. Each throws an Error, or a UsageError for a wrong option.

#include <filesystem>
#include <memory>

#include "src/session/session.hpp"

namespace jeux::session {

struct GameStart {
  std::optional<storage::SavedGame> saved;
  /// The save that goes on, if any.
  std::optional<HeldFile> save;
  /// What the person should know: that a save is damaged, or that the rules are lopsided.
  Words remarks;
  /// In place of `saved`, a shared table. The remarks then say how to come back to it.
  std::unique_ptr<GameClient> client;
};

GameStart open_new_game(const storage::PlayOptions& options);
/// The first game of any record file, which is not written to unless it is one of the saves.
GameStart open_file(const std::filesystem::path& path, const storage::PlayOptions& options,
                    const storage::Storage& storage);
/// The latest unfinished game, of the game that the options name if they do. A save from which
/// nothing can be read is named in the remarks, and passed over.
GameStart open_latest(const storage::PlayOptions& options, const storage::Storage& storage);

/// `copy` names a file that is to hold the record too.
std::unique_ptr<Session> begin_session(GameStart start, const storage::PlayOptions& options,
                                       const storage::Storage& storage,
                                       const std::optional<std::string>& copy = {});

}  // namespace jeux::session
