#include "src/controller/seating.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/wording.hpp"

namespace jeux::controller {
namespace {

int seats_in(const Selection& selection) {
  return selection.entry->make(selection)->seat_count();
}

}  // namespace

Seats all_seats(const Game& game) {
  return {(1U << static_cast<unsigned>(game.seat_count())) - 1};
}

Seats read_seats(const Game& game, std::string_view text) {
  const std::string word = fold(text);
  if (word == "all" || word == "tous" || word == "tout") return all_seats(game);
  if (word == "none" || word == "aucun" || word == "personne") return {};
  const Words names = split(text, ", ");
  Seats seats;
  for (const std::string& name : names.empty() ? Words{std::string(text)} : names) {
    seats.set(game.find_seat(name));
  }
  return seats;
}

Seat first_seat(Seats seats) {
  for (Seat seat = 0; seat < max_seats; ++seat) {
    if (seats[seat]) return seat;
  }
  return no_seat;
}

Words seat_names(const Game& game, Seats seats) {
  Words names;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (seats[seat]) names.push_back(game.seat_name(seat));
  }
  return names;
}

Translated seat_list(const Game& game, Seats seats) {
  return Translated([&](Language each) {
    Words names;
    for (int seat = 0; seat < game.seat_count(); ++seat) {
      if (seats[seat]) names.push_back(subject(game, seat, each));
    }
    return join(names, ", ");
  });
}

Translated seat_sentence(const Game& game, Seat seat, std::string_view english) {
  return Translated([&](Language each) {
    return said_of(game, seat,
                   fmt::format(fmt::runtime(translate(english, each)), subject(game, seat, each)));
  });
}

Translated seating_sentence(const Game& game, Seats people) {
  if (people == all_seats(game)) return tr_all("The computer has no seat.");
  return tr_all("The computer plays {}.", seat_list(game, ~people));
}

Seats rotated(const Game& game, Seats seats) {
  return (seats << 1U | seats >> (game.seat_count() - 1)) & all_seats(game);
}

Selection with_players(const Selection& selection, int players) {
  const Entry& entry = *selection.entry;
  if (seats_in(selection) == players) return selection;
  const int usual = seats_in({&entry, {}});
  Words possible{std::to_string(usual)};
  for (const Variant& variant : entry.variants) {
    const int seats = seats_in({&entry, {std::string(variant.id)}});
    if (seats == usual) continue;
    if (selection.has(variant.id)) {
      throw UsageError(
          tr("the variant '{}' is for {} players, not {}", variant.id, seats, players));
    }
    if (seats == players) return select_game(selection.name(), {std::string(variant.id)});
    possible.push_back(std::to_string(seats));
  }
  throw UsageError(tr("{} cannot be played by {}; the number of players may be: {}", entry.id,
                      players, join(possible, ", ")));
}

}  // namespace jeux::controller
