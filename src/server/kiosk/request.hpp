#pragma once

// A visitor's ssh command. It is only ever split and parsed here: no shell sees it.

#include <string_view>
#include <vector>

#include "src/server/kiosk/caps.hpp"

namespace jeux::server::kiosk {

/// All that a visitor may give. `play` is the options of play, of which a few are kept.
cli::parser::Subcommand visitor_command(const std::vector<cli::parser::Option>& play);

/// Words parted by blanks, which quotes keep together. Throws a UsageError.
Words split_command(std::string_view line);

/// A word alone is taken for `--code` if it is one, and otherwise for `--game`. Throws a UsageError
/// for anything that is not allowed or is beyond the caps.
cli::parser::Arguments read_request(std::string_view line, const cli::parser::Subcommand& command,
                                    const Caps& caps);

}  // namespace jeux::server::kiosk
