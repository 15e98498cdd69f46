#pragma once

// Other programs as players. We are the referee: they are only asked for actions.

#include <chrono>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "ai/player.hpp"
#include "src/match/engines/process.hpp"

namespace jeux::match::engines {

enum class Protocol : std::uint8_t { Ugi, Gtp };

struct EngineOptions {
  Protocol protocol = Protocol::Ugi;
  /// For the shell. `{game}` in it stands for the game with its variants.
  std::string command;
  ai::Limits limits;
  /// The wait for an action after which the engine has lost; 0 to have it follow from the limits.
  std::chrono::milliseconds timeout{0};
  /// For UGI's `setoption`.
  std::vector<std::pair<std::string, std::string>> settings;
};

/// Throws a UsageError if the protocol cannot describe the game. The program starts with the first
/// `new_game`, which throws an Error if it cannot. `choose` throws a Forfeit if it misbehaves, and
/// the next `new_game` then starts it again.
std::unique_ptr<ai::Player> make_engine_player(const Game& game, EngineOptions options);

/// What a protocol says to one run of a program.
class Dialect {
 public:
  virtual ~Dialect() = default;

  virtual void greet(Process& process) = 0;
  virtual void begin_game(Process& process) = 0;
  /// Gives the action as the program spells it, and notes in `choice` what else it tells.
  virtual std::string ask(Process& process, const Position& position, ai::Choice& choice) = 0;
};

std::unique_ptr<Dialect> ugi_dialect(const EngineOptions& options);
/// Throws a UsageError unless the game is one of stones put on a square grid.
std::unique_ptr<Dialect> gtp_dialect(const Game& game, const EngineOptions& options);

}  // namespace jeux::match::engines
