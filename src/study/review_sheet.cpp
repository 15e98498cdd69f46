#include "src/study/review_sheet.hpp"

#include <cmath>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/game_texts.hpp"
#include "games/notation/wording.hpp"
#include "src/session/narration.hpp"
#include "src/session/search_gate.hpp"
#include "src/study/listing.hpp"

namespace jeux::study {
namespace {

std::string bar_of(std::optional<double> worth) {
  constexpr int width = 10;
  if (!worth) return padded("", width);
  std::string bar;
  for (int cell = 0; cell < width; ++cell) {
    const bool full = cell < std::lround(*worth * width);
    bar += ascii_only() ? (full ? "#" : ".") : (full ? "█" : "·");
  }
  return bar;
}

}  // namespace

analysis::Review review_game(const Position& position, const ai::PlayerOptions& options,
                             const std::function<void(const analysis::Judgement&)>& take) {
  analysis::Analyst analyst(position.game(), options);
  analysis::Review review;
  const std::unique_ptr<Position> before = position.clone();
  before->rewind(0);
  for (const Played& played : position.history()) {
    {
      const Descriptor place = session::pass_search_gate({});
      review.add(analysis::Review::examine(analyst, *before, played.action, {}));
    }
    if (const analysis::Judgement* judgement = review.at(review.length() - 1); judgement && take)
      take(*judgement);
    before->play(played.action);
  }
  return review;
}

ReviewSheet::ReviewSheet(const Position& game, Seat side, bool bars, Print print)
    : whole_(&game),
      before_(game.clone()),
      turns_(game, every_seat),
      side_(side),
      bars_(bars),
      print_(std::move(print)) {
  before_->rewind(0);
  print_(tr("{}: each choice, and the outlook for {} after it.", game_title(game.game()),
            subject(game.game(), side)));
}

void ReviewSheet::add(const analysis::Judgement& judgement) {
  const Game& game = whole_->game();
  while (before_->history().size() < judgement.index)
    before_->play(whole_->history()[before_->history().size()].action);
  const std::optional<double> outlook = judgement.played.outlook(game, side_);
  const std::string line =
      fmt::format("{:>4}. {} {} {:>5} {} {}", turns_.begun_by(judgement.index + 1),
                  padded(game.seat_name(judgement.seat()), 9),
                  padded(shown_token(game, judgement.played.action) + judgement.sign(), 10),
                  outlook ? analysis::percentage(*outlook) : "", bars_ ? bar_of(outlook) : "",
                  judgement.remark(*before_, side_));
  print_(line.substr(0, line.find_last_not_of(' ') + 1));
  if (judgement.grade == analysis::Grade::Sound) return;
  const Words sentences = mistake_in_words(*before_, judgement, side_);
  for (const std::string& sentence : std::span(sentences).subspan(1)) print_("        " + sentence);
}

void ReviewSheet::finish(const analysis::Review& review) const {
  for (const std::string& line : list_summary(whole_->game(), review)) print_(line);
  if (whole_->outcome().over()) print_(session::result_sentence(*whole_, whole_->outcome()));
}

void print_review(const Position& position, const ai::PlayerOptions& options, bool bars,
                  const ReviewSheet::Print& print) {
  ReviewSheet sheet(position, 0, bars, print);
  sheet.finish(review_game(position, options,
                           [&](const analysis::Judgement& judgement) { sheet.add(judgement); }));
}

}  // namespace jeux::study
