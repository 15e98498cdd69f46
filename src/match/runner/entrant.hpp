#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "ai/player.hpp"
#include "src/match/engines/engine_player.hpp"

namespace jeux::match::runner {

/// A player of a match, as `--player` describes it.
struct Entrant {
  std::string name;
  ai::PlayerOptions options;
  /// For another program, in which case `options` does not count.
  std::optional<engines::EngineOptions> engine;

  /// Throws an Error if it cannot play that game.
  std::unique_ptr<ai::Player> make_player(const Game& game) const;
  /// Its settings in one text, however they were spelled.
  std::string identity() const;
};

/// "ai", "random" and the rest.
Words entrant_kinds();
/// From `KIND[:key=value,...]`. Throws a UsageError.
Entrant read_entrant(const std::string& text);
/// A name that repeats gets "#2".
std::vector<Entrant> read_entrants(const Words& texts);

}  // namespace jeux::match::runner
