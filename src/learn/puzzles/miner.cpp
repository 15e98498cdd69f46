#include "src/learn/puzzles/miner.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>

#include "ai/factory/load_network.hpp"
#include "ai/factory/make_player.hpp"
#include "ai/tablebase/shared_tablebase.hpp"
#include "base/random.hpp"
#include "games/api/concepts.hpp"
#include "games/api/dice.hpp"
#include "src/learn/puzzles/findings.hpp"
#include "src/record/game_line.hpp"

namespace jeux::learn::puzzles {
namespace {

/// The kinds of puzzle, and how many in a hundred are wanted of each.
enum Kind : std::uint8_t { WinInOne, WinInTwo, LongWin, Holding, BestTurn };
constexpr std::array<std::size_t, 5> shares{8, 18, 28, 12, 34};

constexpr int strongest_player = 5;
constexpr std::size_t longest_game = 600;
constexpr std::size_t tries_in_a_game = 24;
constexpr std::size_t patience = 400;

Kind kind_of(const Finding& found) {
  if (found.aim != Aim::Win) return found.aim == Aim::Hold ? Holding : BestTurn;
  return static_cast<Kind>(std::min(found.turns, 3) - 1);
}

std::string id_of(const Position& position) {
  const Game& game = position.game();
  std::uint64_t least = position.hash();
  for (const Symmetry& symmetry : game.board().symmetries())
    least = std::min(least, game.start_from(position.text(symmetry))->hash());
  return fmt::format("{:08x}", record::hash_text(least, game.selection().name()) >> 32U);
}

std::shared_ptr<ai::tablebase::SharedTablebase> small_table_of(const Game& game) {
  constexpr std::size_t most_bytes = std::size_t{16} << 20U;
  auto shared = game.has_chance() ? nullptr : ai::tablebase::SharedTablebase::of(game);
  if (!shared || shared->tablebase().most_pieces() || shared->tablebase().bytes() > most_bytes)
    return nullptr;
  shared->wait({});
  return shared;
}

/// A hand-written evaluation counts pieces, and a learned one gives the odds. With dice, few
/// choices move those by much.
double clear_gap(const Game& game) {
  return game.has_chance() || !ai::factory::load_network(game, {}) ? 0.06 : 0.22;
}

/// Whether a diagram is enough to solve it: no repetition or count of quiet turns bears on it.
template <class Find>
bool stands_alone(const Position& position, const Finding& found, const Find& find) {
  if (!position.stall_warning().empty()) return false;
  const std::optional<Finding> afresh = find(*position.game().start_from(position.text()));
  return afresh && afresh->turns == found.turns && afresh->solutions == found.solutions;
}

/// To someone so far ahead in the score, the game is won already, and ending it is no puzzle.
bool is_far_ahead(const Position& position) {
  const std::vector<int> score = position.score();
  if (score.size() != 2) return false;
  return 3 * score[position.actor()] > 5 * score[opponent(position.actor())];
}

class Miner {
 public:
  Miner(const Game& game, Order order)
      : game_(&game),
        order_(std::move(order)),
        random_(order_.seed),
        gap_(clear_gap(game)),
        table_(order_.tables ? small_table_of(game) : nullptr),
        judge_(ai::factory::make_player(game, {.hash_megabytes = 2})) {
    for (int level = 1; level <= strongest_player; ++level)
      players_.push_back(ai::factory::make_player(game, {.level = level, .hash_megabytes = 1}));
  }

  std::vector<Puzzle> run() {
    for (std::size_t in_a_row = 0; mined_.size() < order_.count && in_a_row < patience;) {
      const std::size_t before = mined_.size();
      search_game(*self_play());
      in_a_row = mined_.size() == before ? in_a_row + 1 : 0;
      barren_games_ += in_a_row > 0 ? 1 : 0;
      if (order_.goes_on && !order_.goes_on(mined_.size())) break;
    }
    std::ranges::stable_sort(mined_, {}, &Puzzle::rating);
    return std::move(mined_);
  }

 private:
  /// Slips make the games differ, and leave something to punish.
  std::unique_ptr<Position> self_play() {
    std::array<ai::Player*, max_seats> seated{};
    // Where weak players yield little, as when they lose at once, stronger ones take over.
    const std::size_t weakest = std::min<std::size_t>(barren_games_ / 20, 2);
    const std::size_t levels = weakest == 0 ? strongest_player - 1 : strongest_player - weakest;
    for (ai::Player*& player : seated) player = players_[weakest + random_.below(levels)].get();
    const std::uint64_t seed = random_.next();
    std::unique_ptr<Position> position = game_->start();
    while (!position->outcome().over() && position->history().size() < longest_game) {
      const bool opening = std::ssize(position->history()) < game_->entry().opening_actions;
      if (position->actor() == chance_seat) {
        position->play(throw_dice(*position, seed));
      } else if (opening || random_.below(25) == 0) {
        const std::vector<Action> actions = position->actions();
        position->play(actions[random_.below(actions.size())]);
      } else {
        position->play(seated[position->actor()]->choose(*position, {.seed = seed}).action);
      }
    }
    return position;
  }

