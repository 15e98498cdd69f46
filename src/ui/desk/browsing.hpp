#pragma once

#include "src/study/library.hpp"
#include "src/ui/plain/line_reader.hpp"
#include "src/ui/tui/terminal.hpp"

namespace jeux::ui::desk {

/// What a person picks in the list of their games.
struct Pick {
  enum class Kind : std::uint8_t { Back, Quit, Open, Review, Study, Delete };

  Kind kind = Kind::Back;
  /// One of their games, or else a game to study from its start.
  const study::KeptGame* kept = nullptr;
  const Entry* fresh = nullptr;
};

/// Where a person stands in that list, between their picks.
struct Browsing {
  study::Library library;
  std::string search;
  std::size_t row = 0;
  /// A sentence for them.
  std::string reply = {};
  /// How a guest comes back.
  std::string reminder = {};
};

Pick pick_on_screen(tui::Terminal& terminal, Browsing& browsing, const storage::Storage& storage);
Pick pick_in_lines(plain::LineReader& input, Browsing& browsing, const storage::Storage& storage);

}  // namespace jeux::ui::desk
