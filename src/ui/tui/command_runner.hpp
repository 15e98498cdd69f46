#pragma once

#include "src/storage/options.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/playback.hpp"

namespace jeux::ui::tui {

/// Carries out a person's commands, and holds what they bring to the screen.
struct CommandRunner {
  /// Throws an Error.
  void execute(const session::Command& command, const Playback& shown);
  /// Runs a step, and makes a reply of the Error that it may throw.
  void attempt(const std::function<void()>& step);

  const storage::PlayOptions* options;
  std::shared_ptr<Overlay> overlay;
  /// An answer or a refusal, until the next thing that the person does.
  std::optional<Remark> reply;
  bool turned = false;
  std::optional<session::Parting> parting;
};

/// The command that a function key or a control key stands for.
std::optional<session::Verb> shortcut_of(const Key& key);
/// The labels and the commands of the buttons that follow the end of a game.
std::vector<std::pair<std::string, session::Verb>> afterwords(const Game& game);

}  // namespace jeux::ui::tui
