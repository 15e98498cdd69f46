// A person's way through the lessons. Where these give `Parting::Next`, it is time to play a game.
#pragma once

#include <string_view>

#include "src/storage/storage.hpp"
#include "src/ui/front/front_end.hpp"

namespace jeux::ui::lessons {

/// From the lesson with this id, or else from the first that is not done.
session::Parting take_lessons(front::FrontEnd& front, const Selection& selection,
                              const storage::Storage& storage, std::string_view first = {});

/// Asks for a game and takes its lessons, until the person leaves or wants to play. Sets `game` to
/// the last one chosen. If it names one already, its lessons come first.
session::Parting browse_lessons(front::FrontEnd& front, Selection& game,
                                const storage::Storage& storage, std::string_view first = {});

/// Offers the lessons if the person has never opened this game. A script is not asked.
session::Parting offer_lessons(front::FrontEnd& front, const Selection& selection,
                               const storage::Storage& storage);

}  // namespace jeux::ui::lessons
