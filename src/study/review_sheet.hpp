#pragma once

#include <functional>

#include "src/analysis/review.hpp"
#include "src/session/turn_list.hpp"

namespace jeux::study {

/// Reviews the history of a position on this thread, and passes on each judgement as it is made.
analysis::Review review_game(const Position& position, const ai::PlayerOptions& options,
                             const std::function<void(const analysis::Judgement&)>& take = {});

/// A review in lines of text: one for each choice, with the reason below a mistake.
class ReviewSheet {
 public:
  using Print = std::function<void(const std::string&)>;

  /// Prints its heading. With `bars`, the lines also make a graph.
  ReviewSheet(const Position& game, Seat side, bool bars, Print print);

  /// In order.
  void add(const analysis::Judgement& judgement);
  /// Each seat's summary, and the result.
  void finish(const analysis::Review& review) const;

 private:
  const Position* whole_;
  std::unique_ptr<Position> before_;
  session::TurnList turns_;
  Seat side_;
  bool bars_;
  Print print_;
};

/// Reviews a game on this thread, and prints it as it goes.
void print_review(const Position& position, const ai::PlayerOptions& options, bool bars,
                  const ReviewSheet::Print& print);

}  // namespace jeux::study
