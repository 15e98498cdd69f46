#include "src/session/search_options.hpp"

namespace jeux::session {

ai::PlayerOptions player_options(const storage::PlayOptions& options, int level) {
  return {.level = std::min(level, options.level_cap),
          .threads = options.threads,
          .hash_megabytes = options.hash_megabytes,
          .tables = options.tables ? std::nullopt : std::optional(false),
          .wait_for_tables = options.seed.has_value()};
}

}  // namespace jeux::session
