#pragma once

#include <memory>

#include "src/record/file_input.hpp"

namespace jeux::record {

/// The reader of the form that the file's beginning shows. Null for PGN and lists of moves, where
/// only playing the moves tells one game from the next.
std::unique_ptr<FormReader> open_form(FileInput& input);

/// The lines of JSON that a match writes.
FileForm result_form();

}  // namespace jeux::record
