#include "src/match/runner/progress.hpp"

#include <algorithm>

#include "base/console.hpp"
#include "base/translation.hpp"
#include "src/match/results/columns.hpp"

namespace jeux::match::runner {
namespace {

constexpr std::uint64_t bar_cells = 16;

std::string clock_text(double seconds) {
  const auto whole = static_cast<std::uint64_t>(std::min(seconds, 1e15) + 1);
  return fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

void Progress::tell(const std::string& notice) {
  line_.wipe();
  print_error(notice);
}

std::string Progress::text(const results::Summary& summary) const {
  const std::uint64_t filled =
      summary.standings.games() * bar_cells / std::max<std::uint64_t>(total_, 1);
  const std::string bar = fmt::format("[{:.<{}}] ", std::string(filled, '#'), bar_cells);
  return (line_.on_terminal() && !summary.sprt ? bar : "") + status(summary);
}

std::string Progress::status(const results::Summary& summary) const {
  const std::uint64_t done = summary.standings.games();
  const std::string name = summary.standings.names().front();
  const results::Performance& first = summary.standings.player(name);
  Words parts{summary.sprt ? std::to_string(done) : fmt::format("{}/{}", done, total_)};
  if (summary.sprt) {
    parts.push_back(fmt::format("LLR {} (±{})",
                                decimal(summary.sprt->log_likelihood_ratio(summary.pairs()), 2),
                                decimal(stats::Sprt::bound(), 2)));
  } else if (done > earlier_) {
    const double each = line_.seconds() / static_cast<double>(done - earlier_);
    parts.push_back(tr("{} left", clock_text(each * static_cast<double>(total_ - done))));
  }
  parts.push_back(fmt::format("{} (+{} ={} -{}) {}", results::percent(first.score()), first.wins,
                              first.draws, first.losses, printable(name, 30)));
  return join(parts, "  ");
}

}  // namespace jeux::match::runner
