#include "games/families/steps/game.hpp"

namespace jeux::steps {

std::vector<Entry> entries() {
  return {mu_torere_entry(), five_field_kono_entry()};
}

Scene StepsGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    scene.put(state.pieces[seat], man_of(seat));
    if (!rules().settings().race) continue;
    const Bits32 goal = rules().settings().homes[opponent(seat)];
    scene.tallies.push_back({seat, msgid("point[|s] of advance"), rules().advance(state, seat)});
    scene.tallies.push_back({seat, msgid("arrived"), count(state.pieces[seat] & goal)});
  }
  return scene;
}

void StepsGame::encode(PositionCodec& codec, State& state) const {
  const Settings& settings = rules().settings();
  const bool white_first = seats()[0].colour == Colour::White;
  codec.pieces(white_first ? "WB" : "BW", state.pieces[0], state.pieces[1]);
  codec.seat(state.actor);
  // Only a piece that may go back can fall short of its side's record.
  const bool keeps_records = settings.race && settings.gait != Gait::NeverBackward;
  if (keeps_records) codec.numbers(msgid("best advances"), state.records, Rules::max_advance);
  for (const Seat seat : {0, 1}) {
    codec.require(count(state.pieces[seat]) == count(settings.homes[seat]),
                  msgid("each side keeps all the pieces that it starts with"));
    if (!keeps_records) state.records[seat] = rules().advance(state, seat);
    codec.require(state.records[seat] >= rules().advance(state, seat),
                  msgid("a side's best advance cannot be below its present one"));
  }
  codec.require(!rules().arrived(state, state.actor), msgid("the side to move has already won"));
}

std::string StepsGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Settings& settings = rules().settings();
  const Point from = attempt.points.front();
  const Bits32 wanted = attempt.points.size() == 1 ? ~(state.pieces[0] | state.pieces[1])
                                                   : bit<Bits32>(attempt.points.back());
  const Bits32 near = wanted & set_of<Bits32>(board().neighbours(from));
  if ((near & settings.hub) != 0) return tr("only a piece next to an enemy may enter the putahi");
  if (attempt.points.size() == 1)
    return tr("the piece on {} has nowhere to go", board().name(from));
  if (settings.gait == Gait::Diagonal) return tr("a piece moves one step, and only diagonally");
  return near == 0 ? tr("a piece moves to the next point along a line")
                   : tr("a piece may not go backward, straight or diagonally");
}

std::vector<int> StepsGame::score(const State& state) const {
  if (!rules().settings().race) return {};
  return {rules().advance(state, 0), rules().advance(state, 1)};
}

}  // namespace jeux::steps
