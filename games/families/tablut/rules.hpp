#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "games/api/concepts.hpp"
#include "games/board/board.hpp"
#include "games/families/tablut/action_set.hpp"
#include "games/families/tablut/terrain.hpp"

namespace jeux::tablut {

/// A king who runs for the edge, and soldiers who are taken between two enemies.
class Rules {
 public:
  struct State {
    /// White's soldiers, without the king.
    Squares white = 0;
    Squares black = 0;
    /// `no_point` once he is taken.
    Point king = no_point;
    Seat actor = 0;
    std::array<std::uint8_t, 14> padding{};
  };

  static constexpr int white_soldiers = 8;
  static constexpr int black_soldiers = ActionSet::most_soldiers;
  /// An empty square can be reached from four sides at most.
  using Actions = ActionList<std::size_t{4} * square_count>;

  Rules(const Board& board, Settings settings);

  static int seats() { return 2; }
  State start() const { return start_; }
  static Seat actor(const State& state) { return state.actor; }
  const Terrain& terrain() const { return terrain_; }
  Seat white_seat() const { return settings_.black_starts ? 1 : 0; }
  bool white_acts(const State& state) const { return state.actor == white_seat(); }

  Outcome outcome(const State& state) const {
    const Seat white = white_seat();
    if (state.king == no_point) return Outcome::win(opponent(white), msgid("king taken"));
    if (contains(edge, state.king)) return Outcome::win(white, msgid("king escaped"));
    if (white_acts(state)) {
      if (settings_.linnaeus && encircled(state)) {
        return Outcome::win(opponent(white), msgid("encircled"));
      }
    } else if (settings_.tuichu_wins && count(exits(state)) >= 2) {
      return Outcome::win(white, msgid("two exits"));
    }
    return {};
  }

  StallLimits stall_limits(const State& /*state*/) const { return settings_.stall; }
  Outcome stalled(const State& /*state*/, Stall stall) const {
    return settings_.linnaeus && stall == Stall::Repetition
               ? Outcome::win(opponent(white_seat()), reason_of(stall))
               : Outcome::draw(reason_of(stall));
  }

  void generate(const State& state, Actions& actions) const {
    if (white_acts(state)) list_moves(state.king, king_reach(state), actions);
    const SoldierMoves moves(terrain_, occupied(state));
    for_each_point(soldiers(state), [&](Point from) {
      for (const Point stop : Points(moves.stops_of(from)))
        actions.push(SoldierMoves::move(from, stop));
    });
  }

  ActionSet action_set(const State& state) const {
    return {terrain_, occupied(state), soldiers(state), state.king,
            white_acts(state) ? king_reach(state) : 0};
  }

  /// From the few squares that capture, back to the soldiers who see them.
  void generate_tactical(const State& state, Actions& actions) const {
    const Squares blockers = occupied(state);
    Squares targets = capturing_squares(state);
    if (white_acts(state)) {
      list_moves(state.king, king_reach(state) & (settings_.unarmed_king ? edge : edge | targets),
                 actions);
    } else {
      targets |= king_traps(state);
    }
    for (const Point to : Points(targets & ~blockers)) {
      const Squares comers = sights(to, blockers) & terrain_.soldier_origins[to] & soldiers(state);
      for (const Point from : Points(comers)) actions.push(Action::move(from, to));
    }
  }

  Value gain(const State& state, Action action) const {
    constexpr Value decisive = 2000;
    const auto to = bit<Squares>(action.to());
    if (action.from() == state.king && (to & edge) != 0) return decisive;
    if (!white_acts(state) && (to & king_traps(state)) != 0) return decisive;
    return 100 * count(victims(state, action));
  }

  Step play(State& state, Action action) const {
    const Squares taken = victims(state, action);
    const Squares path = bit<Squares>(action.from()) | bit<Squares>(action.to());
    if (action.from() == state.king) {
      state.king = action.to();
    } else if (white_acts(state)) {
      state.white ^= path;
    } else {
      // A soldier cannot both leave the king's side and arrive there, so the order is safe.
      if (contains(king_traps(state), action.to())) state.king = no_point;
      state.black ^= path;
    }
    state.white &= ~taken;
    state.black &= ~taken;
    state.actor = opponent(state.actor);
    return {.progress = taken != 0};
  }

  /// The edge squares that the king could reach in one move.
  Squares exits(const State& state) const { return king_reach(state) & edge; }

