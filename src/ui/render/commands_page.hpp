#pragma once

#include <string_view>

#include "src/storage/options.hpp"
#include "src/ui/render/page.hpp"

namespace jeux::ui::render {

/// The commands of a game, or else those of an exercise, each after the prefix.
void add_commands(Page& page, std::string_view prefix, const storage::PlayOptions& options,
                  bool exercise);

}  // namespace jeux::ui::render
