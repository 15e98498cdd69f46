#include "games/families/tablut/game.hpp"

#include "games/families/tablut/foreign.hpp"

namespace jeux::tablut {
namespace {

constexpr Piece white_soldier{Colour::White, Figure::Soldier, msgid("soldier")};
constexpr Piece black_soldier{Colour::Black, Figure::Soldier, msgid("soldier")};
constexpr Piece white_king{Colour::White, Figure::King, msgid("king")};

Squares king_square(const Rules::State& state) {
  return state.king == no_point ? 0 : bit<Squares>(state.king);
}

}  // namespace

Scene TablutGame::scene(const State& state, Seat /*viewer*/) const {
  Scene scene(board().size());
  scene.put(state.white, white_soldier);
  scene.put(state.black, black_soldier);
  scene.put(king_square(state), white_king);
  const Seat white = rules().white_seat();
  scene.tallies = {{white, msgid("taken"), Rules::black_soldiers - count(state.black)},
                   {opponent(white), msgid("taken"), Rules::white_soldiers - count(state.white)}};
  return scene;
}

void TablutGame::encode(PositionCodec& codec, State& state) const {
  Squares king = king_square(state);
  codec.pieces("WBK", state.white, state.black, king);
  codec.shows({white_soldier, black_soldier, white_king});
  codec.seat(state.actor);
  codec.require(count(king) <= 1, msgid("there is only one king"));
  codec.limit_pieces(count(state.white), Rules::white_soldiers);
  codec.limit_pieces(count(state.black), Rules::black_soldiers);
  codec.require(!contains(state.white | state.black, throne),
                msgid("only the king may stop on the throne"));
  codec.require(((state.white | king) & all_camps & rules().terrain().walls) == 0,
                msgid("no white piece may enter a camp"));
  state.king = king == 0 ? no_point : lowest(king);
}

std::string TablutGame::own_position_text(std::string_view text) const {
  return own_position(text);
}

std::string TablutGame::refusal(const State& state, const Attempt& attempt) const {
  if (std::string common = common_refusal(state, attempt); !common.empty()) return common;
  const Point from = attempt.points.front();
  const Point to = attempt.points.back();
  if (from == to) return tr("the piece on {} has nowhere to go", board().name(from));
  auto path = board().between(from, to);
  if (!path) return tr("a piece moves along its row or its column");
  path->push_back(to);
  const Squares closed = rules().terrain().closed_from(from);
  for (const Point point : *path) {
    if (contains(state.white | state.black | king_square(state), point)) {
      return tr("the piece on {} is in the way", board().name(point));
    }
    if (!contains(closed, point)) continue;
    if (point == throne) return tr("no piece may stop on the throne or cross it");
    return tr("{} is in a camp, which no piece may enter or cross from outside",
              board().name(point));
  }
  return from == state.king ? tr("the slow king moves one square at a time")
                            : tr("only the king may stop on the throne");
}

Report TablutGame::report(const State& before, Action action, const State& after,
                          Seat viewer) const {
  Report report = GameOf::report(before, action, after, viewer);
  if (!rules().white_acts(before) || rules().outcome(after).over() || legal(after).empty())
    return report;
  const std::vector<Point> exits = points_in(rules().exits(after));
  if (exits.size() == 1) {
    report.feat = tr("give the king a way out ({})", point_names(board(), exits));
    report.notices.push_back(
        tr("Raichi! The king has a way out: {}.", point_names(board(), exits)));
  } else if (exits.size() > 1) {
    report.feat = tr("give the king {} ways out ({})", exits.size(), point_names(board(), exits));
    report.notices.push_back(
        tr("Tuichu! The king has several ways out: {}.", point_names(board(), exits)));
  }
  return report;
}

}  // namespace jeux::tablut
