#pragma once

// What the commands that print have in common.

#include <filesystem>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/ui/print/edition.hpp"

namespace jeux::cli::commands {

inline constexpr parser::Option paper_option{"paper", takes::one_of({"a4", "a3", "letter"}),
                                             msgid("the size of the sheets; A4 by default")};

/// From --format, --paper and --theme. Throws a UsageError.
ui::print::Edition chosen_edition(const parser::Arguments& arguments, const char* usual_format);

/// Unless it exists. Throws an Error.
void make_folder(const std::filesystem::path& folder);
/// Makes the folder if need be, and prints the file's path. Throws an Error.
void write_printed(const std::filesystem::path& folder, const ui::print::PrintedFile& printed);

}  // namespace jeux::cli::commands
