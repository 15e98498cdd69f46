#pragma once

// The editor's commands, as people type them. Each throws an Error, and has then changed nothing.

#include <string_view>

#include "src/study/editor.hpp"

namespace jeux::study {

/// "white e4 e5", "king d3", or "5 A B" for so many seeds.
void put_typed(Editor& editor, std::string_view text);
/// "e4 e5".
void remove_typed(Editor& editor, std::string_view text);
/// Enough words of a setting's label to tell it, then its value: "hand white 3", or "hand 3,4".
void set_typed(Editor& editor, std::string_view text);

}  // namespace jeux::study