  void search_game(Position& played) {
    const Outcome end = played.outcome();
    // The positions where a turn begins, from the last.
    std::vector<std::unique_ptr<Position>> starts;
    while (!played.history().empty()) {
      played.undo();
      if (played.actor() != chance_seat && !played.mid_turn()) starts.push_back(played.clone());
    }
    const bool provable = !game_->has_chance() && game_->seat_count() <= 2;
    if (provable) search_wins(starts, end);
    // A draw that only a count of quiet turns or repetitions brings is not there to be seen.
    const bool drawn = end.over() && end.winners == 0 &&
                       std::string_view(end.reason) != reason_of(Stall::Quiet) &&
                       std::string_view(end.reason) != reason_of(Stall::Repetition);
    const auto hold = [&](const Position& start) {
      return find_hold(start, table_ ? &table_->tablebase() : nullptr);
    };
    const bool holds = provable && game_->seat_count() == 2;
    if (holds && drawn && !table_) search_among(starts, 8, Holding, hold);
    shuffle(starts, random_);
    if (holds && table_) search_among(starts, tries_in_a_game, Holding, hold);
    search_among(starts, tries_in_a_game, BestTurn,
                 [&](const Position& start) { return find_best(start, *judge_, gap()); });
  }

  /// Goes back from the end for as long as the winner had a proven win, and prefers a long one.
  void search_wins(std::span<const std::unique_ptr<Position>> starts, Outcome end) {
    if (!wants(WinInOne) && !wants(WinInTwo) && !wants(LongWin)) return;
    std::vector<std::pair<Finding, const Position*>> wins;
    for (const auto& start : starts.first(std::min(starts.size(), tries_in_a_game))) {
      if (!end.won_by(start->actor()) || is_far_ahead(*start)) continue;
      const std::optional<Finding> found = find_win(*start);
      if (!found) break;
      // Where sharp wins run short, it is enough that some turn is wrong.
      const bool will_do = barren_games_ > patience / 8 && found->solutions.size() < found->choices;
      if (found->is_sharp() || will_do) wins.emplace_back(*found, start.get());
    }
    shuffle(wins, random_);
    std::ranges::stable_sort(wins, std::greater(),
                             [](const auto& win) { return kind_of(win.first); });
    for (const auto& [found, start] : wins) {
      if (wants(kind_of(found)) && stands_alone(*start, found, find_win) && keep(*start, found))
        return;
    }
  }

  template <class Find>
  void search_among(std::span<const std::unique_ptr<Position>> starts, std::size_t tries, Kind kind,
                    const Find& find) {
    for (const auto& start : starts.first(std::min(starts.size(), tries))) {
      if (!wants(kind)) return;
      if (order_.known.contains(id_of(*start))) continue;
      const std::optional<Finding> found = find(*start);
      if (!found || (kind == Holding && !stands_alone(*start, *found, find))) continue;
      // Two from one game would often be one idea twice, but for the dice.
      if (keep(*start, *found) && !game_->has_chance()) return;
    }
  }

  /// A kind that the game lacks leaves more and more room for the others.
  bool wants(Kind kind) const {
    if (mined_.size() >= order_.count) return false;
    // Wins in one are never lacking, and would take all of it.
    const std::size_t room = kind == WinInOne ? barren_games_ / 4 : barren_games_;
    return game_->has_chance() ||
           counts_[kind] * 100 * 20 < shares[kind] * order_.count * (20 + room);
  }

  /// Where the dice leave little to choose, as much as half of the gap is given up.
  double gap() const {
    const auto barren = static_cast<double>(game_->has_chance() ? barren_games_ : 0);
    return gap_ * std::max(1 - barren / 40, 0.5);
  }

  bool keep(const Position& position, const Finding& found) {
    const std::string id = id_of(position);
    if (!wants(kind_of(found)) || !order_.known.insert(id).second) return false;
    ++counts_[kind_of(found)];
    Puzzle& puzzle = mined_.emplace_back();
    puzzle = {id, rating_of(position, found), found.aim, found.turns, packed_history(position)};
    for (const Turn& turn : found.solutions) {
      Words& tokens = puzzle.solutions.emplace_back();
      for (const Action action : turn) tokens.push_back(game_->token(action));
    }
    return true;
  }

  /// A puzzle is harder for each turn to foresee, each doubling of the wrong turns, a close
  /// second best, and each time that one of the weaker levels misses it.
  int rating_of(const Position& position, const Finding& found) {
    int rating = 300 + 150 * std::max(found.turns - 1, 0) +
                 50 * static_cast<int>(std::bit_width(found.choices / found.solutions.size())) +
                 10 * static_cast<int>(40 * found.closeness * found.closeness);
    for (const auto& player : players_) {
      for (int attempt = 0; attempt < 3; ++attempt) {
        player->new_game();
        const Action chosen = player->choose(position, {.seed = random_.next()}).action;
        const auto begins_so = [&](const Turn& turn) { return turn.front() == chosen; };
        rating += std::ranges::any_of(found.solutions, begins_so) ? 0 : 80;
      }
    }
    return rating;
  }

  const Game* game_;
  Order order_;
  Random random_;
  double gap_;
  std::shared_ptr<ai::tablebase::SharedTablebase> table_;
  std::unique_ptr<ai::Player> judge_;
  /// From level 1.
  std::vector<std::unique_ptr<ai::Player>> players_;
  std::vector<Puzzle> mined_;
  std::array<std::size_t, shares.size()> counts_{};
  std::size_t barren_games_ = 0;
};

}  // namespace

std::vector<Puzzle> mine(const Game& game, Order order) {
  return Miner(game, std::move(order)).run();
}

}  // namespace jeux::learn::puzzles
