#include "games/families/sowing/boards.hpp"

#include "games/families/sowing/laps.hpp"

namespace jeux::sowing {
namespace {

Setup bare_setup(const Selection& selection, Look look, int width) {
  std::vector<std::string> names;
  for (const char first : {'A', 'a'}) {
    for (int pit = 0; pit < width; ++pit) names.emplace_back(1, static_cast<char>(first + pit));
  }
  return {selection,
          Board::from_names(names),
          {{msgid("south"), Colour::White}, {msgid("north"), Colour::Black}},
          {look}};
}

constexpr double pit_width = 1.8;
constexpr double pit_spacing = 2.15;

/// With its name outside the board.
void dig_pit(Setup& setup, int pit, Seat owner, double column, bool upper) {
  const Vec at = Vec{column, upper ? -0.5 : 0.5} * pit_spacing;
  setup.plan.put(pit, {at, Form::Pit, {pit_width, pit_width}, Role::Plain, owner});
  setup.plan.captions.push_back({at + Vec{0, upper ? -1.25 : 1.35}, setup.board.name(pit)});
}

/// So many pits from the first, and back to it.
void add_ring(BoardPlan& plan, int first, int pits) {
  Line& ring = plan.tracks.emplace_back().points;
  for (int step = 0; step <= pits; ++step) ring.push_back(first + step % pits);
}

void name_seat(Setup& setup, Seat seat, Vec at) {
  setup.plan.captions.push_back({at, setup.seats[seat].id, Caption::Kind::Title, seat});
}

}  // namespace

Setup facing_rows(const Selection& selection, Look look, int width) {
  Setup setup = bare_setup(selection, look, width);
  for (int pit = 0; pit < width; ++pit) {
    dig_pit(setup, pit, 0, pit, false);
    dig_pit(setup, width + pit, 1, width - 1 - pit, true);
  }
  add_ring(setup.plan, 0, 2 * width);
  for (const Seat seat : {0, 1}) {
    const Vec at{pit_spacing * (seat == 0 ? width : -1), 0};
    setup.plan.put(setup.board.add_place(seat == 0 ? "S" : "N"),
                   {at, Form::Pit, {pit_width, pit_width + pit_spacing}, Role::Store, seat});
    name_seat(setup, seat, at + Vec{0, seat == 0 ? 2.425 : -2.325});
  }
  return setup;
}

Setup separate_rings(const Selection& selection, Look look) {
  constexpr int across = six_pits / 2;
  Setup setup = bare_setup(selection, look, six_pits);
  for (int pit = 0; pit < twelve_pits; ++pit) {
    const int seat = pit / six_pits;
    const bool upper = pit % six_pits / across != seat;
    const int column = upper ? across - 1 - pit % across : pit % across;
    dig_pit(setup, pit, seat, column + seat * (across + 0.4), upper);
  }
  for (const Seat seat : {0, 1}) {
    add_ring(setup.plan, seat * six_pits, six_pits);
    name_seat(setup, seat, {(1 + seat * (across + 0.4)) * pit_spacing, 2.9});
  }
  return setup;
}

}  // namespace jeux::sowing
