#pragma once

// The ways to the study board and to a person's games, on either front end.

#include "src/session/detour.hpp"
#include "src/study/library.hpp"
#include "src/ui/desk/wish.hpp"
#include "src/ui/front/front_end.hpp"

namespace jeux::ui::desk {

struct Pick;

class Desk {
 public:
  /// All three must outlive it.
  Desk(front::FrontEnd& front, const storage::PlayOptions& options, const storage::Storage& storage)
      : front_(&front), options_(&options), storage_(&storage) {}

  /// Until the person leaves the board.
  Departure open(study::Study& study, Entrance entrance = {});
  /// A board at the start of a game.
  Departure open(const Game& game) { return open(*game.start()); }
  /// A board at a position, with its history.
  Departure open(const Position& position);
  /// Reviews records, if there is a full screen. Leaving them ends the program.
  Departure step_through(std::vector<record::Record> records);
  /// From a game that is being played. Throws an Error.
  Departure take_detour(session::GameClient& client, const session::Detour& detour);
  /// The list of the person's games, until they leave it.
  Departure browse(std::string search = {});

 private:
  std::optional<session::Parting> try_again(study::Study& study, controller::Seats seats);
  Departure take(const Pick& pick);
  Departure open_kept(const study::KeptGame& kept, study::View view);
  study::Study study_of(record::Record record, study::View view) const;

  front::FrontEnd* front_;
  const storage::PlayOptions* options_;
  const storage::Storage* storage_;
};

}  // namespace jeux::ui::desk
