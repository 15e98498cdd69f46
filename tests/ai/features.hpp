#pragma once

#include "ai/factory/family.hpp"

namespace jeux::testing {

inline ai::eval::Features features_of(const Position& position, bool large_patterns = false) {
  const ai::factory::Family& family = ai::factory::family_of(position.game());
  ai::eval::Features features{};
  family.describe(position.game(), family.state_of(position).data(), large_patterns, features);
  return features;
}

}  // namespace jeux::testing
