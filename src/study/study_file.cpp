#include "src/study/study_file.hpp"

#include <system_error>

#include "base/translation.hpp"
#include "src/storage/named_file.hpp"

namespace jeux::study {

StudyFile::StudyFile(storage::Storage storage, const std::filesystem::path& source)
    : storage_(std::move(storage)) {
  std::error_code failure;
  if (source.empty()) return;
  const std::filesystem::path path = std::filesystem::weakly_canonical(source, failure);
  if (std::filesystem::equivalent(path.parent_path(), storage_.studies_folder(), failure))
    own_ = HeldFile::hold(storage_.studies_folder() / path.filename());
}

void StudyFile::keep(const Game& game, const std::string& text) {
  written_ = true;
  warning_.clear();
  const auto attempt = [&](const auto& write) {
    try {
      write();
    } catch (const std::system_error& error) {
      warning_ = tr("Not saved: {}.", error.code().message());
    }
  };
  attempt([&] {
    const std::filesystem::path folder = storage_.studies_folder();
    if (!own_) own_ = HeldFile::hold(folder / storage::Storage::save_name(game.selection().name()));
    storage_.make_room(own_->path(), text.size());
    own_->move_to(folder);
    own_->replace(text);
  });
  if (copy_) attempt([&] { copy_->replace(text); });
}

void StudyFile::copy_to(std::string_view name, const Game& game, std::string_view id) {
  const std::filesystem::path path = storage::resolve_name(storage_, name);
  const auto is_held = [&](const std::optional<HeldFile>& file) {
    return file && file->path() == path;
  };
  if (!is_held(own_) && !is_held(copy_)) copy_ = storage::hold_named(path, name, game, id);
}

std::string StudyFile::whereabouts() {
  try {
    for (const std::optional<HeldFile>* file : {&own_, &copy_}) {
      if (*file) (*file)->settle();
    }
  } catch (const std::system_error& error) {
    warning_ = tr("Not saved: {}.", error.code().message());
  }
  if (!warning_.empty()) return warning_;
  if (storage_.is_confined() || !own_) return tr("The study is saved.");
  return tr("The study is saved in {}", printable((copy_ ? copy_ : own_)->path().string(), 200));
}

}  // namespace jeux::study
