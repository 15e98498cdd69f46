#include "src/session/game_start.hpp"

#include "base/draft.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/guide/advice.hpp"
#include "src/record/reader.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::session {
namespace {

/// No game can be taken from the file, whatever the options.
class Unreadable : public Error {
 public:
  using Error::Error;
};

std::optional<Selection> wanted_game(const storage::PlayOptions& options) {
  if (options.game.empty()) return std::nullopt;
  return storage::chosen_game(options)->selection();
}

/// Any variants will do unless some are asked for.
bool is_wanted(const std::optional<Selection>& wanted, std::string_view name) {
  if (!wanted) return true;
  return wanted->name() == (wanted->variants.empty() ? name.substr(0, name.find('+')) : name);
}

void choose_save(GameStart& start, const std::filesystem::path& path, bool damaged,
                 const storage::Storage& storage) {
  std::error_code failure;
  if (!std::filesystem::equivalent(path.parent_path(), storage.unfinished_folder(), failure))
    return;
  const std::filesystem::path save =
      damaged ? path.parent_path() / storage::Storage::rescue_name(path) : path;
  if (damaged && std::filesystem::exists(save, failure)) return;
  start.save = HeldFile::hold(save);
  if (!start.save)
    start.remarks.push_back(tr("This game is open elsewhere, so a copy of it goes on here."));
}

}  // namespace

GameStart open_new_game(const storage::PlayOptions& options) {
  GameStart start{storage::new_game(options)};
  const Selection& rules = start.saved->game().selection();
  if (rules.variants.empty() && is_lopsided(rules) && start.saved->counts)
    start.remarks.push_back(warning_of_bias(start.saved->game()));
  return start;
}

GameStart open_file(const std::filesystem::path& path, const storage::PlayOptions& options,
                    const storage::Storage& storage) {
  const std::string name = printable(path.string(), 200);
  const std::optional<Selection> wanted = wanted_game(options);
  sweep_drafts(path.parent_path());
  record::RecordReader reader(path.string(), {wanted ? wanted->entry->make(*wanted) : nullptr});
  record::ReadGame read = *reader.next();
  if (!read.record.tree) throw Unreadable(read.error);
  const std::string held = read.record.position().game().selection().name();
  if (!is_wanted(wanted, held))
    throw Error(tr("{} holds a game of {}, not of {}", name, held, wanted->name()));
  GameStart start;
  try {
    start.saved = storage::saved_game_of(read.record, options.usual_level);
  } catch (const Error& error) {
    throw Unreadable(tr("{}: {}", name, error.what()));
  }
  storage::apply_options(*start.saved, options);
  start.remarks.insert(start.remarks.end(), read.warnings.begin(), read.warnings.end());
  if (!read.error.empty()) {
    start.remarks.push_back(tr(
        "{}. The file is left as it is, and the game goes on from before the fault.", read.error));
  } else if (reader.next()) {
    start.remarks.push_back(tr("{} holds several games; this is the first.", name));
  }
  choose_save(start, path, !read.error.empty(), storage);
  // An old result is not the person's to claim again.
  if (start.saved->controller.over() && !start.save) start.saved->counts = false;
  return start;
}

GameStart open_latest(const storage::PlayOptions& options, const storage::Storage& storage) {
  const std::optional<Selection> wanted = wanted_game(options);
  Words passed_over;
  for (const storage::SaveFile& saved : storage.unfinished_games()) {
    if (!is_wanted(wanted, saved.game)) continue;
    if (const auto aside = storage::Storage::set_aside_if_wiped(saved.path)) {
      const std::string name = storage.is_confined() ? aside->filename() : *aside;
      passed_over.push_back(
          tr("A save was empty or wiped, and is set aside: {}.", printable(name, 300)));
      continue;
    }
    try {
      GameStart start = open_file(saved.path, options, storage);
      start.remarks.insert(start.remarks.begin(), passed_over.begin(), passed_over.end());
      return start;
    } catch (const Unreadable& error) {
      passed_over.push_back(tr("{}. The file is left as it is.", error.what()));
    }
  }
  if (!passed_over.empty())
    throw Error(tr("{} There is no other game to go on with.", join(passed_over, " ")));
  throw Error(wanted ? tr("there is no unfinished game of {}", wanted->name())
                     : tr("there is no unfinished game"));
}

std::unique_ptr<Session> begin_session(GameStart start, const storage::PlayOptions& options,
                                       const storage::Storage& storage,
                                       const std::optional<std::string>& copy) {
  storage::Autosaver autosaver(storage, std::move(start.save));
  if (copy) autosaver.copy_to(*copy, *start.saved);
  auto session = std::make_unique<Session>(std::move(*start.saved), options, std::move(autosaver));
  if (!start.remarks.empty()) session->tell({Event::Kind::Note, join(start.remarks, " ")});
  return session;
}

}  // namespace jeux::session
