#pragma once

#include "src/server/kiosk/caps.hpp"
#include "src/server/kiosk/slots.hpp"

namespace jeux::server::kiosk {

/// Holds this process, and any table that it starts, to the caps on memory and searches; and this
/// one to the cap on idleness. `searches` is shared with the other visitors.
void confine_process(const Caps& caps, const Slots& searches);

}  // namespace jeux::server::kiosk
