#include "src/match/runner/record_file.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/line_input.hpp"
#include "base/translation.hpp"
#include "games/notation/typed_move.hpp"
#include "src/record/writer.hpp"

namespace jeux::match::runner {
namespace {

/// The lines since the last whole game.
struct OpenRecord {
  std::uint64_t start = 0;
  int lines = 0;
  bool ours = false;
  bool has_moves = false;
  bool only_first_tags = true;
  std::optional<std::uint64_t> index;

  void add(std::string_view line, const std::string& fingerprint_tag) {
    constexpr std::string_view index_tag = "[Index \"";
    ++lines;
    ours = ours || line == fingerprint_tag;
    has_moves = has_moves || (!line.empty() && !line.starts_with('['));
    if (line.starts_with(index_tag)) {
      const std::string_view value = line.substr(index_tag.size());
      index = parse_decimal(value.substr(0, value.find('"')));
    }
    const std::array<std::string_view, 4> first_tags{"[Game \"", "[Variant \"", "[Format \"",
                                                     fingerprint_tag};
    only_first_tags =
        only_first_tags && !line.empty() && std::ranges::any_of(first_tags, [&](auto tag) {
          return line.starts_with(tag) || tag.starts_with(line);
        });
  }
};

}  // namespace

std::string record_text(const Game& game, const results::GameLine& line) {
  record::Record record{line.position.empty() ? game.start() : game.start_from(line.position)};
  for (const std::string& token : line.actions)
    record.position->play(legal_action(*record.position, token));
  record.set_tag("Fingerprint", line.match->fingerprint);
  record.set_tag("Index", std::to_string(line.index));
  for (int seat = 0; seat < game.seat_count(); ++seat)
    record.set_player(seat, line.players.at(seat));
  record.set_tag("Termination", line.reason);
  record.verdict = line.result;
  for (std::size_t action = 0; action < line.thoughts.size(); ++action) {
    if (const std::optional<results::Thought>& thought = line.thoughts[action]) {
      record.comments[action + 1] = fmt::format("score {:+}, {} nodes, {} ms", thought->score,
                                                thought->nodes, thought->milliseconds);
    }
  }
  if (!line.fault.empty()) record.set_tag("Fault", line.fault);
  return record::write_record(record);
}

RecordFile::RecordFile(const std::string& path, const std::string& fingerprint) : journal_(path) {
  if (journal_.size() == 0) return;
  const std::string refusal =
      tr("{} is not a record file that games can be added to; it is left as it is",
         printable(path, 200));
  if (journal_.read(0, 2) == "{\"") throw Error(refusal);
  if (journal_.read(0, 4096).find('\0') != std::string::npos) throw Error(refusal);
  survey(fingerprint);
}

void RecordFile::survey(const std::string& fingerprint) {
  const std::string fingerprint_tag = fmt::format("[Fingerprint \"{}\"]", fingerprint);
  const std::unique_ptr<std::istream> stream = open_input(journal_.path());
  std::uint64_t offset = 0;
  OpenRecord open;
  for (std::string line; std::getline(*stream, line);) {
    offset += line.size() + 1;
    if (line.ends_with('\r')) line.pop_back();
    if (!line.empty() || (!open.has_moves && open.lines > 0)) {
      open.add(line, fingerprint_tag);
      continue;
    }
    if (open.ours && open.index) held_.insert(*open.index);
    open = {offset};
  }
  if (open.lines == 0) return;
  if (open.ours || open.only_first_tags) {
    torn_at_ = open.start;
  } else {
    separator_ = "\n\n";
  }
}

void RecordFile::append(std::uint64_t index, const std::string& text) {
  if (!held_.insert(index)) return;
  if (torn_at_) journal_.truncate(*std::exchange(torn_at_, std::nullopt));
  journal_.append(std::exchange(separator_, "") + text);
}

}  // namespace jeux::match::runner
