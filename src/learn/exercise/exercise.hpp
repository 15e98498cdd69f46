#pragma once

#include <deque>
#include <functional>
#include <memory>

#include "src/learn/goal.hpp"
#include "src/session/game_client.hpp"

namespace jeux::learn {

/// How an exercise has gone so far.
struct Effort {
  /// Tries that missed the goal.
  int misses = 0;
  /// Tries that the rules refused.
  int refusals = 0;
  bool hinted = false;
  bool shown_solution = false;
  bool solved = false;
};

/// A position and a goal, for the screens of a game to show. A wrong try is answered with its
/// reason and taken back; the second also brings the hint, and the third the solution.
class Exercise final : public session::GameClient {
 public:
  /// Told of each change in the effort. The Error that it may throw is shown as a warning.
  using Witness = std::function<void(const Effort&)>;

  /// The person has the seat that is to act.
  Exercise(std::string title, std::unique_ptr<Position> start, std::shared_ptr<const Goal> goal,
           Witness witness = {});

  const Effort& effort() const { return effort_; }
  /// Shown until the first try is over, as a damaged file must be.
  void warn(std::string warning) { warning_ = std::move(warning); }
  /// The label of the button that follows a success, if it is not "Next".
  void lead_to(std::string label) { onward_ = std::move(label); }

  const Position& position() const override { return *position_; }
  session::GameStatus status() const override;
  void submit(std::string_view move) override;
  void count_refusal() override;
  void execute(const session::Command& command) override;
  std::optional<session::Event> next() override;
  int descriptor() const override { return -1; }

 private:
  enum class Help : std::uint8_t { None, Hint, Solution };

  bool awaited() const;
  bool judged() const { return verdict_.kind != Verdict::Kind::Open && due_.empty(); }

  void judge();
  void begin_step();
  void go_back(std::size_t length);
  void help_as_needed();
  void give(Help help);

  void report();

  std::string title_;
  std::unique_ptr<Position> position_;
  std::shared_ptr<const Goal> goal_;
  Witness witness_;
  Seat seat_;
  /// The lengths of the history at the start, and where a wrong try is taken back to.
  std::size_t start_;
  std::size_t step_ = 0;
  std::string task_;
  /// Submitted, or the sequel of a verdict.
  std::deque<Action> due_;
  std::deque<session::Event> events_;
  Verdict verdict_;
  Effort effort_;
  /// These are of the present step.
  int wrong_tries_ = 0;
  Help help_ = Help::None;
  std::string help_text_;
  std::string warning_;
  std::string onward_;
};

}  // namespace jeux::learn
