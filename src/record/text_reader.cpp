#include "src/record/text_reader.hpp"

#include <algorithm>

#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/record/untagged.hpp"

namespace jeux::record {
namespace {

/// Nowhere, if the game cannot go on.
Reach reach_onward(const ScannedLine& line, GameDraft& draft) {
  Reach reach;
  const Position* position = draft.position();
  if (position != nullptr && !draft.failed() && !position->outcome().over()) {
    draft.try_out([&](Position& here) { reach = reach_of(line, here); });
  }
  return reach;
}

}  // namespace

TextReader::TextReader(FileInput& input, Source& source)
    : input_(input),
      source_(source),
      scanner_(input),
      start_(source.options.game ? source.options.game->start() : nullptr),
      line_is_game_(source.options.openings) {}

std::optional<ReadGame> TextReader::next() {
  GameDraft draft(source_);
  layout_ = {};
  while ((ahead_ || (ahead_ = scanner_.next())) && take(*ahead_, draft)) ahead_.reset();
  return draft.begun() ? std::optional(draft.finish()) : std::nullopt;
}

bool TextReader::take(const ScannedLine& line, GameDraft& draft) {
  if (const std::optional<ScannedLine> opening = named_opening(line, draft)) {
    if (draft.begun()) return false;
    draft.add(*opening);
    draft.try_out([&](Position& here) {
      const auto word = legal_word_in(opening->tags.front().value, here);
      if (word) draft.warn(line.number, read_as_text(*word));
    });
    layout_ = {.named = true, .lines_of_moves = 1};
    line_is_game_ = true;
  } else if (!draft.begun() && is_count(line)) {
    counted_ = true;
  } else if (is_heading(line, draft)) {
    draft.pass_over(line.number, line.text);
  } else {
    if (draft.begun() && begins_another(line, draft)) return false;
    draft.add(line);
    layout_.tagged = layout_.tagged || !line.tags.empty();
    layout_.lines_of_moves += line.has_words() ? 1 : 0;
  }
  return true;
}

std::optional<ScannedLine> TextReader::named_opening(const ScannedLine& line, GameDraft& draft) {
  if (!start_ || !line.tags.empty() || layout_.tagged || layout_.lines_of_moves > 1) return {};
  if (!line.fault.text.empty() || leading_number(line)) return {};
  std::optional<ScannedLine> opening = as_named_opening(line, *start_);
  const bool may_go_on = draft.begun() && !draft.closed() && !line_is_game_;
  if (opening && may_go_on && reach_onward(*opening, draft).whole) return {};
  return opening;
}

/// The number of the games below it, unless it is the first of a column of numbered points.
bool TextReader::is_count(const ScannedLine& line) {
  if (!parse_decimal(line.text)) return false;
  if (!start_ || reach_of(line, *start_).actions == 0) return true;
  std::optional<std::string_view> next = input_.peek(0);
  if (next && trimmed(*next).empty()) next = input_.peek(1);
  return next && !trimmed(*next).empty() && trimmed(*next).find_first_of("0123456789") != 0;
}

bool TextReader::is_heading(const ScannedLine& line, GameDraft& draft) {
  if (!line.tags.empty() || !line.fault.text.empty() || !line.has_words()) return false;
  if (draft.begun() && !draft.closed() && !layout_.named) {
    if (!draft.position() || layout_.lines_of_moves == 0) return false;
    bool title = line.follows_blank || draft.position()->outcome().over();
    if (title) draft.try_out([&](Position& here) { title = is_title(line, &here); });
    if (!title) return false;
  }
  return is_title(line, start_.get());
}

bool TextReader::begins_another(const ScannedLine& line, GameDraft& draft) {
  if (!line.tags.empty()) {
    return !layout_.tagged || layout_.lines_of_moves > 0 || line.sets_position ||
           (line.follows_blank && draft.has_tag(line.tags.front().name));
  }
  if (!line.has_words()) return false;
  if (draft.closed() || layout_.named) return true;
  if (layout_.tagged || !start_ || !draft.position()) return false;
  if (const auto number = leading_number(line)) {
    if (*number != 1) return false;
    const auto turns = std::ranges::count_if(draft.position()->history(), &Played::ends_turn);
    return turns >= start_->game().seat_count() || draft.failed();
  }
  return reads_as_new_game(line, draft);
}

bool TextReader::reads_as_new_game(const ScannedLine& line, GameDraft& draft) {
  const bool one_line = layout_.lines_of_moves == 1;
  const bool going_on = !draft.position()->outcome().over() && !draft.failed();
  if (!one_line && !line.follows_blank && going_on) return false;
  const Reach onward = reach_onward(line, draft);
  if (onward.whole && onward.actions == 0) return false;
  if (line_is_game_ && one_line) return true;
  const Reach afresh = reach_of(line, *start_);
  if (!afresh.beyond_a_round && !(counted_ && one_line && afresh.whole)) return false;
  if (afresh.actions > onward.actions) {
    if (one_line && !line.follows_blank) line_is_game_ = true;
    return true;
  }
  if (afresh.whole && afresh.beyond_a_round) {
    draft.warn(line.number, tr("this line is read as more moves, but could be a new game; move "
                               "numbers would tell which"));
  }
  return false;
}

}  // namespace jeux::record
