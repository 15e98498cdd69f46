#include "src/storage/named_file.hpp"

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/record/reader.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::storage {
namespace {

bool may_replace(const std::filesystem::path& path, const Game& game, std::string_view id) {
  std::error_code failure;
  if (!std::filesystem::exists(path, failure)) return true;
  if (!std::filesystem::is_regular_file(path, failure)) return false;
  if (std::filesystem::is_empty(path, failure)) return true;
  record::RecordReader reader(path.string(), {game.shared_from_this()});
  const record::ReadGame first = *reader.next();
  return first.error.empty() && !reader.next() && game_id(first.record) == id;
}

}  // namespace

std::filesystem::path resolve_name(const Storage& storage, std::string_view name) {
  std::error_code failure;
  const std::filesystem::path named = std::filesystem::absolute(storage.named_file(name), failure);
  const std::filesystem::path path = std::filesystem::weakly_canonical(named, failure);
  return failure ? named : path;
}

HeldFile hold_named(const std::filesystem::path& path, std::string_view name, const Game& game,
                    std::string_view id) {
  std::optional<HeldFile> file = HeldFile::hold(path);
  if (!file) throw Error(tr("another game is being saved in {}", printable(name, 200)));
  if (!may_replace(path, game, id)) {
    throw Error(
        tr("{} holds something else, and is left as it is; name a new file", printable(name, 200)));
  }
  return std::move(*file);
}

}  // namespace jeux::storage
