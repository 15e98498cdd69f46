#pragma once

#include "games/adapter/game_of.hpp"
#include "games/families/mills/rules.hpp"

namespace jeux::mills {

/// The sentences that name three in a line, which one game calls a mill and the others a row.
struct Wording {
  const char* feat;
  const char* take_prompt;
  const char* protected_piece;
  const char* all_protected;
  const char* several_at_once;
};

extern const Wording mill_wording;
extern const Wording row_wording;

class MillsGame : public GameOf<Rules> {
 public:
  MillsGame(Setup setup, const Settings& settings, const Wording& wording = row_wording)
      : GameOf(std::move(setup), settings), wording_(wording) {}

  Scene scene(const State& state, Seat viewer) const override;
  void encode(PositionCodec& codec, State& state) const override;
  std::string refusal(const State& state, const Attempt& attempt) const override;
  std::string prompt(const State& state) const override;
  Report report(const State& before, Action action, const State& after, Seat viewer) const override;

 private:
  std::string placing_refusal(const State& state, Point point) const;
  std::string row_notice(const State& before, Action action, const State& after) const;
  std::string phase_notice(const State& before, const State& after) const;

  Wording wording_;
};

}  // namespace jeux::mills
