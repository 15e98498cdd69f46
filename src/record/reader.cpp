#include "src/record/reader.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "src/record/annotations.hpp"
#include "src/record/limits.hpp"
#include "src/record/move_text.hpp"
#include "src/record/untagged.hpp"

namespace jeux::record {
namespace {

bool has_words(const ScannedLine& line) {
  return std::ranges::any_of(line.phrases, &Phrase::is_word);
}

}  // namespace

RecordReader::RecordReader(const std::string& path, ReadOptions options)
    : RecordReader(open_input(path), path, std::move(options)) {}

RecordReader::RecordReader(std::unique_ptr<std::istream> stream, std::string_view name,
                           ReadOptions options)
    : stream_(std::move(stream)),
      name_(printable(name, 200)),
      options_(std::move(options)),
      scanner_(*stream_) {}

std::optional<ReadGame> RecordReader::next() {
  Draft draft;
  while (ahead_ || (ahead_ = scanner_.next())) {
    if (!is_heading(*ahead_, draft)) {
      if (draft.first_line != 0 && begins_another(*ahead_, draft)) break;
      add_line(*ahead_, draft);
    }
    ahead_.reset();
  }
  if (draft.first_line != 0) return finish(draft);
  if (games_ > 0) return std::nullopt;
  return ReadGame{.number = ++games_,
                  .error = options_.game
                               ? tr("{}: no game is found", name_)
                               : tr("{}: no game is found; a list of moves needs --game", name_)};
}

/// A title, or a comment outside any game.
bool RecordReader::is_heading(const ScannedLine& line, const Draft& draft) const {
  if (!line.tags.empty() || !line.fault.empty()) return false;
  if (!has_words(line)) return draft.first_line == 0;
  const Position* position = draft.game.record.tree ? &draft.game.record.position() : nullptr;
  const bool under_way = draft.first_line != 0 && draft.closing_word.empty();
  if (under_way) {
    if (!position || draft.lines_of_moves == 0) return false;
    if (!(line.follows_blank || position->outcome().over()) || !is_title(line, position))
      return false;
  }
  return is_title(line, options_.game ? options_.game->start().get() : nullptr);
}

bool RecordReader::begins_another(const ScannedLine& line, Draft& draft) {
  if (!line.tags.empty()) {
    return !draft.tagged || draft.lines_of_moves > 0 ||
           (line.follows_blank && draft.game.record.tag(line.tags.front().name));
  }
  if (!has_words(line)) return false;
  if (!draft.closing_word.empty()) return true;
  if (draft.tagged || !options_.game) return false;
  const Position& position = draft.game.record.position();
  if (const auto number = leading_number(line)) {
    const auto turns = std::ranges::count_if(position.history(), &Played::ends_turn);
    return *number == 1 && (turns >= position.game().seat_count() || !draft.game.error.empty());
  }
  return reads_as_new_game(line, draft);
}

bool RecordReader::reads_as_new_game(const ScannedLine& line, Draft& draft) {
  const Position& position = draft.game.record.position();
  const bool one_line = draft.lines_of_moves == 1;
  const bool going_on = !position.outcome().over() && draft.game.error.empty();
  if (!one_line && !line.follows_blank && going_on) return false;
  const Reach onward = going_on ? reach_of(line, position) : Reach{};
  if (onward.whole && onward.actions == 0) return false;
  if (options_.line_is_game && one_line) return true;
  const Reach afresh = reach_of(line, *options_.game->start());
  if (!afresh.beyond_a_round) return false;
  if (afresh.actions > onward.actions) {
    if (one_line && !line.follows_blank) options_.line_is_game = true;
    return true;
  }
  if (afresh.whole && draft.game.warning.empty()) {
    draft.game.warning = located(line.number, tr("this line is read as more moves, but could be "
                                                 "a new game; move numbers would tell which"));
  }
  return false;
}

void RecordReader::add_line(const ScannedLine& line, Draft& draft) {
  if (draft.first_line == 0) {
    draft.first_line = line.number;
    draft.game.number = ++games_;
  }
  draft.last_line = line.number;
  draft.tagged = draft.tagged || !line.tags.empty();
  draft.bytes += line.bytes;
  if (draft.bytes > largest_game_bytes) {
    fail(draft, line.number, tr("a game is larger than {} bytes", largest_game_bytes));
  }
  Record& record = draft.game.record;
  for (const Tag& tag : line.tags) {
    if (record.tags.size() == most_game_tags) {
      fail(draft, line.number, tr("a game has at most {} tags", most_game_tags));
    }
    if (draft.game.error.empty() && !tag.name.empty()) record.set_tag(tag.name, tag.value);
  }
  if (has_words(line)) {
    start(draft);
    ++draft.lines_of_moves;
  }
  if (draft.game.error.empty()) add_moves(line, draft);
  if (!line.fault.empty()) fail(draft, line.number, line.fault);
}

void RecordReader::add_moves(const ScannedLine& line, Draft& draft) {
  Record& record = draft.game.record;
  if (!record.tree) {
    std::ranges::copy(line.phrases, std::back_inserter(draft.early_comments));
    return;
  }
  const PlayedPhrases played =
      add_phrases(*record.tree, line.phrases, record.tag("Result").value_or(""));
  if (!played.result.empty()) draft.closing_word = played.result;
  if (played.doubt) {
    draft.game.warning =
        located(line.number, tr("a variation is kept as a comment from '{}': {}",
                                printable(played.doubt->move), played.doubt->rule));
  }
  if (!played.refused) return;
  draft.game.error = tr("{}:{}: game {}, move {} '{}': {}", name_, line.number, games_,
                        record.position().history().size() + 1, printable(played.refused->move),
                        played.refused->rule);
}

void RecordReader::start(Draft& draft) {
  if (std::exchange(draft.started, true)) return;
  try {
    start_record(draft.game.record, options_.game.get(), shelf_);
    add_phrases(*draft.game.record.tree, draft.early_comments);
  } catch (const Error& error) {
    fail(draft, draft.first_line, error.what());
  }
}

ReadGame RecordReader::finish(Draft& draft) {
  start(draft);
  Record& record = draft.game.record;
  if (record.tree) {
    const std::string doubt = settle_result(record, draft.closing_word);
    if (!draft.game.error.empty()) {
      record.verdict.clear();
    } else if (!doubt.empty()) {
      draft.game.warning = located(draft.last_line, doubt);
    }
  }
  return std::move(draft.game);
}

void RecordReader::fail(Draft& draft, std::uint64_t line, std::string_view cause) const {
  if (draft.game.error.empty()) draft.game.error = located(line, cause);
}

std::string RecordReader::located(std::uint64_t line, std::string_view cause) const {
  return tr("{}:{}: game {}: {}", name_, line, games_, cause);
}

}  // namespace jeux::record
