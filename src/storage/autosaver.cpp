#include "src/storage/autosaver.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/record/reader.hpp"
#include "src/storage/results.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::storage {
namespace {

std::string shown_path(const std::filesystem::path& path) {
  return printable(path.string(), 200);
}

bool may_replace(const std::filesystem::path& path, const SavedGame& saved) {
  std::error_code failure;
  if (!std::filesystem::exists(path, failure)) return true;
  if (!std::filesystem::is_regular_file(path, failure)) return false;
  if (std::filesystem::is_empty(path, failure)) return true;
  record::RecordReader reader(path.string(), {saved.game().shared_from_this()});
  const record::ReadGame first = *reader.next();
  return first.error.empty() && !reader.next() && game_id(first.record) == saved.id;
}

}  // namespace

void Autosaver::keep(const SavedGame& saved) {
  const std::string text = write_save(saved, Words(max_seats, user()), saved.tags);
  warning_.clear();
  try {
    keep_save(saved, text);
  } catch (const std::system_error& error) {
    warning_ = tr("Not saved: {}.", error.code().message());
    if (!storage_.is_confined()) warning_ += " " + shown_path(storage_.unfinished_folder());
  }
  try {
    if (copy_) copy_->replace(text);
  } catch (const std::system_error& error) {
    warning_ = tr("Not saved: {}.", error.code().message()) + " " + shown_path(copy_->path());
  }
}

void Autosaver::copy_to(std::string_view name, const SavedGame& saved) {
  std::error_code failure;
  const std::filesystem::path named = std::filesystem::absolute(storage_.named_file(name), failure);
  // Through any link, which a renaming would otherwise replace.
  std::filesystem::path path = std::filesystem::weakly_canonical(named, failure);
  if (failure) path = named;
  if ((copy_ && copy_->path() == path) || (save_ && save_->path() == path)) return;
  std::optional<HeldFile> file = HeldFile::hold(path);
  if (!file) throw Error(tr("another game is being saved in {}", shown_path(name)));
  if (!may_replace(path, saved)) {
    throw Error(
        tr("{} holds something else, and is left as it is; name a new file", shown_path(name)));
  }
  copy_ = std::move(file);
  keep(saved);
}

void Autosaver::move_on(const SavedGame& saved) {
  if (save_ && saved.untouched()) save_->remove();
  save_.reset();
  copy_.reset();
  result_added_ = false;
}

void Autosaver::settle() {
  try {
    if (save_) save_->settle();
    if (copy_) copy_->settle();
  } catch (const std::system_error& error) {
    if (warning_.empty()) warning_ = tr("Not saved: {}.", error.code().message());
  }
}

std::string Autosaver::whereabouts() {
  settle();
  if (!warning_.empty()) return warning_;
  if (storage_.is_confined() || !save_) return tr("The game is saved.");
  return tr("The game is saved in {}", shown_path((copy_ ? copy_ : save_)->path()));
}

void Autosaver::keep_save(const SavedGame& saved, const std::string& text) {
  const bool over = saved.controller.over();
  const std::filesystem::path folder =
      over ? storage_.finished_folder() : storage_.unfinished_folder();
  if (!save_) save_ = HeldFile::hold(folder / Storage::save_name(saved.game().selection().name()));
  storage_.make_room(save_->path(), text.size());
  // A kill between the writing and the moving must leave an unfinished game where it is looked for.
  if (!over || !std::filesystem::exists(save_->path())) save_->move_to(folder);
  save_->replace(text);
  save_->move_to(folder);
  if (over && !result_added_) add_result(storage_, saved);
  result_added_ = result_added_ || over;
}

}  // namespace jeux::storage
