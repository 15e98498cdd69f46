#pragma once

// A trained Network as a file: three lines of text, the numbers, and a checksum.

#include <memory>
#include <string>
#include <string_view>

#include "ai/eval/network.hpp"

namespace jeux::ai::eval {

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

}  // namespace jeux::ai::eval
