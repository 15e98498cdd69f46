#include "ai/tablebase/tablebase.hpp"

#include <algorithm>

namespace jeux::ai::tablebase {

std::vector<Appraisal> best_of(std::vector<Appraisal> appraisals) {
  const Appraisal best = std::ranges::max(
      appraisals, {}, [](const Appraisal& each) { return std::pair(each.worth, -each.distance); });
  std::erase_if(appraisals, [&](const Appraisal& each) {
    if (each.worth != best.worth) return each.worth.most <= best.worth.least;
    return best.worth.least == 1 && each.distance > best.distance;
  });
  return appraisals;
}

}  // namespace jeux::ai::tablebase
