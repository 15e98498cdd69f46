#pragma once

// The options of play, from the command line and from the settings file.

#include <vector>

#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/server/tables/tables.hpp"
#include "src/storage/options.hpp"
#include "src/storage/storage.hpp"
#include "src/ui/render/style.hpp"

namespace jeux::cli::commands {

inline constexpr parser::Option graphics_option{
    "graphics", takes::one_of(ui::render::graphics_names), msgid("how boards are drawn")};
inline constexpr parser::Option theme_option{"theme", takes::one_of(ui::render::theme_names),
                                             msgid("the colours of boards")};

/// --graphics, --ascii and --theme, over what the settings chose. Throws a UsageError.
void read_drawing_options(const parser::Arguments& arguments, storage::PlayOptions& options);

std::vector<parser::Option> play_option_list();
/// Those of them that every command with a screen takes, and the others that are named.
std::vector<parser::Option> screen_option_list(const Words& others);

/// Those of `--level`, `--threads` and `--hash` that are given.
void read_search_options(const parser::Arguments& arguments, storage::PlayOptions& options);
/// Nothing without `--table`. Throws a UsageError for an option that needs it, or cannot go with
/// it.
std::optional<server::tables::TableRequest> read_table_request(const parser::Arguments& arguments);
/// Such as `--plain` and `--no-mouse`.
void read_switches(const parser::Arguments& arguments, storage::PlayOptions& options);
/// Overrides what the options hold with what is given. Throws a UsageError.
void read_play_options(const parser::Arguments& arguments, storage::PlayOptions& options);

/// Fills in the options from the settings file, if there is one, and sets the language unless the
/// arguments do. Gives the files of the user whom `--user` or else the settings name. Throws a
/// UsageError.
storage::Storage read_settings(const parser::Arguments& arguments, storage::PlayOptions& options);

}  // namespace jeux::cli::commands
