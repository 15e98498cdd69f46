#pragma once

namespace jeux::testing {

/// The `jeux` that was built with these tests.
const char* program_path();
/// The top of the checkout.
const char* source_path();

}  // namespace jeux::testing
