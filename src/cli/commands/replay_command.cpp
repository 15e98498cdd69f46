#include <fmt/ranges.h>
#include <unistd.h>

#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iostream>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/cli/commands/desk_options.hpp"
#include "src/cli/commands/play_options.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/record/game_line.hpp"
#include "src/record/limits.hpp"
#include "src/record/position_lines.hpp"
#include "src/record/reader.hpp"
#include "src/record/writer.hpp"

namespace jeux::cli::commands {
namespace {

std::string result_in_words(const Game& game, const std::string& result) {
  const std::optional<std::uint8_t> winners = record::winners_of(result, game.seat_count());
  if (!winners) return tr("unfinished");
  if (*winners == 0) return game.seat_count() == 1 ? tr("not solved") : tr("drawn");
  Words names;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if ((*winners >> seat & 1U) != 0) names.push_back(game.seat_name(seat));
  }
  return tr("won by {}", join(names, ", "));
}

std::string game_in_words(const record::Record& record, const record::GameLine& line) {
  const Game& game = record.position().game();
  Words parts{line.rules()};
  Words players;
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (!record.player(seat).empty()) players.push_back(printable(record.player(seat)));
  }
  if (!players.empty()) parts.push_back(join(players, " - "));
  parts.push_back(trn("{} action", "{} actions", std::ssize(line.actions)));
  parts.push_back(result_in_words(game, line.result));
  if (!line.reason.empty()) parts.back() += " (" + printable(tr(line.reason)) + ")";
  if (record.position().outcome().over() && !line.score.empty()) {
    parts.push_back(fmt::format("{}", fmt::join(line.score, "-")));
  }
  return fmt::format("{}. {}", line.index + 1, join(parts, ", "));
}

/// What `--out` names. It is opened for the first game, so that a failed run empties no file.
class RecordOutput {
 public:
  RecordOutput(std::string path, const Words& inputs) : path_(std::move(path)) {
    for (const std::string& input : inputs) {
      std::error_code ignored;
      if (std::filesystem::is_regular_file(path_, ignored) &&
          std::filesystem::equivalent(path_, input == "-" ? "/dev/stdin" : input, ignored)) {
        throw UsageError(
            tr("{} is also being read, so --out needs another file", printable(path_, 200)));
      }
    }
  }

  bool is_standard() const { return path_ == "-"; }

  void add(const std::string& text) {
    if (!is_standard() && !file_.is_open()) file_.open(path_);
    if (!((is_standard() ? std::cout : file_) << text << std::flush)) {
      throw Error(tr("cannot write {}: {}", printable(path_, 200), std::strerror(errno)));
    }
  }

 private:
  std::string path_;
  std::ofstream file_;
};

class Replay {
 public:
  explicit Replay(const parser::Arguments& arguments) : json_(arguments.has("json")) {
    if (arguments.has("positions")) positions_.emplace();
    arguments.forbid_together("positions", "out");
    options_.game = arguments.game_if_named();
    if (arguments.has("out")) out_.emplace(arguments.required("out"), arguments.operands());
    if (json_ && out_ && out_->is_standard()) {
      throw UsageError(tr("--json and --out - both need the standard output"));
    }
  }

  void check_file(const std::string& path) {
    std::optional<record::RecordReader> reader;
    try {
      reader.emplace(path, options_);
    } catch (const Error& error) {
      return fail(error.what());
    }
    for (; std::optional<record::ReadGame> game = reader->next(); ++index_) {
      for (const std::string& warning : game->warnings) print_error(warning);
      if (game->error.empty()) {
        report(game->record);
      } else {
        fail(game->error);
      }
      if (!json_ && !positions_ && !out_ && game->record.tree)
        keep(std::move(game->record), game->error);
    }
  }

  /// Those to step through; none away from a terminal.
  std::vector<record::Record>& shown() { return shown_; }
  bool sound() const { return sound_; }

 private:
  void report(const record::Record& record) {
    if (positions_) {
      const std::string& lines = positions_->of(record, index_);
      if (std::fwrite(lines.data(), 1, lines.size(), stdout) != lines.size())
        throw Error(tr("cannot write to the standard output"));
      return;
    }
    if (out_) {
      const std::string text = record::write_record(record);
      if (text.size() > record::largest_game_bytes) {
        return fail(tr("game {} is too large to be written as a record", index_ + 1));
      }
      out_->add(text);
      if (out_->is_standard()) return;
    }
    const record::GameLine line = record::line_of(record, index_);
    print_line(json_ ? record::to_json_line(line) : game_in_words(record, line));
  }

  /// The fault is shown where the sound beginning of a damaged record ends.
  void keep(record::Record record, const std::string& fault) {
    if (shown_.size() == study::most_notebooks || isatty(STDIN_FILENO) == 0 ||
        isatty(STDOUT_FILENO) == 0)
      return;
    if (!fault.empty()) record.tree->annotate(record.tree->current()).comment = fault;
    shown_.push_back(std::move(record));
  }

  void fail(std::string_view cause) {
    print_error(cause);
    sound_ = false;
  }

  bool json_;
  std::optional<record::PositionLines> positions_;
  record::ReadOptions options_;
  std::optional<RecordOutput> out_;
  std::vector<record::Record> shown_;
  /// It runs on from file to file.
  std::uint64_t index_ = 0;
  bool sound_ = true;
};

/// The settings are only read for the screen, so that a fault in them stops no script.
void step_through(std::vector<record::Record>& records, const parser::Arguments& arguments) {
  DeskSetting setting(arguments);
  setting.options.plain = false;
  setting.run([&](ui::desk::Desk& desk) { return desk.step_through(std::move(records)); });
}

int replay_records(const parser::Arguments& arguments) {
  if (arguments.operands().empty()) throw UsageError(tr("name at least one file"));
  storage::PlayOptions checked;
  read_drawing_options(arguments, checked);
  Replay replay(arguments);
  for (const std::string& path : arguments.operands()) replay.check_file(path);
  if (!replay.shown().empty() && std::fflush(stdout) == 0) step_through(replay.shown(), arguments);
  return replay.sound() ? 0 : 1;
}

}  // namespace

parser::Subcommand replay_command() {
  return {
      "replay",
      msgid("Checks every game of a record file; on a terminal, steps through them."),
      {takes::file, true},
      {{"game", takes::game, msgid("the game, if the file does not name it")},
       parser::variant_option,
       {"out", takes::file, msgid("write the games there as records; - is the standard output")},
       {"positions", takes::nothing, msgid("prints each position as a line of JSON, to train on")},
       parser::json_option,
       parser::ascii_option,
       graphics_option,
       theme_option},
      replay_records};
}

}  // namespace jeux::cli::commands
