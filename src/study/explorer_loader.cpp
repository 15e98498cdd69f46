#include "src/study/explorer_loader.hpp"

#include <istream>

#include "base/error.hpp"
#include "base/line_input.hpp"
#include "base/translation.hpp"
#include "src/analysis/valuation.hpp"
#include "src/record/reader.hpp"

namespace jeux::study {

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
  auto explorer = std::make_unique<Explorer>(*game_);
  for (const std::filesystem::path& path : files_) read_file(path, *explorer, stop);
  const std::string name = game_->selection().name();
  if (explorer->size() == 0 && own_)
    throw Error(tr("you have no game of {}; name a file of games", name));
  if (explorer->size() == 0)
    throw Error(foreign_ > 0 ? tr("the file holds no game of {}", name) : fault_);
  Words report{trn("The explorer holds {} game.", "The explorer holds {} games.",
                   static_cast<std::int64_t>(explorer->size()))};
  if (foreign_ > 0 && !own_)
    report.push_back(trn("{} has other rules.", "{} have other rules.", foreign_));
  if (damaged_ > 0)
    report.push_back(trn("{} is damaged: {}.", "{} are damaged, as {}.", damaged_, fault_));
  return {std::move(explorer), join(report, " ")};
}

void ExplorerLoader::read_file(const std::filesystem::path& path, Explorer& explorer,
                               const std::stop_token& stop) {
  constexpr std::uint64_t games_between_reports = 2000;
  std::unique_ptr<std::istream> stream = open_input(path.string());
  std::streambuf& bytes = *stream->rdbuf();
  std::error_code failure;
  const auto size = static_cast<double>(std::filesystem::file_size(path, failure));
  record::RecordReader reader(std::move(stream), path.filename().string(), {game_});
  for (std::optional<record::ReadGame> game; !stop.stop_requested() && (game = reader.next());) {
    if (game->error.empty()) {
      foreign_ += explorer.add(game->record) ? 0 : 1;
    } else if (damaged_++ == 0) {
      fault_ = game->error;
    }
    if (++games_ % games_between_reports != 0) continue;
    if (!failure)
      share_ = static_cast<double>(bytes.pubseekoff(0, std::ios::cur, std::ios::in)) / size;
    wakeup_->wake();
  }
}

}  // namespace jeux::study
