#include "games/families/sowing/foreign.hpp"

#include <algorithm>

#include "base/translation.hpp"
#include "games/families/sowing/awale.hpp"

namespace jeux::sowing {
namespace {

/// a1 to f1 are South's pits, and f2 to a2 are North's.
std::optional<Point> pit_at(std::string_view square) {
  const std::string name = fold(square);
  if (name.size() != 2 || name[0] < 'a' || name[0] > 'f') return std::nullopt;
  if (name[1] == '1') return name[0] - 'a';
  if (name[1] == '2') return twelve_pits - 1 - (name[0] - 'a');
  return std::nullopt;
}

/// The pit that is sown and the one that gets its last seed, as in "c1f2".
std::optional<ForeignMove> move_by_squares(Position& position, std::string_view word) {
  if (word.size() != 4) return std::nullopt;
  const std::optional<Point> first = pit_at(word.substr(0, 2));
  const std::optional<Point> last = pit_at(word.substr(2));
  if (!first || !last) return std::nullopt;
  // A letter is taken in either case, so the other seat's pit must not become one.
  if (!position.outcome().over() && *first / Awale::width != position.actor()) {
    return ForeignMove{std::string(word)};
  }
  const Board& board = position.game().board();
  const Scene scene = position.scene(every_seat);
  const int seeds = scene.points[*first].empty() ? 0 : scene.points[*first].front().count;
  const int reached = (*first + (seeds - 1) % (twelve_pits - 1) + 1) % twelve_pits;
  ForeignMove move{board.name(*first)};
  if (reached != *last) {
    move.doubt = tr("the file has its last seed fall in {}, but it falls in {}", board.name(*last),
                    board.name(reached));
  }
  return move;
}

/// "4S,2,1S": seeds are marked with a letter, and a bare number is a run of empty pits.
Words pits_of_row(std::string_view row) {
  Words pits;
  for (const std::string& field : split(row, ",")) {
    if (const auto empties = parse_decimal(field)) {
      pits.insert(pits.end(), std::min<std::uint64_t>(*empties, twelve_pits), "0");
    } else {
      pits.push_back(field.substr(0, field.size() - 1));
    }
  }
  return pits;
}

bool is_mover(std::string_view field) {
  return field == "S" || field == "N";
}

}  // namespace

const Foreign& awale_foreign() {
  static const Foreign notations{.rules_tags = {{"Variant", "Oware", "abapa"}},
                                 .move = move_by_squares};
  return notations;
}

std::string own_awale_position(std::string_view text) {
  Words fields = split(text, "-/ ");
  // PlayStrategy: North's row from its last pit, South's, the stores, the mover, the move's number.
  if ((fields.size() == 5 || fields.size() == 6) && is_mover(fields[4])) {
    Words north = pits_of_row(fields[0]);
    std::ranges::reverse(north);
    return join({join(pits_of_row(fields[1]), ","), join(north, ","), fields[2] + "," + fields[3],
                 fields[4] == "S" ? "1" : "2"},
                " ");
  }
  // OGN: the twelve pits, the stores and the mover.
  if (fields.size() != 15 || !is_mover(fields[14])) return std::string(text);
  const auto list = [&](int first, int end) {
    return join({fields.begin() + first, fields.begin() + end}, ",");
  };
  return join({list(0, 6), list(6, 12), list(12, 14), fields[14] == "S" ? "1" : "2"}, " ");
}

}  // namespace jeux::sowing
