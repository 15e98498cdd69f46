#pragma once

#include "src/session/detour.hpp"
#include "src/storage/options.hpp"
#include "src/ui/tui/display.hpp"
#include "src/ui/tui/overlay.hpp"
#include "src/ui/tui/playback.hpp"

namespace jeux::ui::tui {

/// Carries out a person's commands, and holds what they bring to the screen.
struct CommandRunner {
  /// Throws an Error.
  void execute(const session::Command& command, const Playback& shown);
  /// Runs a step, and makes a reply of the Error that it may throw.
  void attempt(const std::function<void()>& step);

  /// What a command sets there holds for the games that follow.
  storage::PlayOptions* options;
  Display* display;
  std::shared_ptr<Overlay> overlay;
  /// An answer or a refusal, until the next thing that the person does.
  std::optional<Remark> reply;
  bool turned = false;
  std::optional<session::Parting> parting;
  /// A wish to see the study board.
  std::optional<session::Detour> detour;
};

}  // namespace jeux::ui::tui
