#include "src/ui/print/kit.hpp"

#include <algorithm>
#include <set>

#include "base/random.hpp"
#include "base/translation.hpp"
#include "games/api/position.hpp"
#include "games/notation/wording.hpp"

namespace jeux::ui::print {
namespace {

/// One of each kind of piece, with a number as its count.
using Census = std::vector<Piece>;

bool alike(const Piece& one, const Piece& other) {
  return one.colour == other.colour && one.figure == other.figure;
}

int& count_of(Census& census, Piece kind) {
  const auto found =
      std::ranges::find_if(census, [&](const Piece& known) { return alike(known, kind); });
  kind.count = 0;
  return found != census.end() ? found->count : census.emplace_back(kind).count;
}

Census census_of(const Scene& scene) {
  Census census;
  for (const auto& pile : scene.points) {
    for (const Piece& piece : pile) count_of(census, piece) += piece.count;
  }
  return census;
}

struct Sightings {
  /// The most that were on the board at once, in the order in which the kinds were first seen.
  Census most;
  std::optional<Throw> lots;
  std::set<std::string> ranks;

  void note(const Scene& scene) {
    for (const Piece& kind : census_of(scene)) {
      int& count = count_of(most, kind);
      count = std::max(count, kind.count);
    }
    // While some dice are being rolled again, a scene shows only those that were kept.
    if (scene.thrown && (!lots || scene.thrown->faces.size() > lots->faces.size()))
      lots = scene.thrown;
    ranks.insert(scene.hand.begin(), scene.hand.end());
  }
};

Sightings watch_random_games(const Game& game) {
  constexpr int games = 20;
  constexpr std::size_t most_actions = 200;
  Sightings sightings;
  Random random(1);
  for (int played = 0; played < games; ++played) {
    const auto position = game.start();
    sightings.note(position->scene(0));
    while (!position->outcome().over() && position->history().size() < most_actions) {
      const std::vector<Action> legal = position->actions();
      position->play(legal[random.below(legal.size())]);
      sightings.note(position->scene(0));
    }
  }
  return sightings;
}

/// On the board, or in hand. Those in hand are of the first kind that their seat was seen with.
Census starting_pieces(const Game& game, const Census& seen) {
  const Scene start = game.start()->scene(no_seat);
  Census pieces = census_of(start);
  for (const Tally& tally : start.tallies) {
    const auto kind = std::ranges::find(seen, game.seats()[tally.seat].colour, &Piece::colour);
    if (std::string_view(tally.label) == "in hand" && kind != seen.end())
      count_of(pieces, *kind) += tally.count;
  }
  return pieces;
}

std::vector<Supply> supplies_of(const Game& game, const Census& seen) {
  if (seen.size() == 1 && seen.front().figure == Figure::Seed) return {{seen.front()}};
  Census pieces = starting_pieces(game, seen);
  const auto outgrows_its_side = [&](const Piece& kind) {
    int owned = 0;
    for (const Piece& piece : pieces) owned += piece.colour == kind.colour ? piece.count : 0;
    return kind.count > owned;
  };
  if (seen.size() == 2 && std::ranges::any_of(seen, outgrows_its_side)) {
    // Both sides draw on one stock, which may fill the board.
    Supply shared{seen.front(), seen.back()};
    shared.face.count = game.board().size();
    return {shared};
  }
  std::ranges::sort(pieces, {},
                    [](const Piece& piece) { return std::pair(piece.colour, piece.figure); });
  std::vector<Supply> supplies;
  for (const Piece& piece : pieces) {
    const auto promoted = std::ranges::find_if(seen, [&](const Piece& kind) {
      return kind.colour == piece.colour &&
             std::ranges::none_of(pieces, [&](const Piece& start) { return alike(start, kind); });
    });
    supplies.push_back({piece, promoted != seen.end() ? std::optional(*promoted) : std::nullopt});
  }
  return supplies;
}

/// The odds of the first card dealt are the numbers of each rank in the pack.
std::vector<Ranks> pack_of(const Game& game, const std::set<std::string>& ranks) {
  std::vector<Ranks> pack;
  const auto position = game.start();
  while (pack.empty() && !ranks.empty() && position->actor() == chance_seat) {
    for (const Action deal : position->actions()) {
      const std::string rank = shown_token(game, deal).substr(1);
      if (!ranks.contains(rank)) continue;
      const int copies = position->weight(deal);
      if (pack.empty() || pack.back().copies != copies) pack.push_back({copies});
      pack.back().names.push_back(rank);
    }
    position->play(position->actions().front());
  }
  return pack;
}

std::string owner_of(const Game& game, Colour colour) {
  Words names;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (game.seats()[seat].colour == colour) names.push_back(game.seat_name(seat));
  }
  return join(names, ", ");
}

std::string lots_needed(const Throw& lots) {
  const std::size_t count = lots.faces.size();
  switch (lots.kind) {
    case Throw::Kind::Sticks:
      return tr(
          "{} flat sticks, white on one face and dark on the other. Ice-lolly sticks coloured on "
          "one face will do, or coins.",
          count);
    case Throw::Kind::Cowries:
      return tr("{} cowrie shells. Coins will do: count heads as backs up.", count);
    default: return trn("{} die.", "{} dice.", static_cast<std::int64_t>(count));
  }
}

}  // namespace

Kit kit_of(const Game& game) {
  const Sightings sightings = watch_random_games(game);
  return {supplies_of(game, sightings.most), sightings.lots, pack_of(game, sightings.ranks)};
}

std::string describe(const Game& game, const Supply& supply) {
  const Piece& face = supply.face;
  const std::string pieces = fmt::format("{} × {}", tr(face.name), face.count);
  if (face.figure == Figure::Seed)
    return tr("{}; beans or beads are easier to handle than paper", pieces);
  const std::string owner = owner_of(game, face.colour);
  if (!supply.back) return tr("{}: {}", owner, pieces);
  if (supply.back->colour == face.colour)
    return tr("{}: {} (on the back: {})", owner, pieces, tr(supply.back->name));
  return tr("{} ({} on one face, {} on the other)", pieces, owner,
            owner_of(game, supply.back->colour));
}

Words other_needs(const Kit& kit) {
  Words needs;
  if (kit.lots) needs.push_back(lots_needed(*kit.lots));
  std::size_t cards = 0;
  Words groups;
  for (const Ranks& ranks : kit.pack) {
    cards += ranks.copies * ranks.names.size();
    groups.push_back(fmt::format("{} × ({})", ranks.copies, join(ranks.names, " ")));
  }
  if (cards > 0) needs.push_back(tr("A pack of {} playing cards: {}.", cards, join(groups, ", ")));
  return needs;
}

}  // namespace jeux::ui::print
