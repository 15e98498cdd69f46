#pragma once

// The JSON of results and of `--json`. For sources alone, since it is slow to compile; its writer
// is compiled once, behind `json_text`.

#include <nlohmann/json.hpp>

#include "src/record/game_line.hpp"

namespace jeux::record {

using Json = nlohmann::ordered_json;

/// On one line. A byte that is not UTF-8 becomes the replacement character.
std::string json_text(const Json& json, bool ascii = true);
/// What `to_json_line` writes.
Json json_of(const GameLine& line);

}  // namespace jeux::record
