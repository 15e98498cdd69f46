#pragma once

#include <span>

#include "games/api/position.hpp"
#include "src/ui/print/sheet.hpp"

namespace jeux::ui::print {

struct Problem {
  std::shared_ptr<const Position> position;
  /// What tells it from the others, in small print.
  std::string label;
  std::string task;
  /// A paragraph each.
  Words answer;
};

/// Four to a sheet, and numbered.
Pages problem_pages(const Game& game, std::span<const Problem> problems, Paper paper,
                    const render::Theme& theme);
Pages answer_pages(const Game& game, std::span<const Problem> problems, Paper paper);

}  // namespace jeux::ui::print
