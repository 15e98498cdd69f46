#pragma once

// A cap on the searches that run at once, for a host that serves many people.

#include <functional>
#include <stop_token>

#include "base/descriptor.hpp"

namespace jeux::session {

/// Waits until a search may begin or is stopped. The search's place lasts while the result is open.
using SearchGate = std::function<Descriptor(const std::stop_token&)>;

/// For the whole process, before its first search.
void set_search_gate(SearchGate gate);
/// Returns at once if there is no gate.
Descriptor pass_search_gate(const std::stop_token& stop);

}  // namespace jeux::session
