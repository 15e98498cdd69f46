#include "ai/search_player.hpp"

#include <future>

#include "ai/too_many_threads.hpp"

namespace jeux::ai {
namespace {

/// Raised with each change to a search or to the levels that can change a choice.
constexpr std::uint64_t search_revision = 2;

void add_costs(Choice& choice, const Budget& budget) {
  choice.nodes = budget.nodes();
  choice.time = budget.elapsed();
  if (choice.line.empty()) choice.line = {choice.action};
}

}  // namespace

void Task::report(Choice choice) const {
  if (!request.on_progress) return;
  add_costs(choice, budget);
  request.on_progress(choice);
}

Choice SearchPlayer::choose(const Position& position, const Request& request) {
  std::vector<Action> actions = request.candidates(position);
  if (actions.size() == 1 && request.among.empty()) return {.action = actions[0], .line = actions};

  const std::uint64_t seed = mix(request.seed, position.history().size());
  Random random(seed);
  shuffle(actions, random);
  const Effort effort = effort_of(position.game(), options_, request);
  Budget budget(effort.limits, request.stop);
  Choice choice = search({position, request, std::move(actions), effort, budget, seed});
  add_costs(choice, budget);
  return choice;
}

std::uint64_t SearchPlayer::fingerprint() const {
  if (!network_) return search_revision;
  return mix(mix(search_revision, network_->checksum), network_->seats_swapped ? 1 : 0);
}

void on_threads(int threads, const std::function<void(int)>& work) {
  if (threads == 1) return work(0);
  std::vector<std::future<void>> others;
  others.reserve(threads);
  // None begins before all exist. If one cannot, the broken promise sends the others home.
  std::promise<void> start;
  const std::shared_future<void> started = start.get_future();
  for (int thread = 1; thread < threads; ++thread) {
    try {
      others.push_back(std::async(std::launch::async, [&work, started, thread] {
        started.get();
        work(thread);
      }));
    } catch (const std::system_error&) {
      throw TooManyThreads(threads);
    }
  }
  start.set_value();
  work(0);
  for (std::future<void>& other : others) other.get();
}

}  // namespace jeux::ai
