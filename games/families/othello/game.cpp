#include "games/families/othello/game.hpp"

#include "base/letters.hpp"
#include "games/families/othello/foreign.hpp"
#include "games/notation/wording.hpp"

namespace jeux::othello {
namespace {

constexpr Piece disc_of(Colour colour) {
  return {colour, Figure::Disc, msgid("disc")};
}

}  // namespace

Scene OthelloGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  for (const Seat seat : {0, 1}) {
    const Squares discs = Rules::discs(state, seat);
    scene.put(discs, disc_of(seats()[seat].colour));
    scene.tallies.push_back({seat, msgid("disc[|s]"), count(discs)});
  }
  return scene;
}

void OthelloGame::encode(PositionCodec& codec, State& state) const {
  constexpr std::string_view letters = "XO";
  std::string squares(square_count, '-');
  for (const Seat seat : {0, 1}) {
    for (const Point square : Points(Rules::discs(state, seat))) squares[square] = letters[seat];
  }
  codec.symbols(squares, letters, '-', false);
  codec.shows({disc_of(Colour::Black), disc_of(Colour::White)});
  std::string mover(1, letters[state.actor]);
  codec.word(msgid("the seat to move"), mover);
  codec.offers({"X", "O"});
  codec.require(mover == "X" || mover == "O", msgid("the seat to move is X or O"));
  Squares own = 0;
  Squares enemy = 0;
  for (Point square = 0; square < square_count; ++square) {
    if (squares[square] != '-') (squares[square] == mover[0] ? own : enemy) |= bit<Squares>(square);
  }
  state = Rules::state_of(own, enemy, mover == "X" ? 0 : 1);
}

std::string OthelloGame::own_position_text(std::string_view text) const {
  return own_position(*this, text);
}

std::string OthelloGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Point square = attempt.points.front();
  return contains(around(state.enemy), square)
             ? tr("a disc on {} would flip nothing: it must close a line of enemy discs that "
                  "ends with one of yours",
                  board().name(square))
             : tr("a disc on {} would flip nothing: it must touch an enemy disc",
                  board().name(square));
}

Report OthelloGame::report(const State& before, Action action, const State& after,
                           Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (action.kind() == Action::Place) {
    report.words = tr("{}, flipping {}", token(action), point_names(board(), report.taken));
    if (contains(corners, action.to())) report.feat = tr("take the corner {}", token(action));
  }
  if (after.legal != 0) return report;
  if (!Rules::outcome(after).over()) {
    report.notices.push_back(tr("{}: no disc can be flipped, so the turn must be passed.",
                                capitalized(subject(*this, Rules::actor(after)))));
  } else if (count(after.own | after.enemy) < square_count) {
    report.notices.push_back(tr("Neither side can flip a disc, so the game ends here."));
  }
  return report;
}

std::vector<Frame> OthelloGame::frames(const State& before, Action action) const {
  if (action.kind() != Action::Place) return {};
  const Squares flipped = flips(before.own, before.enemy, action.to());
  std::vector<Frame> frames;
  State shown = before;
  // The discs turn over in a wave that spreads from the new one.
  for (auto wave = bit<Squares>(action.to()); wave != 0;
       wave = around(wave) & flipped & shown.enemy) {
    shown.own |= wave;
    shown.enemy &= ~wave;
    frames.push_back({scene(shown, every_seat), action.to()});
  }
  return frames;
}

std::vector<int> OthelloGame::score(const State& state) const {
  const int black = count(Rules::discs(state, 0));
  const int white = count(Rules::discs(state, 1));
  if (black == white) return {square_count / 2, square_count / 2};
  if (black > white) return {square_count - white, white};
  return {black, square_count - black};
}

std::vector<int> OthelloGame::score_so_far(const State& state) const {
  return {count(Rules::discs(state, 0)), count(Rules::discs(state, 1))};
}

}  // namespace jeux::othello
