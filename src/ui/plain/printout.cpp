#include "src/ui/plain/printout.hpp"

#include <array>
#include <cmath>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/game_texts.hpp"
#include "games/notation/wording.hpp"
#include "src/analysis/judge.hpp"
#include "src/session/narration.hpp"
#include "src/session/turn_list.hpp"

namespace jeux::ui::plain {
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

void print_analysis(const Position& position, const ai::PlayerOptions& options, bool bars,
                    const std::function<void(const std::string&)>& print) {
  const Game& game = position.game();
  print(tr("{}: each choice, and what its seat may then expect.", game_title(game)));
  if (bars) print(tr("The bar is the outlook for {}.", subject(game, 0)));
  const session::TurnList turns(position, every_seat);
  std::array<std::array<int, 4>, max_seats> grades{};
  analysis::judge_game(position, options, {}, [&](const analysis::Judgement& judgement) {
    ++grades[judgement.seat][static_cast<std::size_t>(judgement.grade)];
    const std::string line =
        fmt::format("{:>4}. {} {} {:>5} {} {}", turns.begun_by(judgement.index + 1),
                    padded(game.seat_name(judgement.seat), 9),
                    padded(shown_token(game, judgement.played) + judgement.sign(), 10),
                    analysis::percentage(judgement.played_worth),
                    bars ? bar_of(judgement.worth_for(game, 0)) : "", judgement.remark(game));
    print(line.substr(0, line.find_last_not_of(' ') + 1));
  });
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    print(tr("{}: sound {}, doubtful {}, mistakes {}, blunders {}.", game.seat_name(seat),
             grades[seat][0], grades[seat][1], grades[seat][2], grades[seat][3]));
  }
  if (position.outcome().over()) print(session::result_sentence(position, position.outcome()));
}

}  // namespace jeux::ui::plain
