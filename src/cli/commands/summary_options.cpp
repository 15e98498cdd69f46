#include "src/cli/commands/summary_options.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "base/console.hpp"
#include "base/error.hpp"
#include "base/spelling.hpp"
#include "base/translation.hpp"

namespace jeux::cli::commands {
namespace {

constexpr int widest_sprt_elo = 1000;
constexpr int highest_anchor = 100'000;

std::optional<double> read_elo(std::string_view text, int widest = widest_sprt_elo) {
  if (text.starts_with('+')) text.remove_prefix(1);
  const std::optional<double> elo = parse_real(text);
  return elo && std::abs(*elo) <= widest ? elo : std::nullopt;
}

}  // namespace

std::optional<match::results::Anchor> read_anchor(const parser::Arguments& arguments,
                                                  const Words& names) {
  if (!arguments.has("anchor")) return std::nullopt;
  const std::string text = arguments.required("anchor");
  // A name may itself end as a rating does, like "ai:level=3".
  if (std::ranges::count(names, text) != 0) return match::results::Anchor{text};
  const std::string name = text.substr(0, text.rfind('='));
  if (std::ranges::count(names, name) == 0) {
    throw UsageError(tr("--anchor: no player '{}'{}", printable(name), suggestion(name, names)));
  }
  const std::string rating = text.substr(name.size() + 1);
  if (const auto elo = read_elo(rating, highest_anchor)) return match::results::Anchor{name, *elo};
  throw UsageError(tr("--anchor: '{}' is no rating, such as 1500", printable(rating)));
}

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
  const match::results::Ratings ratings = summary.ratings();
  for (const std::string& doubt : ratings.doubts()) print_error(doubt);
  if (arguments.has("csv")) {
    // Data stays UTF-8 in any locale. A failure stays on the stream, where `dispatch` finds it.
    const std::string text = match::results::summary_csv(summary, ratings);
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stdout));
  } else {
    print_line(arguments.has("json") ? match::results::summary_json(summary, ratings)
                                     : match::results::summary_tables(summary, ratings));
  }
}

}  // namespace jeux::cli::commands
