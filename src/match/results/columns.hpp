#pragma once

// What the tables of a summary share.

#include <string>
#include <vector>

#include "base/spelling.hpp"

namespace jeux::match::results {

using Rows = std::vector<Words>;

/// The first column to the left, and the others to the right.
std::string aligned(const Rows& rows);
std::string signed_elo(double elo);
std::string percent(double score);
/// Broken into lines that fit a terminal.
std::string paragraph(const std::string& text);

}  // namespace jeux::match::results
