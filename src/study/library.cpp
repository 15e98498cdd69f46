#include "src/study/library.hpp"

#include <algorithm>
#include <map>

#include "base/dates.hpp"
#include "base/error.hpp"
#include "base/files.hpp"
#include "base/translation.hpp"
#include "base/wrapping.hpp"
#include "games/notation/game_texts.hpp"
#include "src/record/reader.hpp"
#include "src/record/writer.hpp"
#include "src/storage/named_file.hpp"
#include "src/storage/save_format.hpp"
#include "src/study/notebook.hpp"

namespace jeux::study {
namespace {

namespace fs = std::filesystem;
using Shelf = KeptGame::Shelf;

std::vector<fs::path> records_in(const fs::path& folder) {
  std::vector<fs::path> paths = paths_in(folder);
  std::erase_if(paths, [](const fs::path& path) { return path.extension() != ".pgn"; });
  return paths;
}

/// Another program plays under its own name, so only the tag tells its seats.
Seat lone_person(const KeptGame& kept, const record::Record& record) {
  const Words computers = split(record.tag("Computer").value_or(""), ",");
  std::vector<Seat> people;
  for (int seat = 0; seat < kept.game->seat_count(); ++seat) {
    if (!kept.line.players[seat].starts_with("ai:") &&
        std::ranges::count(computers, kept.game->seats()[seat].id) == 0)
      people.push_back(seat);
  }
  return people.size() == 1 ? people.front() : no_seat;
}

KeptGame read_kept(const fs::path& path, Shelf shelf) {
  constexpr std::size_t id_length = 6;
  const record::ReadGame read = *record::RecordReader(path.string()).next();
  if (!read.record.tree) throw Error(read.error);
  const Position& position = read.record.position();
  std::error_code failure;
  const auto written = std::chrono::time_point_cast<std::chrono::system_clock::duration>(
      std::chrono::file_clock::to_sys(fs::last_write_time(path, failure)));
  KeptGame kept{.path = path,
                .shelf = shelf,
                .time = std::chrono::system_clock::to_time_t(written),
                .game = position.game().shared_from_this(),
                .line = record::line_of(read.record, 0),
                .id = storage::game_id(read.record).substr(0, id_length),
                .turns = session::TurnList(position, no_seat).turns().size(),
                .helped = read.record.tag("Helped").has_value(),
                .fault = read.error};
  kept.own = lone_person(kept, read.record);
  if (kept.holds_secrets()) kept.line.actions = position.tokens_seen_by(no_seat);
  return kept;
}

std::string result_in_words(const KeptGame& kept) {
  const Game& game = *kept.game;
  const auto winners = record::winners_of(kept.line.result, game.seat_count());
  if (!winners) return kept.shelf == Shelf::Unfinished ? tr("unfinished") : tr("put away");
  if (*winners == 0 && game.seat_count() > 1) return tr("drawn");
  if (kept.own != no_seat) return (*winners >> kept.own & 1U) != 0 ? tr("won") : tr("lost");
  return tr("won by {}", join(controller::seat_names(game, *winners), ", "));
}

}  // namespace

std::string KeptGame::date() const {
  return format_time("%F %R", time);
}

std::string KeptGame::players() const {
  Words names;
  for (std::size_t seat = 0; seat < line.players.size(); ++seat) {
    const std::string& name = line.players[seat];
    const bool nameless = name == game->seats()[seat].id;
    names.push_back(nameless ? game->seat_name(seat) : player_label(name));
    if (name == "person" && own != no_seat) names.back() = tr("you");
  }
  return join(names, " – ");
}

std::string KeptGame::standing() const {
  if (!fault.empty()) return tr("damaged");
  if (shelf == Shelf::Study) return tr("study");
  return helped ? tr("{}, with help", result_in_words(*this)) : result_in_words(*this);
}

std::string KeptGame::row() const {
  return fmt::format(
      "{}  {}  {} {} {} {}", id, date(), padded(game_title(*game), 14), padded(players(), 19),
      padded(trn("{} turn", "{} turns", static_cast<std::int64_t>(turns)), 9), standing());
}

std::vector<fs::path> files_of_games(const storage::Storage& storage) {
  std::vector<fs::path> paths = records_in(storage.finished_folder());
  for (const storage::SaveFile& save : storage.unfinished_games()) paths.push_back(save.path);
  return paths;
}

Library read_library(const storage::Storage& storage) {
  Library library;
  // Each reading makes a game of its own, with its board and its tables.
  std::map<std::string, std::shared_ptr<const Game>> games;
  const auto add = [&](const fs::path& path, Shelf shelf) {
    try {
      KeptGame& kept = library.games.emplace_back(read_kept(path, shelf));
      kept.game = games.try_emplace(kept.line.rules(), kept.game).first->second;
    } catch (const Error& error) {
      library.faults.push_back(storage.is_confined() ? tr("a save is damaged") : error.what());
    }
  };
  for (const fs::path& path : files_of_games(storage))
    add(path,
        path.parent_path() == storage.finished_folder() ? Shelf::Finished : Shelf::Unfinished);
  for (const fs::path& path : records_in(storage.studies_folder())) add(path, Shelf::Study);
  std::ranges::sort(library.games, std::greater(),
                    [](const KeptGame& kept) { return std::tie(kept.time, kept.path); });
  return library;
}

std::vector<const KeptGame*> search(const Library& library, std::string_view words) {
  std::vector<const KeptGame*> found;
  for (const KeptGame& kept : library.games) {
    const auto is_found = [&](const std::string& word) {
      const Words texts{kept.id,
                        kept.date(),
                        kept.line.rules(),
                        game_title(*kept.game),
                        kept.players(),
                        kept.standing(),
                        kept.helped ? tr("helped") : ""};
      return std::ranges::any_of(texts, [&](const std::string& text) {
        // A name in another script folds to nothing.
        return text.find(word) != std::string::npos ||
               (!fold(word).empty() && fold(text).find(fold(word)) != std::string::npos);
      });
    };
    if (std::ranges::all_of(split(words), is_found)) found.push_back(&kept);
  }
  return found;
}

void delete_study(const KeptGame& kept) {
  if (kept.shelf != Shelf::Study) throw Error(tr("only a study can be deleted"));
  const std::optional<HeldFile> file = HeldFile::hold(kept.path);
  if (!file) throw Error(tr("that study is open elsewhere"));
  file->remove();
}

std::string export_games(const std::vector<const KeptGame*>& games, std::string_view name,
                         const storage::Storage& storage) try {
  if (games.empty()) throw Error(tr("there is no game to export"));
  if (name.empty()) throw Error(tr("name a file"));
  HeldFile file =
      storage::hold_named(storage::resolve_name(storage, name), name, *games[0]->game, "");
  file.replace(records_of(games));
  file.settle();
  // A record must replay, so it cannot hide them.
  const bool shows_cards = std::ranges::any_of(games, &KeptGame::holds_secrets);
  return (shows_cards ? tr("The file shows every hand of an unfinished game.") + " " : "") +
         trn("{} game is written to {}", "{} games are written to {}", std::ssize(games),
             printable(name, 200));
} catch (const std::system_error& error) {
  throw Error(tr("cannot write {}: {}", printable(name, 200), error.code().message()));
}

std::string records_of(const std::vector<const KeptGame*>& games) {
  std::string text;
  for (const KeptGame* kept : games) {
    const record::ReadGame read = *record::RecordReader(kept->path.string()).next();
    if (!read.record.tree) throw Error(read.error);
    text += record::write_record(read.record);
  }
  return text;
}

}  // namespace jeux::study
