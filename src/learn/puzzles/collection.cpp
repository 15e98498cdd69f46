#include "src/learn/puzzles/collection.hpp"

#include <algorithm>
#include <numeric>

#include "base/signals.hpp"
#include "games/catalogue.hpp"
#include "src/learn/progress/rating.hpp"
#include "src/session/search_gate.hpp"

namespace jeux::learn::puzzles {

/// Written by the build.
std::string_view ready_file(std::string_view stem);

namespace {

bool has_no_more(const std::vector<Puzzle>& ready) {
  return !ready.empty() && ready.size() < ready_count;
}

/// Goes through all the numbers below `count`, in a fixed order that looks like none.
std::size_t in_turn(std::size_t step, std::size_t count) {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random random(count);
  shuffle(order, random);
  return order[step % count];
}

}  // namespace

std::vector<Puzzle> ready_puzzles(const Game& game) {
  const std::string_view text = ready_file(game.selection().name());
  return text.empty() ? std::vector<Puzzle>{} : read_puzzles(game.selection(), text);
}

std::vector<Puzzle> gather(const Game& game, Order order) {
  std::vector<Puzzle> puzzles = ready_puzzles(game);
  if (order.count > puzzles.size() && !has_no_more(puzzles)) {
    for (const Puzzle& puzzle : puzzles) order.known.insert(puzzle.id);
    order.count -= puzzles.size();
    std::ranges::move(mine(game, std::move(order)), std::back_inserter(puzzles));
  } else {
    Random random(order.seed);
    shuffle(puzzles, random);
    puzzles.resize(std::min(puzzles.size(), order.count));
  }
  std::ranges::stable_sort(puzzles, {}, &Puzzle::rating);
  return puzzles;
}

std::chrono::sys_days today() {
  return std::chrono::floor<std::chrono::days>(std::chrono::system_clock::now());
}

const Entry& game_of_day(std::chrono::sys_days day) {
  return catalogue()[in_turn(day.time_since_epoch().count(), catalogue().size())];
}

std::optional<Puzzle> puzzle_of_day(const Game& game, std::chrono::sys_days day) {
  const auto number = static_cast<std::size_t>(day.time_since_epoch().count());
  std::vector<Puzzle> puzzles = ready_puzzles(game);
  if (puzzles.empty()) {
    const Descriptor place = session::pass_search_gate({});
    puzzles = mine(game, {.count = 1, .seed = number});
  }
  if (puzzles.empty()) return std::nullopt;
  // Without the second term, the days of one game would fall on a few of its puzzles alone.
  const std::size_t step = number + number / std::lcm(catalogue().size(), puzzles.size());
  return puzzles[in_turn(step, puzzles.size())];
}

Course::Course(const Game& game, std::uint64_t seed)
    : game_(&game), random_(seed), stock_(ready_puzzles(game)), exhausted_(has_no_more(stock_)) {}

bool Course::must_mine(const progress::Journal& journal) const {
  return !exhausted_ && all_but(met(journal)).empty();
}

std::optional<Puzzle> Course::next(const progress::Journal& journal) {
  if (must_mine(journal)) mine_more(met(journal));
  std::vector<Puzzle> fresh = all_but(met(journal));
  // When the game has no more, they come round again.
  if (fresh.empty() && all_but(given_).empty()) given_.clear();
  if (fresh.empty()) fresh = all_but(given_);
  if (fresh.empty()) return std::nullopt;

  // A little below the person's rating, so that about two in three are solved.
  const int wanted = progress::puzzle_rating(journal.puzzles(), game_->entry().id) - 120;
  shuffle(fresh, random_);
  const Puzzle chosen = std::ranges::min(
      fresh, {}, [&](const Puzzle& puzzle) { return std::abs(puzzle.rating - wanted) / 50; });
  given_.insert(chosen.id);
  return chosen;
}

std::set<std::string> Course::met(const progress::Journal& journal) const {
  std::set<std::string> ids = given_;
  for (const progress::PuzzleTry& tried : journal.puzzles()) ids.insert(tried.id);
  return ids;
}

std::vector<Puzzle> Course::all_but(const std::set<std::string>& ids) const {
  std::vector<Puzzle> others = stock_;
  std::erase_if(others, [&](const Puzzle& puzzle) { return ids.contains(puzzle.id); });
  return others;
}

void Course::mine_more(std::set<std::string> known) {
  // Enough to choose a fitting one from, and few enough to wait for.
  constexpr std::size_t batch = 8;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(2);
  const auto goes_on = [&](std::size_t found) {
    return leaving_signal() == 0 && (found == 0 || std::chrono::steady_clock::now() < deadline);
  };
  const Descriptor place = session::pass_search_gate({});
  std::vector<Puzzle> mined =
      mine(*game_,
           {.count = batch, .seed = random_.next(), .known = std::move(known), .goes_on = goes_on});
  exhausted_ = mined.empty();
  std::ranges::move(mined, std::back_inserter(stock_));
}

}  // namespace jeux::learn::puzzles
