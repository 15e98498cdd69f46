#include "src/match/engines/engine_player.hpp"

#include <algorithm>
#include <optional>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/notation/typed_move.hpp"
#include "src/match/engines/forfeit.hpp"

namespace jeux::match::engines {
namespace {

using namespace std::chrono_literals;

constexpr std::chrono::milliseconds time_to_start = 10s;

std::chrono::milliseconds patience(const EngineOptions& options) {
  if (options.timeout != 0ms) return options.timeout;
  return options.limits.movetime == 0ms ? 60s : 2 * options.limits.movetime + 3s;
}

std::string command_for(const Game& game, std::string command) {
  constexpr std::string_view mark = "{game}";
  for (std::size_t at = 0; (at = command.find(mark, at)) != std::string::npos;) {
    command.replace(at, mark.size(), game.selection().name());
  }
  return command;
}

Action legal_answer(const Position& position, const std::string& answer) {
  const TypedMove typed = read_typed_move(position, answer);
  const std::vector<Action> legal = position.actions();
  // What may be played though it is not listed, such as a hidden card, is not an engine's to play.
  if (typed.actions.size() == 1 && std::ranges::count(legal, typed.actions.front()) != 0) {
    return typed.actions.front();
  }
  if (fold(answer) == "resign") throw Forfeit(msgid("resignation"), "it resigned");
  throw Forfeit(msgid("illegal move"),
                fmt::format("'{}': {}", printable(answer),
                            typed.refusal.empty() ? "it is not one legal action" : typed.refusal));
}

class EnginePlayer final : public ai::Player {
 public:
  EnginePlayer(const Game& game, EngineOptions options)
      : options_(std::move(options)),
        command_(command_for(game, options_.command)),
        dialect_(options_.protocol == Protocol::Ugi ? ugi_dialect(options_)
                                                    : gtp_dialect(game, options_)) {}
  EnginePlayer(const EnginePlayer&) = delete;
  EnginePlayer& operator=(const EnginePlayer&) = delete;
  ~EnginePlayer() override {
    if (process_) process_->dismiss();
  }

  void new_game() override {
    // One that has failed since its last action has lost no game by it.
    if (process_ && !begin_game(false)) return;
    process_.emplace(command_);
    if (const std::optional<std::string> fault = begin_game(true)) {
      throw Error(tr("the engine '{}' does not start: {}", printable(command_, 200), *fault));
    }
  }

  ai::Choice choose(const Position& position, const ai::Request& request) override {
    if (!process_) new_game();
    try {
      ai::Choice choice;
      process_->allow(patience(options_), request.stop);
      choice.action = legal_answer(position, dialect_->ask(*process_, position, choice));
      return choice;
    } catch (const Forfeit&) {
      process_.reset();
      throw;
    }
  }

 private:
  /// Gives the fault, if there is one.
  std::optional<std::string> begin_game(bool fresh) {
    try {
      process_->allow(std::max(time_to_start, options_.timeout));
      if (fresh) dialect_->greet(*process_);
      dialect_->begin_game(*process_);
      return std::nullopt;
    } catch (const Forfeit& forfeit) {
      process_.reset();
      return forfeit.what();
    }
  }

  EngineOptions options_;
  std::string command_;
  std::unique_ptr<Dialect> dialect_;
  std::optional<Process> process_;
};

}  // namespace

std::unique_ptr<ai::Player> make_engine_player(const Game& game, EngineOptions options) {
  return std::make_unique<EnginePlayer>(game, std::move(options));
}

}  // namespace jeux::match::engines
