#include <cstdlib>
#include <fstream>

#include "src/learn/progress/rating.hpp"
#include "src/record/reader.hpp"
#include "src/server/club/bars.hpp"
#include "src/server/tables/table_file.hpp"
#include "src/server/tables/talk.hpp"
#include "src/storage/save_format.hpp"
#include "src/storage/settings_file.hpp"
#include "tests/fuzz/fuzzing.hpp"

namespace jeux::fuzzing {
namespace {

namespace fs = std::filesystem;
namespace progress = learn::progress;
namespace tables = server::tables;

struct Scratch {
  Scratch() { expect(mkdtemp(folder.data()) != nullptr, "no scratch folder"); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() { fs::remove_all(folder); }

  std::string folder = fs::temp_directory_path() / "jeux-fuzz-XXXXXX";
};

storage::Storage storage_around(const fs::path& file) {
  return storage::Storage::confined(file.parent_path(), "");
}

void try_settings(const fs::path& file) {
  storage::read_settings_file(file, [](const storage::Setting& setting) {
    if (setting.key == "level") storage::read_opponent(setting.value);
  });
}

void try_journal(const fs::path& file) {
  const auto journal = progress::Journal::peek(storage_around(file));
  for (const progress::PuzzleTry& tried : journal.puzzles())
    progress::puzzle_rating(journal.puzzles(), tried.game);
}

void try_scores(const fs::path& file) {
  const storage::Results results = storage::read_results(storage_around(file));
  storage::describe_results(results, "tablut");
  progress::rating_history(results, "tablut");
  const double strength = progress::fitting_strength(results, select_game("tablut"), 0);
  expect(strength >= 0 && strength <= ai::highest_level, "no opponent has that strength");
}

void try_muted(const fs::path& file) {
  tables::Earshot(storage_around(file), true).set_muted("", true, {});
}

void try_barred(const fs::path& file) {
  const server::club::Bars bars(file.parent_path());
  for (const std::string& name : bars.list()) expect(bars.holds({name}), name + " is let in");
}

void try_save(const fs::path& file) {
  const std::optional<record::ReadGame> read = record::RecordReader(file.string()).next();
  if (!read || !read->error.empty()) return;
  const storage::SavedGame saved = storage::saved_game_of(read->record, std::nullopt);
  storage::write_save(saved, Words(max_seats, "person"), {});
}

void try_table(const fs::path& file) {
  tables::TableDirectory directory;
  directory.files = file.parent_path();
  tables::listing_of("table", tables::read_heading(directory, "table"), {"0/user:zoe"});
  tables::table_text(tables::read_table(directory, "table"));
}

}  // namespace

/// The name of a file that is kept in a person's folders, and then its bytes.
void try_input(std::string_view input) {
  static const std::map<std::string_view, void (*)(const fs::path&)> readers{
      {"config.toml", try_settings}, {"progress.txt", try_journal}, {"results.txt", try_scores},
      {"muted.txt", try_muted},      {"barred.txt", try_barred},    {"save.pgn", try_save},
      {"table.pgn", try_table}};
  static const Scratch scratch;
  const auto reader = readers.find(take_line(input));
  if (reader == readers.end()) return;
  const fs::path file = fs::path(scratch.folder) / reader->first;
  // Some file systems sync a file that is cut and written again.
  fs::remove(file);
  std::ofstream(file, std::ios::binary) << input;
  reader->second(file);
}

}  // namespace jeux::fuzzing
