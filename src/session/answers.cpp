#include "src/session/answers.hpp"

#include <map>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/session/throw_counts.hpp"
#include "src/session/turn_list.hpp"

namespace jeux::session {
namespace {

Words describe_seeds(const Board& board, const Scene& scene) {
  Words pits;
  for (int point = 0; point < board.size(); ++point) {
    if (scene.points[point].empty()) continue;
    pits.push_back(fmt::format("{} {}", board.name(point), scene.points[point].front().count));
  }
  return {tr("Seeds: {}.", join(pits, ", "))};
}

std::string owner_of(const Game& game, Colour colour) {
  controller::Seats owners;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    owners[seat] = game.seats()[seat].colour == colour;
  }
  return join(controller::seat_names(game, owners), tr(" and "));
}

/// A line for each kind of piece of each colour.
Words describe_pieces(const Game& game, const Scene& scene) {
  std::map<std::pair<Colour, std::string>, Words> places;
  for (int point = 0; point < game.board().size(); ++point) {
    const std::vector<Piece>& pile = scene.points[point];
    for (const Piece& piece : pile) {
      if (piece.figure == Figure::Seed) return describe_seeds(game.board(), scene);
      std::string place = shown_point(game.board(), point);
      if (piece.count > 1) place += fmt::format(" ({})", piece.count);
      if (pile.size() > 1 && &piece == &pile.back()) place = tr("{} on top", place);
      places[{piece.colour, tr(piece.name)}].push_back(place);
    }
  }
  Words lines;
  for (const auto& [kind, points] : places) {
    const std::string owner = owner_of(game, kind.first);
    lines.push_back(tr("{}: {}.", owner.empty() ? kind.second : owner + ", " + kind.second,
                       join(points, ", ")));
  }
  if (lines.empty()) lines.push_back(tr("The board is empty."));
  return lines;
}

Words describe_history(const Position& position, Seat viewer) {
  Words lines;
  const TurnList list(position, viewer);
  for (const Turn& turn : list.turns()) {
    lines.push_back(fmt::format("{}. {} {}", lines.size() + 1, position.game().seat_name(turn.seat),
                                join(list.tokens(turn), " ")));
  }
  if (lines.empty()) lines.push_back(tr("Nothing has been played yet."));
  return lines;
}

}  // namespace

Words answer(const GameClient& client, Verb verb) {
  const Position& position = client.position();
  const GameStatus status = client.status();
  switch (verb) {
    case Verb::Moves:
      if (status.outcome.over()) throw Error(tr("the game is over"));
      if (!status.awaited) throw Error(tr("it is not your turn"));
      return {join(shown_tokens(position), " ")};
    case Verb::Pieces: return describe_scene(position.game(), position.scene(status.viewer));
    case Verb::History: return describe_history(position, status.viewer);
    case Verb::Dice: return describe_throws(position, status.viewer);
    case Verb::Clock:
      if (!status.clocks.timed()) throw Error(tr("this game has no clock"));
      return {describe_clocks(position.game(), status.clocks)};
    case Verb::Say:
      if (status.talk.empty()) throw Error(tr("nothing has been said"));
      return status.talk;
    default: require_no_secrets(client); return {position.text()};
  }
}

Words describe_scene(const Game& game, const Scene& scene) {
  Words lines = describe_pieces(game, scene);
  for (std::string& line : describe_surroundings(game, scene)) lines.push_back(std::move(line));
  return lines;
}

Words describe_surroundings(const Game& game, const Scene& scene) {
  Words lines;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    const Words tallies = tallies_of(scene, seat);
    if (!tallies.empty()) lines.push_back(tr("{}: {}.", game.seat_name(seat), join(tallies, ", ")));
  }
  for (const std::string& note : scene.notes) lines.push_back(as_sentence(note));
  if (scene.thrown && scene.thrown->kind == Throw::Kind::Dice) {
    Words faces;
    for (const int face : scene.thrown->faces) faces.push_back(std::to_string(face));
    lines.push_back(tr("Dice: {}.", join(faces, " ")));
  } else if (scene.thrown) {
    lines.push_back(tr("Throw: {}.", scene.thrown->value));
  }
  if (!scene.hand.empty()) lines.push_back(tr("Your cards: {}.", join(scene.hand, " ")));
  if (!scene.hand_meanings.empty()) lines.push_back(join(card_glosses(scene), tr("; ")) + ".");
  return lines;
}

Words card_glosses(const Scene& scene) {
  Words glosses;
  for (std::size_t card = 0; card < scene.hand_meanings.size(); ++card) {
    std::string gloss = tr("{}: {}", scene.hand[card], scene.hand_meanings[card]);
    if (glosses.empty() || glosses.back() != gloss) glosses.push_back(std::move(gloss));
  }
  return glosses;
}

Words tallies_of(const Scene& scene, Seat seat) {
  Words tallies;
  for (const Tally& tally : scene.tallies) {
    if (tally.seat == seat) tallies.push_back(shown_tally(tally));
  }
  return tallies;
}

std::string describe_clocks(const Game& game, const controller::Clocks& clocks) {
  Words faces;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (clocks.control(seat))
      faces.push_back(game.seat_name(seat) + " " + controller::clock_face(clocks.remaining(seat)));
  }
  return tr("Clocks: {}.", join(faces, ", "));
}

Parting parting_for(const GameClient& client, Verb verb) {
  const GameStatus status = client.status();
  switch (verb) {
    case Verb::Next: require_task(client); return Parting::Next;
    case Verb::Lobby:
      if (status.task) throw Error(tr("that is only for a game"));
      return Parting::Lobby;
    case Verb::Practice:
      if (status.vacant.none() || status.own.none())
        throw Error(tr("that is only for a player whose table waits for others"));
      return Parting::Practice;
    default: return verb == Verb::Menu ? Parting::Menu : Parting::Quit;
  }
}

void require_task(const GameClient& client) {
  if (!client.status().task) throw Error(tr("that is only for a lesson or a puzzle"));
}

void require_no_secrets(const GameClient& client) {
  if (client.position().game().has_secrets() && !client.status().outcome.over()) {
    throw Error(tr("that would show the hidden cards; wait for the end of the game"));
  }
}

}  // namespace jeux::session
