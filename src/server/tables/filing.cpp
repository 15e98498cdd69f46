#include "src/server/tables/filing.hpp"

#include "base/dates.hpp"
#include "base/files.hpp"
#include "src/storage/save_format.hpp"

namespace jeux::server::tables {

Filing::Filing(const TableState& state) : id_(state.saved.id), holders_(state.policy.holders) {
  const storage::SavedGame& saved = state.saved;
  std::vector<Tag> tags{{"Ended", club::time_tag(state.conduct.since)}};
  const bool for_club = state.between_people() && saved.controller.over();
  if (for_club) tags.push_back({"Rated", state.aided().none() ? "yes" : "no"});
  Words names;
  for (const Person& holder : holders_) names.push_back(holder.name);
  copy_ = storage::write_save(saved, names, tags);
  copy_name_ =
      fmt::format("{}.{}-{}.pgn", saved.game().selection().name(),
                  format_time("%Y%m%d-%H%M%S", state.conduct.since, gmtime_r), id_.substr(0, 8));
  if (!for_club) return;

  tags.push_back({"Id", id_});
  club::FinishedGame finished{saved.controller.record(std::move(tags))};
  finished.record.tree = std::make_shared<record::GameTree>(*finished.record.tree);
  for (int seat = 0; seat < saved.game().seat_count(); ++seat) {
    const Person& holder = holders_[seat];
    const std::string nobody = saved.people[seat] ? "?" : fmt::format("ai:level={}", saved.level);
    finished.entrants.push_back({holder.member_key(), holder.id.empty() ? nobody : holder.name});
    finished.record.set_player(seat, finished.entrants.back().name);
  }
  for_club_ = std::move(finished);
}

void Filing::carry_out(const TableDirectory& directory) {
  if (for_club_ && !receipt_ && !directory.archive.folder().empty())
    receipt_ = directory.archive.file(*for_club_);
  if (!directory.finished.empty()) write_copy(directory.finished);
  for (const Person& holder : holders_) {
    const auto storage =
        holder.is_local() && directory.storage_of ? directory.storage_of(holder) : std::nullopt;
    if (!storage || storage->finished_folder() == directory.finished) continue;
    try {
      storage->make_room(storage->finished_folder() / copy_name_, copy_.size());
    } catch (const std::system_error& error) {
      // A visitor with no room left still has the club's copy.
      if (error.code().value() == EDQUOT) continue;
      throw;
    }
    write_copy(storage->finished_folder());
  }
}

void Filing::write_copy(const std::filesystem::path& folder) const {
  std::filesystem::create_directories(folder);
  replace_file(folder / copy_name_, copy_);
}

}  // namespace jeux::server::tables
