#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/api/position.hpp"

namespace jeux::learn {

struct Verdict {
  enum class Kind : std::uint8_t {
    /// Nothing is wrong so far, and there is more to do.
    Open,
    Met,
    Missed
  };

  Kind kind = Kind::Open;
  /// Sentences: why the try fails, or what its success shows.
  std::string text = {};
  /// Played before the verdict is given: the answer that punishes a try, or what follows a success.
  std::vector<Action> sequel = {};
};

/// What a lesson or a puzzle asks. Each position that it is given has come from the exercise's
/// start, by actions that it has let pass. It answers at once.
class Goal {
 public:
  virtual ~Goal() = default;

  /// What to do from here, in a sentence or two.
  virtual std::string task(const Position& position) const = 0;
  /// Asked after each of the person's actions.
  virtual Verdict judge(const Position& position) const = 0;
  /// The action of chance or of another seat, while the verdict is open.
  virtual Action reply(const Position& position) const = 0;
  /// The person's actions up to their next wait, in one of the right answers. Never empty.
  virtual std::vector<Action> solution(const Position& position) const = 0;
  /// A sentence. By default, where the solution begins.
  virtual std::string hint(const Position& position) const;
  /// Asked when the person is to act again after a reply: whether a wrong try comes back to here.
  virtual bool begins_step(const Position& /*position*/) const { return true; }
};

/// The history less its first so many actions.
std::vector<Action> actions_since(const Position& position, std::size_t length);

}  // namespace jeux::learn
