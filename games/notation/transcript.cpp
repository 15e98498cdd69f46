#include "games/notation/transcript.hpp"

#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux {

void Transcript::tag(std::string name, std::string value) {
  if (!value.empty()) tags.push_back({std::move(name), std::move(value)});
}

void Transcript::add(Phrase phrase) {
  if (phrases.size() > most_game_phrases) {
    throw Error(tr("a game has at most {} actions", most_game_actions));
  }
  phrases.push_back(std::move(phrase));
}

void Transcript::fail(std::uint64_t at, std::string cause) {
  if (fault.text.empty()) fault = {at, std::move(cause)};
}

}  // namespace jeux
