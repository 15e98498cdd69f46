#pragma once

#include "src/cli/arguments.hpp"

namespace jeux {

/// `jeux --kiosk`, given the host's command line. Gives the exit status.
int serve_visitor(const Arguments& host);

}  // namespace jeux
