#pragma once

#include "src/record/record.hpp"

namespace jeux::record {

/// The rules that the tags give, in our words or another program's. `assumed` is for what they
/// leave unsaid, and may be null; our own records leave no variant unsaid. Throws an Error.
Selection rules_in_tags(const Record& record, const Game* assumed);

}  // namespace jeux::record
