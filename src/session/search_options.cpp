#include "src/session/search_options.hpp"

namespace jeux::session {

void read_search_options(const cli::parser::Arguments& arguments, storage::PlayOptions& options) {
  if (const auto level = arguments.text("level")) options.level = storage::read_level(*level);
  if (const auto threads = arguments.number("threads", 1, ai::most_threads)) {
    options.threads = static_cast<int>(*threads);
  }
  if (const auto megabytes = arguments.number("hash", 1, ai::most_hash_megabytes)) {
    options.hash_megabytes = static_cast<int>(*megabytes);
  }
}

ai::PlayerOptions player_options(const storage::PlayOptions& options, int level) {
  return {.level = std::min(level, options.level_cap),
          .threads = options.threads,
          .hash_megabytes = options.hash_megabytes,
          .tables = options.tables ? std::nullopt : std::optional(false),
          .wait_for_tables = options.seed.has_value()};
}

}  // namespace jeux::session
