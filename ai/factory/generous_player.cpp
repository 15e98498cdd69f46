#include "ai/factory/generous_player.hpp"

#include "base/random.hpp"

namespace jeux::ai::factory {
namespace {

class GenerousPlayer final : public Player {
 public:
  GenerousPlayer(std::unique_ptr<Player> player, double share)
      : player_(std::move(player)), share_(share) {}

  Choice choose(const Position& position, const Request& request) override {
    Random random(mix(~request.seed, position.history().size()));
    const bool gives = static_cast<double>(random.below(1000)) < 1000 * share_;
    if (request.limits || !gives) return player_->choose(position, request);
    std::vector<Action> actions = request.candidates(position);
    shuffle(actions, random);
    std::optional<Choice> worst;
    for (const Action action : actions) {
      // Enough to see what the reply can take.
      const Choice tried = player_->choose(
          position, {.seed = request.seed, .limits = Limits{.nodes = 40}, .among = {action}});
      if (!worst || tried.score < worst->score) worst = tried;
    }
    return worst.value();
  }
  void new_game() override { player_->new_game(); }
  std::uint64_t fingerprint() const override { return player_->fingerprint(); }

 private:
  std::unique_ptr<Player> player_;
  double share_;
};

}  // namespace

std::unique_ptr<Player> made_generous(std::unique_ptr<Player> player, double share) {
  return std::make_unique<GenerousPlayer>(std::move(player), share);
}

}  // namespace jeux::ai::factory
