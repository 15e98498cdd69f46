#include "games/api/game.hpp"

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"
#include "games/api/position.hpp"

namespace jeux {
namespace {

/// "noir" and "noirs" are one name, as are "tiger" and "tigers".
std::string seat_stem(std::string_view name) {
  std::string stem = fold(name);
  if (stem.ends_with('s')) stem.pop_back();
  return stem;
}

}  // namespace

std::vector<SeatInfo> white_then_black() {
  return {{msgid("white"), Colour::White}, {msgid("black"), Colour::Black}};
}

std::vector<SeatInfo> black_then_white() {
  return {white_then_black()[1], white_then_black()[0]};
}

bool Game::partners(Seat one, Seat other) const {
  return one == other || (seats()[one].team >= 0 && seats()[one].team == seats()[other].team);
}

std::string Game::seat_name(Seat seat) const {
  return capitalized(tr(seats()[seat].id));
}

Piece Game::man_of(Seat seat) const {
  return {seats()[seat].colour, Figure::Man, msgid("piece")};
}

Piece Game::pawn_of(Seat seat, int count) const {
  return {seats()[seat].colour, Figure::Pawn, msgid("piece"), count};
}

Seat Game::find_seat(std::string_view name) const {
  Words ids;
  for (int seat = 0; seat < seat_count(); ++seat) {
    const SeatInfo& info = seats()[seat];
    std::vector<const char*> names = info.aliases;
    names.push_back(info.id);
    if (seat_count() == 2) names.push_back(info.colour == Colour::White ? "white" : "black");
    for (const char* known : names) {
      const std::string typed = seat_stem(name);
      if (typed == seat_stem(known) || typed == seat_stem(translate(known, Language::French))) {
        return seat;
      }
    }
    if (parse_decimal(name) == seat + 1U) return seat;
    ids.emplace_back(info.id);
  }
  throw UsageError(tr_all("{} has no seat '{}'{}", selection().name(), printable(name),
                          suggestion_all(name, ids)));
}

std::string Game::result_token(Outcome outcome) const {
  if (!outcome.over()) return "none";
  if (outcome.winners == 0) return seat_count() == 1 ? "loss" : "draw";
  std::string token;
  for (int seat = 0; seat < seat_count(); ++seat) {
    if (outcome.won_by(seat)) token += fmt::format("p{}", seat + 1);
  }
  return token + "win";
}

std::unique_ptr<Position> Game::start_at(std::string_view origin) const {
  return origin.empty() ? start() : start_from(origin);
}

std::string Game::token(Action action) const {
  switch (action.kind()) {
    case Action::Place: return board().name(action.to());
    case Action::Move: return board().name(action.from()) + "-" + board().name(action.to());
    case Action::Remove: return "x" + board().name(action.to());
    case Action::Stop: return "stop";
    case Action::Pass: return "pass";
    case Action::Chance: return "@" + std::to_string(action.value());
    default: throw std::logic_error("a family must spell the kinds of action that it adds");
  }
}

}  // namespace jeux
