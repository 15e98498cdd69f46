#include "src/study/explorer_loader.hpp"

#include <algorithm>
#include <thread>

#include "ai/search_player.hpp"
#include "base/error.hpp"
#include "base/line_input.hpp"
#include "base/translation.hpp"
#include "src/analysis/valuation.hpp"

namespace jeux::study {
namespace {

/// Less is not worth a thread.
constexpr std::uint64_t least_slice_bytes = 1U << 18U;

}  // namespace

ExplorerLoader::ExplorerLoader(const Game& game, std::vector<std::filesystem::path> files, bool own,
                               const WakeupPipe& wakeup)
    : game_(game.shared_from_this()),
      files_(std::move(files)),
      own_(own),
      wakeup_(&wakeup),
      reading_(wakeup) {
  reading_.start([this](const std::stop_token& stop) { return read(stop); });
}

std::string ExplorerLoader::progress() const {
  return tr("Reading the games: {} ({})", games_.load(), analysis::percentage(share_));
}

ExplorerLoader::Loaded ExplorerLoader::read(const std::stop_token& stop) {
  Harvest all{Explorer(*game_)};
  for (const std::filesystem::path& path : files_) read_file(path, all, stop);
  const std::string name = game_->selection().name();
  const auto held = static_cast<std::int64_t>(all.explorer.size());
  if (held == 0 && own_) throw Error(tr("you have no game of {}; name a file of games", name));
  if (held == 0)
    throw Error(all.foreign > 0 ? tr("the file holds no game of {}", name) : all.fault);
  Words report{trn("The explorer holds {} game.", "The explorer holds {} games.", held)};
  if (all.foreign > 0 && !own_)
    report.push_back(trn("{} has other rules.", "{} have other rules.", all.foreign));
  if (all.damaged > 0)
    report.push_back(trn("{} is damaged: {}.", "{} are damaged, as {}.", all.damaged, all.fault));
  return {std::make_unique<Explorer>(std::move(all.explorer)), join(report, " ")};
}

void ExplorerLoader::read_file(const std::filesystem::path& path, Harvest& harvest,
                               const std::stop_token& stop) {
  const std::string name = path.filename().string();
  record::RecordReader whole(open_input(path.string()), name, {game_});
  std::error_code failure;
  const std::uint64_t size = std::filesystem::file_size(path, failure);
  if (failure || size < least_slice_bytes) return read_games(whole, nullptr, harvest, stop);

  const auto stretches =
      std::min<std::uint64_t>(size / least_slice_bytes, std::thread::hardware_concurrency());
  std::vector<std::uint64_t> bounds = record::cuts_between_games(path, static_cast<int>(stretches));
  std::vector<Harvest> others(bounds.size(), Harvest{Explorer(*game_)});
  bounds.insert(bounds.begin(), 0);
  bounds.push_back(size);
  ai::on_threads(static_cast<int>(others.size()) + 1, [&](int thread) {
    auto slice = std::make_unique<record::FileSlice>(path, bounds[thread], bounds[thread + 1]);
    const record::FileSlice* gauge = thread == 0 ? slice.get() : nullptr;
    record::RecordReader reader(std::move(slice), name, {game_});
    read_games(reader, gauge, thread == 0 ? harvest : others[thread - 1], stop);
  });
  for (Harvest& other : others) {
    harvest.explorer.take(other.explorer);
    harvest.foreign += other.foreign;
    harvest.damaged += other.damaged;
  }
  // A later slice does not know the numbers of its lines and games, so its fault is found again.
  for (std::optional<record::ReadGame> game; harvest.damaged > 0 && harvest.fault.empty() &&
                                             !stop.stop_requested() && (game = whole.next());) {
    harvest.fault = game->error;
  }
}

void ExplorerLoader::read_games(record::RecordReader& reader, const record::FileSlice* gauge,
                                Harvest& harvest, const std::stop_token& stop) {
  constexpr std::uint64_t games_between_reports = 2000;
  for (std::optional<record::ReadGame> game; !stop.stop_requested() && (game = reader.next());) {
    if (game->error.empty()) {
      harvest.foreign += harvest.explorer.add(game->record) ? 0 : 1;
    } else if (harvest.damaged++ == 0) {
      harvest.fault = game->error;
    }
    if (gauge != nullptr) share_ = gauge->share_read();
    if (++games_ % games_between_reports == 0) wakeup_->wake();
  }
}

}  // namespace jeux::study
