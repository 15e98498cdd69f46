#include "games/families/hunts/entries.hpp"

namespace jeux::hunts {

std::vector<Entry> entries() {
  return {assaut(), lievre(), bagh_bandi(), bagh_chal(), juroku_musashi(), shap_luk()};
}

}  // namespace jeux::hunts
