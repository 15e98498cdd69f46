#include "src/study/reading.hpp"

#include <sstream>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "src/controller/controller.hpp"
#include "src/learn/goal.hpp"
#include "src/record/move_text.hpp"
#include "src/record/reader.hpp"

namespace jeux::study {
namespace {

std::optional<std::vector<Action>> moves_from(const Position& position, std::string_view text) try {
  const std::unique_ptr<Position> reached = position.recent(0);
  if (!record::play_moves(*reached, text).empty() || reached->history().empty())
    return std::nullopt;
  return learn::actions_since(*reached, 0);
} catch (const Error&) {
  return std::nullopt;
}

}  // namespace

record::Record record_of(std::unique_ptr<Position> position) {
  return {std::make_shared<record::GameTree>(std::move(position))};
}

record::Record record_of(const session::GameClient& client) {
  record::Record record = record_of(client.position().clone());
  const session::GameStatus status = client.status();
  for (std::size_t seat = 0; seat < status.players.size(); ++seat) {
    if (!status.players[seat].empty()) record.set_player(seat, status.players[seat]);
  }
  controller::adjudicate(record, status.outcome);
  return record;
}

ReadFile read_file(const std::filesystem::path& path, const std::shared_ptr<const Game>& game,
                   const storage::Storage& storage) {
  constexpr std::size_t most_remarks = 3;
  record::RecordReader reader(path.string(), {game});
  std::vector<record::Record> records;
  Words faults;
  ReadFile file;
  for (std::optional<record::ReadGame> read;
       records.size() <= most_notebooks && (read = reader.next());) {
    if (!read->error.empty()) faults.push_back(read->error);
    if (file.remarks.empty()) file.remarks = read->warnings;
    if (read->record.tree) records.push_back(std::move(read->record));
  }
  if (records.empty() || (records.size() == 1 && records[0].tree->depth() == 0 && !faults.empty()))
    throw Error(faults.front());
  // Saving what could be read of a file, or one of its games, would lose the rest.
  const bool whole = faults.empty() && file.remarks.empty() && records.size() == 1;
  file.remarks.insert(file.remarks.begin(), faults.begin(), faults.end());
  file.remarks.resize(std::min(file.remarks.size(), most_remarks));
  if (records.size() > most_notebooks) {
    records.pop_back();
    file.remarks.push_back(
        tr("Only the first {} games are open; 'explore' takes them all.", most_notebooks));
  }
  for (record::Record& record : records) {
    const bool own = whole && record.tag("Study");
    file.notebooks.emplace_back(std::move(record), storage, own ? path : "");
  }
  return file;
}

Pasted read_paste(std::string_view text, const Position& shown) {
  text = trimmed(text);
  if (text.empty()) throw Error(tr("there is nothing to paste"));
  const Game& game = shown.game();
  const bool one_line = text.find_first_of("\r\n[") == std::string_view::npos;
  std::string position_fault;
  try {
    if (one_line) return {{record_of(game.start_from(text))}};
  } catch (const Error& error) {
    position_fault = error.what();
  }
  record::RecordReader reader(std::make_unique<std::istringstream>(std::string(text)),
                              tr("the paste"), {game.shared_from_this()});
  Pasted pasted;
  std::string fault;
  bool has_moves = false;
  while (fault.empty() && pasted.records.size() < most_notebooks) {
    std::optional<record::ReadGame> read = reader.next();
    if (!read) break;
    fault = read->warnings.empty() || !read->error.empty() ? read->error : read->warnings.front();
    has_moves = has_moves || (read->record.tree && read->record.tree->depth() > 0);
    pasted.records.push_back(std::move(read->record));
  }
  const bool is_record = fault.empty() && (has_moves || !one_line);
  const bool short_line = one_line && split(text).size() <= 2 && text.size() < 12;
  if (const auto actions = is_record && !short_line ? std::nullopt : moves_from(shown, text))
    return {.actions = *actions};
  if (is_record) return pasted;
  throw Error(one_line && !has_moves ? position_fault : fault);
}

}  // namespace jeux::study
