
#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "games/catalogue.hpp"
#include "games/guide/advice.hpp"
#include "games/notation/wording.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/cli/parser/subcommand.hpp"
#include "src/record/json.hpp"

namespace jeux::cli::commands {
namespace {

Words seat_ids(const Entry& entry) {
  Words ids;
  const auto game = entry.make({&entry, {}});
  for (const SeatInfo& seat : game->seats()) ids.emplace_back(seat.id);
  return ids;
}

Words variant_ids(const Entry& entry) {
  Words ids;
  for (const Variant& variant : entry.variants) ids.emplace_back(variant.id);
  return ids;
}

record::Json ranges_of(const Entry& entry) {
  auto ranges = record::Json::object();
  for (const Parameter& parameter : entry.parameters({&entry, {}})) {
    ranges[std::string(parameter.id)] = {
        {"least", parameter.least}, {"usual", parameter.usual}, {"most", parameter.most}};
  }
  return ranges;
}

void print_games_as_json() {
  auto games = record::Json::array();
  for (const Entry& entry : catalogue()) {
    games.push_back(
        {{"id", entry.id},
         {"names", {{"en", entry.name}, {"fr", translate(entry.name, Language::French)}}},
         {"aliases", entry.aliases},
         {"origin", entry.origin},
         {"category", category_name(entry.category)},
         {"seats", seat_ids(entry)},
         {"variants", variant_ids(entry)},
         {"numbers", ranges_of(entry)}});
    if (const std::optional<Selection> fair = fair_form(entry))
      games.back()["fair_form"] = fair->name();
  }
  print_line(record::json_text(games));
}

void print_games_as_text() {
  constexpr int id_width = 17;
  for (const Entry& entry : catalogue()) {
    print_line(padded(entry.id, id_width) + fmt::format("{} ({}, {})", tr(entry.name),
                                                        tr(entry.origin),
                                                        tr(category_name(entry.category))));
    Words seats = seat_ids(entry);
    for (std::string& seat : seats) seat = tr(seat);
    std::string details = tr("seats: {}", join(seats, ", "));
    Words variants;
    for (const Variant& variant : entry.variants) variants.push_back(variant_name(variant.id));
    if (!variants.empty()) details += tr("; variants: {}", join(variants, ", "));
    Words numbers;
    for (const Parameter& parameter : entry.parameters({&entry, {}}))
      numbers.push_back(fmt::format("{}={}", variant_name(parameter.id), parameter.usual));
    details += tr("; numbers: {}", join(numbers, ", "));
    for (const std::string& line : wrap(details, 79 - id_width))
      print_line(padded("", id_width) + line);
  }
}

int list_games(const parser::Arguments& arguments) {
  arguments.has("json") ? print_games_as_json() : print_games_as_text();
  return 0;
}

}  // namespace

parser::Subcommand list_command() {
  return {"list",
          msgid("Lists the games, with their seats and variants."),
          {},
          {parser::json_option, parser::ascii_option},
          list_games};
}

}  // namespace jeux::cli::commands
