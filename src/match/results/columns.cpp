#include "src/match/results/columns.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"

namespace jeux::match::results {

std::string aligned(const Rows& rows) {
  std::vector<int> widths;
  for (const Words& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], width_of(row[column]));
    }
  }
  Words lines;
  for (const Words& row : rows) {
    lines.push_back(padded(row.front(), widths.front()));
    for (std::size_t column = 1; column < row.size(); ++column) {
      lines.back() += padded("", widths[column] + 2 - width_of(row[column])) + row[column];
    }
  }
  return join(lines, "\n");
}

std::string signed_elo(double elo) {
  return fmt::format("{:+}", std::lround(elo));
}

std::string percent(double score) {
  return tr("{}%", decimal(100 * score, 1));
}

std::string paragraph(const std::string& text) {
  return join(wrap(text, 79), "\n");
}

}  // namespace jeux::match::results
