#include "src/cli/commands/summary_options.hpp"

#include <charconv>
#include <cmath>
#include <cstdio>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/translation.hpp"

namespace jeux::cli::commands {
namespace {

constexpr int widest_sprt_elo = 1000;

std::optional<double> read_elo(std::string_view text) {
  if (text.starts_with('+')) text.remove_prefix(1);
  double elo = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), elo);
  const bool read = error == std::errc{} && end == text.data() + text.size();
  return read && std::abs(elo) <= widest_sprt_elo ? std::optional(elo) : std::nullopt;
}

}  // namespace

std::optional<match::stats::Sprt> read_sprt(const parser::Arguments& arguments) {
  if (!arguments.has("sprt")) return std::nullopt;
  const Words bounds = split(arguments.required("sprt"), ", ");
  if (bounds.size() == 2) {
    const std::optional<double> elo0 = read_elo(bounds[0]);
    const std::optional<double> elo1 = read_elo(bounds[1]);
    if (elo0 && elo1 && *elo0 < *elo1) return match::stats::Sprt{*elo0, *elo1};
  }
  throw UsageError(
      tr("--sprt takes two leads in Elo within {}, the smaller first, such as 0,10; "
         "not '{}'",
         widest_sprt_elo, printable(arguments.required("sprt"))));
}

void print_summary(match::results::Summary summary, const parser::Arguments& arguments) {
  summary.standings.close_sets();
  if (arguments.has("csv")) {
    // Data stays UTF-8 in any locale. A failure stays on the stream, where `dispatch` finds it.
    const std::string text = match::results::summary_csv(summary);
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stdout));
  } else {
    print_line(arguments.has("json") ? match::results::summary_json(summary)
                                     : match::results::summary_tables(summary));
  }
}

}  // namespace jeux::cli::commands
