#include "src/storage/autosaver.hpp"

#include "base/translation.hpp"
#include "src/storage/named_file.hpp"
#include "src/storage/results.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::storage {
namespace {

std::string shown_path(const std::filesystem::path& path) {
  return printable(path.string(), 200);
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
  const std::filesystem::path path = resolve_name(storage_, name);
  if ((copy_ && copy_->path() == path) || (save_ && save_->path() == path)) return;
  copy_ = hold_named(path, name, saved.game(), saved.id);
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
