#include "src/session/opening.hpp"

#include "games/catalogue.hpp"
#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/record/reader.hpp"
#include "src/session/save_format.hpp"
#include "src/text/game_texts.hpp"

namespace jeux {
namespace {

std::optional<Selection> wanted_game(const PlayOptions& options) {
  if (options.game.empty()) return std::nullopt;
  const Selection selection = select_game(options.game, options.variants);
  return options.players ? with_players(selection, *options.players) : selection;
}

/// Any variants will do unless some are asked for.
bool is_wanted(const std::optional<Selection>& wanted, std::string_view name) {
  if (!wanted) return true;
  return wanted->name() == (wanted->variants.empty() ? name.substr(0, name.find('+')) : name);
}

void choose_save(Opening& opening, const std::filesystem::path& path, bool damaged,
                 const Storage& storage) {
  std::error_code failure;
  if (!std::filesystem::equivalent(path.parent_path(), storage.unfinished_folder(), failure))
    return;
  const std::filesystem::path save =
      damaged ? path.parent_path() / Storage::rescue_name(path) : path;
  if (damaged && std::filesystem::exists(save, failure)) return;
  opening.save = HeldFile::hold(save);
  if (!opening.save)
    opening.remarks.push_back(tr("This game is open elsewhere, so a copy of it goes on here."));
}

}  // namespace

Opening open_new_game(const PlayOptions& options) {
  Opening opening{new_sitting(options)};
  const std::string imbalance = imbalance_of(opening.sitting.game().selection());
  if (!imbalance.empty() && opening.sitting.counts) opening.remarks.push_back(imbalance);
  return opening;
}

Opening open_file(const std::filesystem::path& path, const PlayOptions& options,
                  const Storage& storage) {
  const std::string name = printable(path.string(), 200);
  const std::optional<Selection> wanted = wanted_game(options);
  RecordReader reader(path.string(), {wanted ? wanted->entry->make(*wanted) : nullptr});
  ReadGame read = *reader.next();
  if (!read.record.position) throw Error(read.error);
  const std::string held = read.record.position->game().selection().name();
  if (!is_wanted(wanted, held))
    throw Error(tr("{} holds a game of {}, not of {}", name, held, wanted->name()));
  Opening opening;
  try {
    opening.sitting = sitting_of(std::move(read.record), options.usual_level);
  } catch (const Error& error) {
    throw Error(tr("{}: {}", name, error.what()));
  }
  apply_options(opening.sitting, options);
  if (!read.warning.empty()) opening.remarks.push_back(read.warning);
  if (!read.error.empty()) {
    opening.remarks.push_back(tr(
        "{}. The file is left as it is, and the game goes on from before the fault.", read.error));
  } else if (reader.next()) {
    opening.remarks.push_back(tr("{} holds several games; this is the first.", name));
  }
  choose_save(opening, path, !read.error.empty(), storage);
  // An old result is not the person's to claim again.
  if (opening.sitting.outcome().over() && !opening.save) opening.sitting.counts = false;
  return opening;
}

Opening open_latest(const PlayOptions& options, const Storage& storage) {
  const std::optional<Selection> wanted = wanted_game(options);
  for (const SavedGame& saved : storage.unfinished_games()) {
    if (is_wanted(wanted, saved.game)) return open_file(saved.path, options, storage);
  }
  throw Error(wanted ? tr("there is no unfinished game of {}", wanted->name())
                     : tr("there is no unfinished game"));
}

std::unique_ptr<Session> begin_session(Opening opening, const PlayOptions& options,
                                       const Storage& storage,
                                       const std::optional<std::string>& copy) {
  Keeper keeper(storage, std::move(opening.save));
  if (copy) keeper.copy_to(*copy, opening.sitting);
  auto session = std::make_unique<Session>(std::move(opening.sitting), options, std::move(keeper));
  if (!opening.remarks.empty()) session->tell({Event::Kind::Note, join(opening.remarks, " ")});
  return session;
}

}  // namespace jeux
