#pragma once

#include <string>

#include "src/record/record.hpp"

namespace jeux::record {

/// The text of one game. It ends in a blank line, so that games can simply follow each other.
std::string write_record(const Record& record);

}  // namespace jeux::record
