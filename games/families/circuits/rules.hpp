#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "games/board/bits.hpp"
#include "games/families/circuits/course.hpp"

namespace jeux::circuits {

struct Settings {
  race::Lots lots{};
  int seats = 2;
  /// One for each colour. With fewer colours than seats, those across from each other share one.
  std::vector<Route> routes;
  int pieces = 2;
  Bits128 refuges = 0;
  /// Pieces on one point move as one.
  bool linked = false;
  bool may_move_rivals = false;
  /// A bit for each throw that earns another. If any does, so does a capture.
  unsigned extra_throws = 0;
  /// What a lead of one throw is worth.
  Value throw_worth = 100;
  /// The reason for a win, marked with `msgid`.
  const char* victory = nullptr;
};

/// Pieces enter from a base and race to a goal; one that is landed on starts again.
class Rules : public race::Thrower {
 public:
  /// In rising order, and then `no_point` for the pieces that the game does not have.
  using Spots = std::array<Point, most_pieces>;

  struct State {
    std::array<Spots, most_colours> pieces{};
    race::Turn turn;
  };

  /// At most nine pieces in all that a seat may move or enter.
  using Actions = ActionList<9>;

  Rules(const Board& board, Settings settings);

  int seats() const { return settings_.seats; }
  int colours() const { return colours_; }
  Seat colour_of(Seat seat) const { return seat < colours_ ? seat : seat - colours_; }
  const Settings& settings() const { return settings_; }
  const Course& course(Seat colour) const { return courses_[colour]; }
  State start() const { return start_; }

  Outcome outcome(const State& state) const {
    for (Seat colour = 0; colour < colours_; ++colour) {
      if (!has_finished(state, colour)) continue;
      return colours_ < seats() ? Outcome::team_win(colour, settings_.victory)
                                : Outcome::win(colour, settings_.victory);
    }
    return {};
  }

  bool has_finished(const State& state, Seat colour) const {
    return std::bit_cast<std::uint32_t>(state.pieces[colour]) == finished_[colour];
  }

  /// A move has the colour of the pieces moved as its detail.
  void generate(const State& state, Actions& actions) const {
    const int thrown = state.turn.thrown;
    if (thrown == 0) return list_throws(actions);
    const Seat own = colour_of(state.turn.seat);
    for (Seat colour = 0; colour < colours_; ++colour) {
      if (colour != own && !settings_.may_move_rivals) continue;
      const Course& way = courses_[colour];
      for_each_stack(state, colour, [&](Point from, int /*size*/) {
        const Point to = way.reached(from, thrown);
        if (to == no_point || (from == way.base() && colour != own)) return;
        actions.push(Action::move(from, to, colour));
        if (from == way.base() && way.second_entry() != no_point) {
          actions.push(Action::move(from, way.second_entry(), colour));
        }
      });
    }
    if (actions.empty()) actions.push(Action::pass());
  }

  Step play(State& state, Action action) const {
    if (action.kind() == Action::Chance) return state.turn.take_throw(action);
    bool captures = false;
    if (action.kind() == Action::Move) {
      const Seat mover = action.detail();
      const bool together = settings_.linked && action.from() != courses_[mover].base();
      shift(state.pieces[mover], action.from(), action.to(), together);
      for (Seat colour = 0; colour < colours_ && !is_refuge(action.to()); ++colour) {
        if (colour == mover) continue;
        captures |= shift(state.pieces[colour], action.to(), courses_[colour].base(), true);
      }
    }
    const unsigned earners = settings_.extra_throws;
    return state.turn.finish(contains(earners, state.turn.thrown) || (captures && earners != 0),
                             seats());
  }

  bool is_refuge(Point point) const { return contains(settings_.refuges, point); }

  /// Calls back with each point that holds pieces of a colour, and their number.
  template <class Visit>
  void for_each_stack(const State& state, Seat colour, Visit visit) const {
    const Spots& spots = state.pieces[colour];
    int size = 1;
    for (int piece = 0; piece < settings_.pieces; ++piece, ++size) {
      if (piece + 1 < most_pieces && spots[piece + 1] == spots[piece]) continue;
      visit(spots[piece], size);
      size = 0;
    }
  }

  /// The lead over the nearest rival, in the throws that each still needs.
  Value evaluate(const State& state, Seat seat) const;

  int input_count() const {
    return colours_ * colour_inputs + race::Turn::input_count(race::highest_throw);
  }
  template <class Add>
  void inputs(const State& state, Add add) const {
    for (Seat colour = 0; colour < colours_; ++colour) {
      for_each_stack(state, colour, [&](Point point, int size) {
        add(colour * colour_inputs + (size - 1) * most_points + point);
        if (threat(state, colour, point) > 0)
          add((colour + 1) * colour_inputs - most_points + point);
      });
    }
    add(colours_ * colour_inputs + state.turn.input());
  }

 private:
  static constexpr int colour_inputs = (most_pieces + 1) * most_points;

  /// Moves one piece from a point, or all of them. False if there is none.
  static bool shift(Spots& spots, Point from, Point to, bool all) {
    bool found = false;
    for (Point& spot : spots) {
      if (spot != from || (found && !all)) continue;
      spot = to;
      found = true;
    }
    if (found) sort(spots);
    return found;
  }

  static void sort(Spots& spots) {
    const auto order = [&](int low, int high) {
      const Point least = std::min(spots[low], spots[high]);
      spots[high] = std::max(spots[low], spots[high]);
      spots[low] = least;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
  }

  /// About the weight of the rivals' throws that would capture on a point.
  int threat(const State& state, Seat colour, Point point) const;
  /// The time that a colour needs, with what it stands to lose by captures.
  int burden(const State& state, Seat colour) const;

  Settings settings_;
  int colours_;
  std::vector<Course> courses_;
  std::array<std::uint32_t, most_colours> finished_{};
  State start_;
};

static_assert(GameRules<Rules>);

}  // namespace jeux::circuits
