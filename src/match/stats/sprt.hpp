#pragma once

#include <array>
#include <cstdint>

namespace jeux::match::stats {

/// The number of pairs of games in which a player scored 0, 1/2, 1, 3/2 and 2.
using PairCounts = std::array<std::uint64_t, 5>;

/// The generalised sequential probability ratio test of two differences in logistic Elo.
struct Sprt {
  enum class Verdict : std::uint8_t { Undecided, Elo0, Elo1 };

  double elo0 = 0;
  double elo1 = 0;

  /// The ratio's bound on either side, for a 5% risk of each error.
  static double bound();
  double log_likelihood_ratio(const PairCounts& pairs) const;
  Verdict verdict(const PairCounts& pairs) const;
};

}  // namespace jeux::match::stats
