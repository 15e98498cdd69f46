#include "src/session/adviser.hpp"

#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/analysis/hint.hpp"
#include "src/session/search_gate.hpp"
#include "src/session/search_options.hpp"

namespace jeux::session {

void Adviser::start(const Position& position, const storage::PlayOptions& options) {
  ai::PlayerOptions search = player_options(options, analysis::usual_level);
  // Several threads would not give the same hint twice.
  search.threads = 1;
  hint_.start([search, asked = position.clone()](const std::stop_token& stop) {
    const Descriptor place = pass_search_gate(stop);
    analysis::Analyst analyst(asked->game(), search);
    const analysis::Hint hint = analysis::find_hint(analyst, *asked, stop);
    return Event{Event::Kind::Hint,
                 tr("Hint: {}", shown_token(asked->game(), hint.best.action)),
                 hint.best.action,
                 {hint.clue.words, hint.clue.points, hint.explanation(*asked)}};
  });
}

}  // namespace jeux::session