  Value evaluate(const State& state, Seat seat) const {
    const Value for_white = evaluate_for_white(state);
    return seat == white_seat() ? for_white : -for_white;
  }

  static int input_count() { return 3 * square_count + 16 + 2 * (black_soldiers + 1) + 8; }
  template <class Add>
  void inputs(const State& state, Add add) const {
    for_each_point(state.white, add);
    for_each_point(state.black, [&](Point point) { add(square_count + point); });
    if (state.king == no_point) return;
    add(2 * square_count + state.king);
    add(3 * square_count + count(exits(state)));
    add(3 * square_count + 5 + count(beside[state.king] & state.black));
    const Squares reach = king_reach(state);
    add(3 * square_count + 10 + count(reach) / 3);
    const int tallies = 3 * square_count + 16;
    add(tallies + count(state.white));
    add(tallies + black_soldiers + 1 + count(state.black));
    const Roads roads = roads_to_edge(~(state.white | state.black | terrain_.walls) & all_squares);
    const int outlook = tallies + 2 * (black_soldiers + 1);
    add(outlook + std::min(count(reach & roads.one), 4));
    add(outlook + 5 + std::min(count(reach & roads.two), 2));
  }

 private:
  static Squares occupied(const State& state) {
    return state.white | state.black | bit<Squares>(state.king);
  }

  Squares king_reach(const State& state) const {
    const Squares blockers = state.white | state.black;
    const Squares open = settings_.slow_king ? ~blockers : slides(state.king, blockers);
    return open & terrain_.king_range[state.king];
  }

  Squares soldiers(const State& state) const {
    return white_acts(state) ? state.white : state.black;
  }

  static void list_moves(Point from, Squares targets, Actions& actions) {
    for (const Point to : Points(targets)) actions.push(Action::move(from, to));
  }

  /// What the mover's enemies can be taken against.
  Squares anvils(const State& state) const {
    Squares result = soldiers(state) | terrain_.hostile;
    if (white_acts(state) && !settings_.unarmed_king) result |= bit<Squares>(state.king);
    if (settings_.linnaeus && state.king != throne) result |= throne_square;
    return result;
  }

  Squares capturing_squares(const State& state) const {
    const Squares enemies = white_acts(state) ? state.black : state.white;
    const Squares from = anvils(state);
    return north(north(from) & enemies) | south(south(from) & enemies) |
           east(east(from) & enemies) | west(west(from) & enemies);
  }

  /// The soldiers that a move takes.
  Squares victims(const State& state, Action action) const {
    const Squares near = beside[action.to()] & (white_acts(state) ? state.black : state.white);
    if (near == 0 || (action.from() == state.king && settings_.unarmed_king)) return 0;
    const auto to = bit<Squares>(action.to());
    const Squares far = anvils(state);
    return near & ((north(to) & south(far)) | (south(to) & north(far)) | (east(to) & west(far)) |
                   (west(to) & east(far)));
  }

  /// The squares where a black soldier who arrives takes the king.
  Squares king_traps(const State& state) const {
    const auto king = bit<Squares>(state.king);
    const bool taken_by_two = settings_.linnaeus || settings_.ashton;
    if (taken_by_two && (king & (beside[throne] | throne_square)) == 0) {
      const Squares from = state.black | terrain_.hostile;
      return north(north(from) & king) | south(south(from) & king) | east(east(from) & king) |
             west(west(from) & king);
    }
    const Squares open = beside[state.king] & ~(state.black | throne_square);
    return count(open) == 1 ? open : 0;
  }

  static bool encircled(const State& state) {
    Squares reached = state.white | bit<Squares>(state.king);
    while ((reached & edge) == 0) {
      const Squares wider = reached | (around(reached) & ~state.black);
      if (wider == reached) return true;
      reached = wider;
    }
    return false;
  }

  Value evaluate_for_white(const State& state) const {
    if (state.king == no_point) return -max_evaluation;
    const Squares reach = king_reach(state);
    const int ways_out = count(reach & edge);
    if (ways_out >= (white_acts(state) ? 1 : 2)) return 1500;
    const int besiegers = count(beside[state.king] & state.black);
    const int cordon = count(state.black & inner_ring & ~terrain_.walls);
    return 130 * count(state.white) - 80 * count(state.black) + 240 + 14 * count(reach) +
           60 * ways_out - 14 * besiegers * (besiegers + 1) - 8 * cordon;
  }

  Settings settings_;
  State start_;
  Terrain terrain_;
};

static_assert(GameRules<Rules>);

}  // namespace jeux::tablut
