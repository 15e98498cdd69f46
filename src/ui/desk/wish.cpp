#include "src/ui/desk/wish.hpp"

namespace jeux::ui::desk {

std::optional<Wish> wish_of(study::Study& study, const study::Command& command) {
  if (command.verb == study::Verb::Play)
    return Wish{{.game = study.game_from_here(command.argument)}};
  if (command.verb == study::Verb::Retry) {
    const controller::Seats seats = study.seats_to_retry(command.argument);
    study.show(study::View::Review);
    return seats.any() ? std::optional(Wish{.retried = seats}) : std::nullopt;
  }
  if (command.verb != study::Verb::Common) return std::nullopt;
  if (command.common == session::Verb::Quit) return Wish{{session::Parting::Quit}};
  return command.common == session::Verb::Menu ? std::optional(Wish{}) : std::nullopt;
}

}  // namespace jeux::ui::desk
