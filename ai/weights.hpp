#pragma once

// A trained Network as a file: three lines of text, the numbers, and a checksum.

#include <memory>
#include <string>
#include <string_view>

#include "ai/network.hpp"
#include "ai/player.hpp"

namespace jeux::ai {

struct Weights {
  /// With its variants, such as "tablut+linnaeus".
  std::string game;
  /// What made them.
  std::string command;
  Network network;
};

std::string encode_weights(const Weights& weights);
/// Throws an Error that says what is wrong with them.
Weights decode_weights(std::string_view bytes);

/// The file that was built into the program for a game with its variants; empty if there is none.
std::string_view shipped_weights(std::string_view game);

/// The network that the options ask for; null for the hand-written evaluation. Damaged weights are
/// named through `notify`, and left out. A missing file, or another game's, is an Error.
std::shared_ptr<const Network> load_network(const Game& game, const PlayerOptions& options);

}  // namespace jeux::ai
