#include "src/ui/desk/desk.hpp"

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/learn/exercise/exercise.hpp"
#include "src/session/answers.hpp"
#include "src/study/second_try.hpp"
#include "src/ui/desk/board_screen.hpp"
#include "src/ui/desk/browsing.hpp"
#include "src/ui/desk/line_board.hpp"

namespace jeux::ui::desk {

using session::Parting;

Departure Desk::open(study::Study& study, Entrance entrance) {
  std::optional<BoardScreen> screen;
  if (front_->terminal() != nullptr)
    screen.emplace(study, *options_, front_->terminal()->display(), entrance);
  LineBoard lines(study, *options_, front_->input());
  for (;;) {
    Wish wish = screen ? screen->run(*front_->terminal()) : lines.run();
    if (wish.retried.any()) {
      const std::optional<Parting> parting = try_again(study, wish.retried);
      if (!parting) continue;
      wish.departure.parting = *parting;
    }
    wish.departure.last_words = study.whereabouts();
    return std::move(wish.departure);
  }
}

Departure Desk::open(const Position& position) {
  study::Study study = study_of(study::record_of(position.clone()), study::View::Values);
  study.execute({study::Verb::End});
  return open(study, {.nested = true});
}

Departure Desk::step_through(std::vector<record::Record> records) {
  if (front_->terminal() == nullptr) return {Parting::Quit};
  std::vector<study::Notebook> notebooks;
  notebooks.reserve(records.size());
  for (record::Record& record : records) notebooks.emplace_back(std::move(record), *storage_);
  study::Study study(std::move(notebooks), *options_, *storage_, study::View::Review);
  Departure departure = open(study);
  if (!departure.game) departure.parting = Parting::Quit;
  return departure;
}

Departure Desk::take_detour(session::GameClient& client, const session::Detour& detour) {
  session::require_no_secrets(client);
  const session::GameStatus status = client.status();
  const bool reviews = detour.verb == session::Verb::Review;
  client.note_help();
  study::Study study =
      study_of(study::record_of(client), reviews ? study::View::Review : study::View::Values);
  study.change([&](study::Notebook& notebook) {
    if (status.own.any()) notebook.set_people(status.own);
    notebook.go_to(detour.step);
  });
  study.turn_to(0);
  return open(study, {detour.turned, true});
}

Departure Desk::browse(std::string search) {
  Browsing browsing{.search = std::move(search), .reminder = options_->reminder};
  for (Words last_words;;) {
    browsing.library = study::read_library(*storage_);
    if (browsing.reply.empty() && !browsing.library.faults.empty())
      browsing.reply = as_sentence(browsing.library.faults.front());
    const Pick pick = front_->terminal() != nullptr
                          ? pick_on_screen(*front_->terminal(), browsing, *storage_)
                          : pick_in_lines(front_->input(), browsing, *storage_);
    if (pick.kind == Pick::Kind::Back || pick.kind == Pick::Kind::Quit)
      return {pick.kind == Pick::Kind::Back ? Parting::Menu : Parting::Quit, {}, last_words};
    try {
      Departure departure = take(pick);
      if (departure.game || departure.parting != Parting::Menu) return departure;
      last_words = std::move(departure.last_words);
    } catch (const Error& error) {
      browsing.reply = as_sentence(error.what());
    }
  }
}

Departure Desk::take(const Pick& pick) {
  if (pick.kept == nullptr) return open(*pick.fresh->make({pick.fresh, {}}));
  const study::KeptGame& kept = *pick.kept;
  if (pick.kind == Pick::Kind::Delete) {
    study::delete_study(kept);
    return {};
  }
  const bool opens_game =
      pick.kind == Pick::Kind::Open && kept.shelf != study::KeptGame::Shelf::Study;
  if (opens_game && kept.line.result == "none")
    return {.game = session::open_file(kept.path, storage::without_game(*options_), *storage_)};
  return open_kept(kept, opens_game || pick.kind == Pick::Kind::Review ? study::View::Review
                                                                       : study::View::Values);
}

/// Nothing if the person comes back to the board.
std::optional<Parting> Desk::try_again(study::Study& study, controller::Seats seats) {
  const std::vector<analysis::Judgement> mistakes =
      study::mistakes_of(study.assistant().review(), seats);
  if (mistakes.empty()) {
    study.tell(tr("There is no mistake to try again."));
    return std::nullopt;
  }
  // One search at a time keeps within the memory allowed.
  study.assistant().dismiss();
  auto analyst =
      std::make_shared<analysis::Analyst>(study.game(), study::review_options(*options_));
  const std::unique_ptr<Position> game = study.notebook().main_position();
  Parting parting = Parting::Next;
  std::size_t set = 0;
  int found = 0;
  for (; set < mistakes.size() && parting == Parting::Next; ++set) {
    std::unique_ptr<Position> position = game->clone();
    position->rewind(mistakes[set].index);
    learn::Exercise exercise(tr("Try again: {} of {}", set + 1, mistakes.size()),
                             std::move(position),
                             std::make_shared<study::SecondTry>(mistakes[set], analyst));
    if (set + 1 == mistakes.size()) exercise.lead_to(tr("Review"));
    parting = front_->play(exercise);
    const learn::Effort& effort = exercise.effort();
    found += effort.solved && !effort.hinted && effort.misses == 0 ? 1 : 0;
  }
  analyst.reset();
  study.keep_reviewing();
  study.tell(tr("Found at the first try: {} of {}.", found, set));
  return parting == Parting::Next || parting == Parting::Menu ? std::nullopt
                                                              : std::optional(parting);
}

Departure Desk::open_kept(const study::KeptGame& kept, study::View view) {
  if (kept.shelf == study::KeptGame::Shelf::Unfinished && kept.fault.empty()) {
    const storage::PlayOptions options = storage::without_game(*options_);
    session::GameStart start =
        session::open_file(kept.path, {.usual_level = options.usual_level}, *storage_);
    if (!start.save) throw Error(tr("that game is being played elsewhere"));
    const auto resumed = session::begin_session(std::move(start), options, *storage_);
    return take_detour(
        *resumed, {view == study::View::Review ? session::Verb::Review : session::Verb::Study});
  }
  if (kept.holds_secrets())
    throw Error(tr("that would show the hidden cards; wait for the end of the game"));
  study::ReadFile file = study::read_file(kept.path, kept.game, *storage_);
  study::Study study(std::move(file.notebooks), *options_, *storage_, view);
  for (std::string& remark : file.remarks) study.tell(std::move(remark));
  return open(study, {.nested = true});
}

study::Study Desk::study_of(record::Record record, study::View view) const {
  std::vector<study::Notebook> notebooks;
  notebooks.emplace_back(std::move(record), *storage_);
  return {std::move(notebooks), *options_, *storage_, view};
}

}  // namespace jeux::ui::desk
