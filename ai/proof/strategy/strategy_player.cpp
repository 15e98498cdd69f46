#include "ai/proof/strategy/strategy_player.hpp"

#include <algorithm>

#include "ai/proof/strategy/strategy.hpp"
#include "ai/tablebase/tablebase_player.hpp"

namespace jeux::ai::proof {
namespace {

/// A defence is worth trying if it leaves at least this share of the games that the hardest does.
constexpr float hard_share = 0.25F;

class StrategyPlayer final : public Player {
 public:
  StrategyPlayer(const Game& game, PlayerOptions options, std::unique_ptr<Player> other)
      : bytes_(shipped_proof(game.selection().name())),
        strategy_(Strategy::shipped_for(game)),
        options_(std::move(options)),
        other_(std::move(other)) {}

  Choice choose(const Position& position, const Request& given) override {
    Request request = given;
    std::vector<WinningLine> lines;
    if (await_check(request)) lines = strategy_.get()->lines_from(position);
    std::erase_if(lines, [&](const WinningLine& line) {
      return !request.among.empty() && std::ranges::count(request.among, line.action) == 0;
    });
    if (lines.empty()) return other_->choose(position, request);
    if (position.actor() != strategy_.get()->winner()) return resist(lines, position, request);
    const auto [action, win] = lines.front();
    Choice choice{.action = action, .line = {action}};
    // Only an end that is at hand is sure to be the soonest.
    if (win.length == 0) set_score(choice, win_score - 1, false);
    return tablebase::with_known_value(choice, 1, false);
  }

  void new_game() override { other_->new_game(); }

  std::uint64_t fingerprint() const override {
    std::uint64_t print = other_->fingerprint();
    for (const char byte : bytes_.substr(bytes_.size() - sizeof print))
      print = mix(print, static_cast<unsigned char>(byte));
    return print;
  }

 private:
  /// One action outside the proof may give the win away, so the check is worth half of a search's
  /// time, which the request then loses. Play that must be repeatable waits for as long as it
  /// takes.
  bool await_check(Request& request) const {
    using namespace std::chrono_literals;
    Limits limits = request.limits.value_or(options_.limits);
    if (options_.wait_for_tables || limits.movetime == 0ms || is_checked(0ms)) return true;
    const auto waited = [start = std::chrono::steady_clock::now()] {
      return std::chrono::floor<std::chrono::milliseconds>(std::chrono::steady_clock::now() -
                                                           start);
    };
    bool checked = false;
    while (!checked && 2 * waited() < limits.movetime && !request.stop.stop_requested())
      checked = is_checked(1ms);
    limits.movetime = std::max(1ms, limits.movetime - waited());
    request.limits = limits;
    return checked;
  }

  bool is_checked(std::chrono::milliseconds patience) const {
    return strategy_.wait_for(patience) != std::future_status::timeout;
  }

  /// The search chooses among the defences that take the most refuting.
  Choice resist(const std::vector<WinningLine>& lines, const Position& position, Request request) {
    float most = 0;
    for (const WinningLine& line : lines) most = std::max(most, line.win.games);
    request.among.clear();
    for (const WinningLine& line : lines) {
      if (line.win.games >= hard_share * most) request.among.push_back(line.action);
    }
    if (request.on_progress) {
      request.on_progress = [report = request.on_progress](const Choice& choice) {
        report(tablebase::with_known_value(choice, 0, false));
      };
    }
    return tablebase::with_known_value(other_->choose(position, request), 0, false);
  }

  /// They end with their checksum.
  std::string_view bytes_;
  Strategy::Pending strategy_;
  PlayerOptions options_;
  std::unique_ptr<Player> other_;
};

}  // namespace

std::unique_ptr<Player> with_strategy(const Game& game, const PlayerOptions& options,
                                      std::unique_ptr<Player> other) {
  if (!tablebase::wants_tables(options) || shipped_proof(game.selection().name()).empty())
    return other;
  return std::make_unique<StrategyPlayer>(game, options, std::move(other));
}

}  // namespace jeux::ai::proof
