#include <algorithm>
#include <cmath>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/match/engines/engine_player.hpp"
#include "src/match/engines/forfeit.hpp"

namespace jeux::match::engines {
namespace {

struct Reply {
  bool accepted;
  std::string text;
};

/// The blank line that ends a reply is passed over on the way to the next one.
Reply converse(Process& process, const std::string& command) {
  process.send(command);
  while (true) {
    const std::string line = process.receive();
    if (line.starts_with('=') || line.starts_with('?')) {
      return {line.starts_with('='), join(split(line.substr(1)), " ")};
    }
  }
}

std::string order(Process& process, const std::string& command) {
  const Reply reply = converse(process, command);
  if (reply.accepted) return reply.text;
  throw Forfeit(msgid("engine refused a command"),
                fmt::format("'{}': {}", command, printable(reply.text)));
}

std::string_view colour_word(const Game& game, Seat seat) {
  return game.seats()[seat].colour == Colour::White ? "white" : "black";
}

class GtpDialect final : public Dialect {
 public:
  GtpDialect(long side, std::chrono::milliseconds movetime) : side_(side), movetime_(movetime) {}

  void greet(Process& process) override {
    // An engine for one board and one pace need not know these.
    converse(process, fmt::format("boardsize {}", side_));
    if (movetime_.count() == 0) return;
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(movetime_);
    converse(process, fmt::format("time_settings 0 {} 1", seconds.count()));
  }

  void begin_game(Process& process) override {
    order(process, "clear_board");
    told_ = 0;
  }

  std::string ask(Process& process, const Position& position, ai::Choice& /*choice*/) override {
    const Game& game = position.game();
    // Engines disagree on forced passes, but all take the same colour's next move.
    if (position.actions() == std::vector{Action::pass()}) return "pass";
    for (; told_ < position.history().size(); ++told_) {
      const Played& played = position.history()[told_];
      const std::string command =
          fmt::format("play {} {}", colour_word(game, played.actor), game.token(played.action));
      if (played.action == Action::pass()) {
        converse(process, command);
      } else {
        order(process, command);
      }
    }
    ++told_;
    return order(process, fmt::format("genmove {}", colour_word(game, position.actor())));
  }

 private:
  long side_;
  std::chrono::milliseconds movetime_;
  /// How many actions of the game the engine knows.
  std::size_t told_ = 0;
};

}  // namespace

std::unique_ptr<Dialect> gtp_dialect(const Game& game, const EngineOptions& options) {
  const long points = static_cast<long>(game.board().size());
  const long side = std::lround(std::sqrt(points));
  const bool placed = std::ranges::all_of(
      game.start()->actions(), [](Action action) { return action.kind() == Action::Place; });
  if (game.seat_count() != 2 || game.has_chance() || side * side != points || !placed) {
    throw UsageError(tr("GTP is for two players who put stones on a square grid"));
  }
  return std::make_unique<GtpDialect>(side, options.limits.movetime);
}

}  // namespace jeux::match::engines
