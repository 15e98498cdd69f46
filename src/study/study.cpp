// The state of a study. Its commands are in study_commands.cpp.

#include "src/study/study.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/session/move_input.hpp"

namespace jeux::study {

Study::Study(std::vector<Notebook> notebooks, storage::PlayOptions options,
             storage::Storage storage, View view)
    : options_(std::move(options)),
      storage_(std::move(storage)),
      notebooks_(std::move(notebooks)),
      view_(view),
      reviews_(view == View::Review) {
  turn_to(0);
}

const analysis::Judgement* Study::judgement() const {
  const bool on_main_line = notebook().depth() < notebook().line().shared;
  return on_main_line && reviews_ ? assistant_->review().at(notebook().depth()) : nullptr;
}

const analysis::Judgement* Study::mistake() const {
  const analysis::Judgement* found = judgement();
  return found != nullptr && found->grade != analysis::Grade::Sound ? found : nullptr;
}

void Study::keep_reviewing() {
  reviews_ = true;
  follow();
}

Words Study::collect() {
  wakeup_.drain();
  const bool loading = assistant_->loader() != nullptr;
  std::ranges::move(assistant_->collect(), std::back_inserter(told_));
  if (view_ == View::Explorer && !assistant_->has_explorer() && assistant_->loader() == nullptr)
    view_ = View::Values;
  if (loading && assistant_->loader() == nullptr) follow();
  return std::exchange(told_, {});
}

void Study::tell(std::string sentence) {
  told_.push_back(std::move(sentence));
  wakeup_.wake();
}

void Study::change(const std::function<void(Notebook&)>& act) {
  if (editor_) throw Error(tr("a position is being set up: type 'done' or 'cancel' first"));
  act(edited());
  follow();
}

void Study::show(View view) {
  change([&](Notebook& notebook) {
    if (view == View::Review) notebook.go_to(std::min(notebook.depth(), notebook.line().shared));
    view_ = view;
    reviews_ = reviews_ || view == View::Review;
  });
}

void Study::play(std::string_view move) {
  const bool word = move.size() > 3 && move.find_first_of("0123456789 -") == std::string_view::npos;
  std::vector<Action> actions;
  try {
    if (editor_) throw Error(tr("the editor takes 'put', 'remove', 'set', 'turn' and 'done'"));
    if (position().outcome().over()) throw Error(tr("the game is over"));
    actions = session::read_move(position(), move);
  } catch (const Error&) {
    if (!word || nearest_verb(move).empty()) throw;
    throw Error(tr("no command '{}'{}", printable(move), nearest_verb(move)));
  }
  change([&](Notebook& notebook) {
    notebook.play(actions);
    if (view_ == View::Review) view_ = View::Values;
  });
}

void Study::walk(Action action) {
  std::vector<Action> line{action};
  if (const analysis::Valuation* valued = assistant_->ranking().find(action)) line = valued->line;
  // The review's lines are those that its reason speaks of.
  if (const analysis::Judgement* judged = view_ == View::Review ? judgement() : nullptr) {
    if (judged->best.action == action) line = judged->best.line;
    if (judged->played.action == action) line = judged->played.line;
    if (judged->why.line.size() > line.size() && judged->why.line[0] == action)
      line = judged->why.line;
  }
  change([&](Notebook& notebook) {
    notebook.walk(line);
    if (view_ == View::Review) view_ = View::Values;
  });
}

bool Study::go_to_mistake(bool forward) {
  const std::size_t here = std::min(notebook().depth(), notebook().line().shared);
  std::optional<std::size_t> found;
  for (const auto& [index, judgement] : assistant_->review().choices()) {
    const bool beyond =
        forward ? index > here && !found : index < notebook().depth() && index <= here;
    if (beyond && judgement.grade != analysis::Grade::Sound) found = index;
  }
  if (found) change([&](Notebook& notebook) { notebook.go_to_main(*found); });
  return found.has_value();
}

void Study::turn_to(std::size_t notebook) {
  current_ = notebook;
  editor_.reset();
  if (!assistant_ || !assistant_->serves(game()))
    assistant_ = std::make_unique<Assistant>(game(), options_, wakeup_);
  side_ = controller::first_seat(edited().people());
  follow();
}

Words Study::paste(std::string_view text) {
  Pasted pasted = read_paste(text, position());
  if (pasted.records.empty()) {
    change([&](Notebook& notebook) { notebook.play(pasted.actions); });
    return {};
  }
  if (editor_) {
    const Position& position = pasted.records.front().position();
    if (!assistant_->serves(position.game())) throw Error(tr("that is a position of another game"));
    editor_.emplace(position);
    return {};
  }
  std::vector<Notebook> notebooks;
  notebooks.reserve(pasted.records.size());
  for (record::Record& record : pasted.records) notebooks.emplace_back(std::move(record), storage_);
  return add(std::move(notebooks));
}

std::optional<Command> Study::command_in(std::string_view line) const {
  return !editor_ && position().find(trimmed(line)) ? std::nullopt : read_command(line);
}

std::string Study::copied(std::string_view what) const {
  const std::string word = fold(what);
  const bool record = word.empty() || word == "record" || word == "partie";
  if (!record && word != "position")
    throw Error(tr("copy takes 'position' or nothing, not '{}'", printable(what)));
  if (editor_) return editor_->text();
  return record ? std::string(trimmed(notebook().text())) : position().text();
}

controller::Seats Study::seats_to_retry(std::string_view named) const {
  return named.empty() ? notebook().people() : controller::read_seats(game(), named);
}

session::GameStart Study::game_from_here(std::string_view seat) const {
  if (editor_) throw Error(tr("a position is being set up: type 'done' or 'cancel' first"));
  if (position().outcome().over()) throw Error(tr("the game is over"));
  storage::PlayOptions options = storage::without_game(options_);
  options.game = game().selection().name();
  options.side = seat.empty() ? game().seats()[position().turn_seat()].id : std::string(seat);
  if (const std::string origin = position().origin(); !origin.empty()) options.position = origin;
  options.moves = join(position().tokens_seen_by(every_seat), " ");
  return session::open_new_game(options);
}

Words Study::whereabouts() {
  Words lines;
  for (Notebook& notebook : notebooks_) {
    if (notebook.file().exists()) lines.push_back(notebook.file().whereabouts());
  }
  return lines;
}

void Study::follow() {
  // The search would slow the reading down.
  const bool loading = view_ == View::Explorer && assistant_->loader() != nullptr;
  assistant_->follow(notebook(), view_ != View::Review && !editor_ && !loading, reviews_);
}

Words Study::add(std::vector<Notebook> notebooks) {
  if (notebooks_.size() > 2 * most_notebooks) throw Error(tr("too many games are open"));
  // A board on which nothing has been done is not worth turning back to.
  const bool blank =
      notebooks_.size() == 1 && position().origin().empty() &&
      notebook().tree().first_child(record::GameTree::root) == record::GameTree::none &&
      !edited().file().exists();
  if (blank) notebooks_.clear();
  const std::size_t first = notebooks_.size();
  std::ranges::move(notebooks, std::back_inserter(notebooks_));
  turn_to(first);
  if (notebooks_.size() == 1) return {};
  return {tr("This is game {} of {}.", current_ + 1, notebooks_.size())};
}

Action Study::action_typed(std::string_view move) const {
  if (position().outcome().over()) throw Error(tr("the game is over"));
  if (!move.empty()) return session::read_move(position(), move).front();
  if (const analysis::Judgement* judged = view_ == View::Review ? judgement() : nullptr)
    return judged->best.action;
  if (position().actor() == chance_seat) throw Error(tr("throw first"));
  const std::vector<analysis::Valuation>& ranked = assistant_->ranking().valuations;
  if (ranked.empty()) throw Error(tr("no move has been valued here"));
  return ranked.front().action;
}

}  // namespace jeux::study
