#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "games/api/entry.hpp"
#include "games/api/outcome.hpp"
#include "games/api/scene.hpp"
#include "games/board/board.hpp"
#include "games/board/plan.hpp"

namespace jeux {

class Position;

struct SeatInfo {
  /// In lower case, marked with `msgid`: "white", "tigers". It names the seat in options and files.
  const char* id;
  /// Of its pieces. In a two-seat game, "white" and "black" name the seats by it too.
  Colour colour;
  std::vector<const char*> aliases = {};
  /// Seats with one number are partners; -1 for a seat that plays for itself.
  int team = -1;
};

std::vector<SeatInfo> white_then_black();
std::vector<SeatInfo> black_then_white();

/// The parts of a game that do not move.
struct Setup {
  Selection selection;
  Board board;
  std::vector<SeatInfo> seats;
  BoardPlan plan;
};

/// One game with its variants, whatever its family: with Position, the boundary behind which the
/// types of the rules vanish. It never changes, so threads may share it.
class Game : public std::enable_shared_from_this<Game> {
 public:
  explicit Game(Setup setup) : setup_(std::move(setup)) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  const Entry& entry() const { return *setup_.selection.entry; }
  const Selection& selection() const { return setup_.selection; }
  const Board& board() const { return setup_.board; }
  const BoardPlan& plan() const { return setup_.plan; }
  const std::vector<SeatInfo>& seats() const { return setup_.seats; }
  int seat_count() const { return static_cast<int>(seats().size()); }
  bool partners(Seat one, Seat other) const;

  /// For people to read: "White", "Tigres".
  std::string seat_name(Seat seat) const;
  /// A seat's plain piece, in a game that has no name of its own for it.
  Piece man_of(Seat seat) const;
  /// The same in a race or a game of dice.
  Piece pawn_of(Seat seat, int count = 1) const;
  /// By number, name or alias, in either language. Throws a UsageError.
  Seat find_seat(std::string_view name) const;
  /// "p1win", "p1p3win", "draw", "loss", or "none" while the game goes on.
  std::string result_token(Outcome outcome) const;

  virtual std::unique_ptr<Position> start() const = 0;
  /// From what `Position::text` gave. Throws an Error.
  virtual std::unique_ptr<Position> start_from(std::string_view text) const = 0;
  /// From what `Position::origin` gave, which is empty for the usual start.
  std::unique_ptr<Position> start_at(std::string_view origin) const;

  /// By default: d2, d2-d3, xd7, stop, pass and @3.
  virtual std::string token(Action action) const;

  virtual bool has_chance() const = 0;
  virtual bool has_secrets() const = 0;
  /// The family's `Rules`, by which the AI finds the search that was compiled for them.
  virtual const std::type_info& rules_type() const = 0;

 private:
  Setup setup_;
};

}  // namespace jeux
