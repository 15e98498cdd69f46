#pragma once

// What the tables of a summary share.

#include <optional>
#include <string>
#include <vector>

#include "base/spelling.hpp"

namespace jeux::match::results {

using Rows = std::vector<Words>;

/// The first column to the left, and the others to the right.
std::string aligned(const Rows& rows);
/// With the reader's decimal mark. Without `places`, it has as many as it needs.
std::string decimal(double number, std::optional<int> places = {});
std::string signed_elo(double elo);
std::string percent(double score);
/// Broken into lines that fit a terminal.
std::string paragraph(const std::string& text);

}  // namespace jeux::match::results
