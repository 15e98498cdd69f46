#pragma once

// What `jeux solve --verify` checks. Each throws an Error that names the fault that it finds.

#include "ai/proof/checker/proof.hpp"
#include "src/cli/parser/arguments.hpp"

namespace jeux::cli::commands {

inline constexpr std::size_t largest_proof = std::size_t{1} << 30U;

/// Prints the table's counts.
void verify_table(const Game& game, int threads);
/// With `--condense`, it then replaces the file by each smaller proof that is found.
ai::proof::Result verify_proof(const parser::Arguments& arguments, const std::string& path,
                               int threads);

}  // namespace jeux::cli::commands
