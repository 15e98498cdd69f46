#include "src/learn/progress/journal.hpp"

#include <unistd.h>

#include <algorithm>

#include "base/error.hpp"
#include "base/files.hpp"
#include "base/translation.hpp"
#include "src/storage/log_file.hpp"
#include "src/storage/results.hpp"

namespace jeux::learn::progress {
namespace {

namespace fs = std::filesystem;

constexpr std::uint64_t journal_format = 1;
constexpr std::uint64_t highest_puzzle_rating = 9999;

/// Of a line such as "jeux progress 1".
std::optional<std::uint64_t> format_in(const Words& fields) {
  if (fields.size() != 3 || fields[0] != "jeux" || fields[1] != "progress") return std::nullopt;
  return parse_decimal(fields[2]);
}

std::string heading_line() {
  return fmt::format("jeux progress {}", journal_format);
}

}  // namespace

std::string shown_file(const storage::Storage& storage, const fs::path& file) {
  return printable((storage.is_confined() ? file.filename() : file).string(), 200);
}

Journal::Journal(storage::Storage storage) : storage_(std::move(storage)) {
  read();
  if (salvage_) set_aside();
}

Journal Journal::peek(storage::Storage storage) {
  Journal journal;
  journal.storage_ = std::move(storage);
  journal.read();
  return journal;
}

bool Journal::knows(std::string_view game) const {
  return games_.contains(game) ||
         std::ranges::count(storage::read_results(storage_), game, &storage::Result::game) > 0;
}

bool Journal::has_done(std::string_view game, std::string_view lesson) const {
  return lessons_.contains({std::string(game), std::string(lesson)});
}

void Journal::note_visit(std::string_view game) {
  if (!games_.contains(game)) note(fmt::format("{} visit {}", std::time(nullptr), game));
}

void Journal::note_lesson(std::string_view game, std::string_view lesson) {
  if (!has_done(game, lesson))
    note(fmt::format("{} lesson {} {}", std::time(nullptr), game, lesson));
}

void Journal::note_puzzle(const PuzzleTry& tried) {
  if (puzzle_ids_.contains(tried.id)) return;
  note(fmt::format("{} puzzle {} {} {} {}", tried.time, tried.game, tried.id, tried.rating,
                   tried.solved ? "solved" : "missed"));
}

void Journal::read() {
  const fs::path file = storage_.progress_file();
  std::error_code failure;
  if (!fs::exists(file, failure)) return;
  if (!fs::is_regular_file(file, failure) || access(file.c_str(), R_OK) != 0) {
    foreign_ = true;
    warning_ = tr("{} cannot be read, so progress is not saved.", shown_file(storage_, file));
    return;
  }
  std::string sound = heading_line() + "\n";
  const Words lines = storage::read_log(file);
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const Words fields = split(lines[index]);
    const std::optional<std::uint64_t> format = format_in(fields);
    if (format > journal_format) {
      foreign_ = true;
      warning_ =
          tr("{} is from a newer release, so progress is not saved.", shown_file(storage_, file));
      return;
    }
    if (format || fields.empty()) continue;
    if (take(lines[index])) {
      sound += join(fields, " ") + "\n";
    } else if (warning_.empty()) {
      warning_ = tr("{} is damaged at line {}. The rest still counts.", shown_file(storage_, file),
                    index + 1);
    }
  }
  if (!warning_.empty()) salvage_ = std::move(sound);
}

bool Journal::take(std::string_view line) {
  const Words fields = split(line);
  const std::optional<std::uint64_t> seconds = parse_decimal(fields.front());
  if (!seconds || fields.size() < 3) return false;
  const auto time = static_cast<std::time_t>(*seconds);
  const std::string& step = fields[1];
  const std::string& game = fields[2];
  if (step == "visit" && fields.size() == 3) {
    games_.insert(game);
    return true;
  }
  if (step == "lesson" && fields.size() == 4) {
    games_.insert(game);
    lessons_.emplace(game, fields[3]);
  } else if (step == "puzzle" && fields.size() == 6) {
    const std::optional<std::uint64_t> rating = parse_decimal(fields[4]);
    const bool solved = fields[5] == "solved";
    if (!rating || *rating > highest_puzzle_rating || (!solved && fields[5] != "missed"))
      return false;
    if (puzzle_ids_.insert(fields[3]).second)
      puzzles_.push_back({game, fields[3], static_cast<int>(*rating), solved, time});
  } else {
    return false;
  }
  last_time_ = std::max(last_time_, time);
  return true;
}

void Journal::set_aside() {
  const fs::path file = storage_.progress_file();
  try {
    fs::path kept = file.string() + ".damaged";
    for (int copy = 2; fs::exists(kept); ++copy)
      kept = fmt::format("{}.damaged-{}", file.string(), copy);
    storage_.make_room(kept, fs::file_size(file));
    fs::copy_file(file, kept);
    replace_file(file, *salvage_);
    warning_ += " " + tr("The damaged file is kept as {}.", kept.filename().string());
  } catch (const std::system_error&) {
    warning_ += " " + tr("The file is left as it is.");
  }
}

void Journal::note(const std::string& line) {
  take(line);
  if (foreign_) throw Error(warning_);
  try {
    const fs::path file = storage_.progress_file();
    const bool begun = fs::exists(file) && !fs::is_empty(file);
    storage::append_to_log(storage_, file, begun ? line : heading_line() + "\n" + line);
  } catch (const std::system_error& error) {
    throw Error(tr("Progress is not saved: {}.", error.code().message()));
  }
}

}  // namespace jeux::learn::progress
