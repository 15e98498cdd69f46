#include "games/families/surakarta/runs.hpp"

#include <algorithm>

namespace jeux::surakarta {

std::vector<Run> runs_from(Point from, PointSet occupied) {
  std::vector<Run> runs;
  for (const int start : Points(point_slots[from])) {
    const int circuit = start - start % circuit_length;
    for (const int stride : {1, circuit_length - 1}) {
      Run run;
      for (int slot = start; run.path.size() < circuit_length;) {
        const int next = circuit + (slot + stride) % circuit_length;
        if (next / side != slot / side) ++run.loops;
        slot = next;
        run.path.push_back(slot_points[slot]);
        if (slot_points[slot] != from && contains(occupied, slot_points[slot])) {
          runs.push_back(run);
          break;
        }
      }
    }
  }
  std::ranges::stable_sort(runs, {}, [](const Run& run) { return run.path.size(); });
  return runs;
}

}  // namespace jeux::surakarta
