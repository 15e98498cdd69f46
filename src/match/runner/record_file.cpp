#include "src/match/runner/record_file.hpp"

#include <algorithm>
#include <fstream>
#include <utility>

#include "base/error.hpp"
#include "base/translation.hpp"
#include "games/notation/typed_move.hpp"
#include "src/match/runner/torn_record.hpp"
#include "src/record/writer.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::string_view first_tag = "[Game \"";
/// Far more than the longest game takes, with the details of each action.
constexpr std::uint64_t longest_torn_record = std::uint64_t{64} << 20U;

std::optional<std::string_view> tag_value(std::string_view line, std::string_view opening) {
  if (!line.starts_with(opening)) return std::nullopt;
  line.remove_prefix(opening.size());
  return line.substr(0, line.find('"'));
}

/// What the lines of one game have shown so far.
struct SurveyedGame {
  std::uint64_t start = 0;
  /// Empty unless it is one of this match.
  std::string fingerprint;
  std::optional<std::uint64_t> index;
  std::string result;
  /// Where the line with its result ends; 0 until then.
  std::uint64_t end = 0;

  bool ours() const { return !fingerprint.empty(); }

  void add(std::string_view line, std::uint64_t line_end, const Words& fingerprints) {
    const auto borne = tag_value(line, "[Fingerprint \"");
    if (borne && std::ranges::count(fingerprints, *borne) != 0) fingerprint = *borne;
    if (!ours()) return;
    if (const auto value = tag_value(line, "[Index \"")) index = parse_decimal(*value);
    if (const auto value = tag_value(line, "[Result \"")) result = *value;
    if (end != 0 || line.starts_with('[')) return;
    const auto ends_game = [&](const std::string& word) { return word == result || word == "*"; };
    if (std::ranges::any_of(split(line, " \t;{"), ends_game)) end = line_end;
  }
};

}  // namespace

std::string record_text(const Game& game, const record::GameLine& line) {
  record::Record record{std::make_shared<record::GameTree>(game.start_at(line.position))};
  record::GameTree& tree = *record.tree;
  for (std::size_t index = 0; index < line.actions.size(); ++index) {
    tree.play(legal_action(tree.position(), line.actions[index]));
    if (index >= line.thoughts.size() || !line.thoughts[index]) continue;
    tree.annotate(tree.current()).comment = line.thoughts[index]->comment();
  }
  record.set_tag("Fingerprint", line.match->fingerprint);
  record.set_tag("Index", std::to_string(line.index));
  for (int seat = 0; seat < game.seat_count(); ++seat)
    record.set_player(seat, line.players.at(seat));
  const auto on_first_clock = [&](const record::TimeSpent& time) {
    return !time.allowed.control.empty() && time.allowed.control == line.times[0].allowed.control;
  };
  if (!line.times.empty() && std::ranges::all_of(line.times, on_first_clock))
    record.set_tag("TimeControl", line.times[0].allowed.control);
  record.set_tag("Termination", line.reason);
  record.verdict = line.result;

  if (!line.fault.empty()) record.set_tag("Fault", line.fault);
  return record::write_record(record);
}

RecordFile::RecordFile(const std::string& path, const Plan& plan) : journal_(path) {
  if (journal_.size() == 0) return;
  const std::string refusal =
      tr("{} is not a record file that games can be added to; it is left as it is",
         printable(path, 200));
  if (journal_.read(0, 2) == "{\"") throw Error(refusal);
  // Zeros that only follow text are what a power cut leaves.
  const std::string head = journal_.read(0, 4096);
  if (head.front() == '\0' || head.find('\0') < head.find_last_not_of('\0')) throw Error(refusal);
  survey(plan);
}

void RecordFile::survey(const Plan& plan) {
  const Words fingerprints = plan.fingerprints();
  // As bytes, since the offsets must be those of the file.
  std::ifstream stream(journal_.path(), std::ios::binary);
  SurveyedGame game;
  std::uint64_t offset = 0;
  bool after_blank = true;
  for (std::string bytes; std::getline(stream, bytes);) {
    const std::uint64_t start =
        std::exchange(offset, offset + bytes.size() + (stream.eof() ? 0 : 1));
    std::string_view line = bytes;
    if (start == 0 && line.starts_with("\ufeff")) line.remove_prefix(3);
    if (line.ends_with('\r')) line.remove_suffix(1);
    const bool opens = line.starts_with(first_tag) || (stream.eof() && first_tag.starts_with(line));
    if (opens && (after_blank || game.ours())) game = {.start = start};
    after_blank = line.empty();
    game.add(line, offset, fingerprints);
    if (game.end == offset && game.index) held_.insert(*plan.locate(game.fingerprint, *game.index));
  }
  tail_ = Tail{game.start, offset, game.ours(), game.end != 0, game.end == offset};
}

void RecordFile::append(std::uint64_t index, const std::string& text) {
  if (!held_.insert(index)) return;
  if (tail_) make_way_for(text);
  tail_.reset();
  journal_.append(text);
}

void RecordFile::sync() {
  if (tail_ && tail_->ends_file) end_with_blank_line();
  journal_.sync();
}

void RecordFile::make_way_for(std::string_view text) {
  const std::uint64_t length = tail_->end - tail_->start;
  if (!tail_->whole && tail_->end == journal_.size() && length <= longest_torn_record) {
    std::string tail = journal_.read(tail_->start, length);
    // After a power cut, what had not reached the disk may read as zeros.
    tail.erase(tail.find_last_not_of('\0') + 1);
    if (text.starts_with(tail) || (tail_->ours && is_torn_record(tail))) {
      return journal_.truncate(tail_->start);
    }
  }
  end_with_blank_line();
}

void RecordFile::end_with_blank_line() {
  const std::uint64_t size = journal_.size();
  std::string end = journal_.read(size - std::min<std::uint64_t>(size, 4), 4);
  std::erase(end, '\r');
  if (!end.ends_with("\n\n")) journal_.append(end.ends_with('\n') ? "\n" : "\n\n");
}

}  // namespace jeux::match::runner
