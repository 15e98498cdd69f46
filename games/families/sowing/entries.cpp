#include "games/families/sowing/game.hpp"

namespace jeux::sowing {

std::vector<Entry> entries() {
  return {awale_entry(), ayo_entry(), pallankulli_entry(), lontu_holo_entry()};
}

}  // namespace jeux::sowing
