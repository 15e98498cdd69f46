#pragma once

// A trained Network as a file: lines of text, the numbers, and a checksum.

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
/// For a file that was built into the program. Its rows are neither copied nor checked, so only
/// those that a search uses are ever read from the disk.
Weights map_weights(std::string_view bytes);

/// A file of a family's folder `weights`, such as "tablut+linnaeus" or "strong-othello"; empty if
/// there is none.
std::string_view shipped_weights(std::string_view name);

}  // namespace jeux::ai::eval
