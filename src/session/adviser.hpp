#pragma once

#include "src/session/background.hpp"
#include "src/session/game_client.hpp"
#include "src/storage/options.hpp"

namespace jeux::session {

/// Finds hints on a thread of its own, and apart from the opponent, whose play they must not
/// change.
class Adviser {
 public:
  /// The pipe, which must outlive this, wakes when a hint is ready.
  explicit Adviser(const WakeupPipe& wakeup) : hint_(wakeup) {}

  void start(const Position& position, const storage::PlayOptions& options);
  /// The hint, once it is ready. Throws what the search threw.
  std::optional<Event> take() { return hint_.take(); }
  void cancel() { hint_.cancel(); }

 private:
  Background<Event> hint_;
};

}  // namespace jeux::session
