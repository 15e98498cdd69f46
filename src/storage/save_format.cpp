#include "src/storage/save_format.hpp"

#include "base/error.hpp"
#include "base/random.hpp"
#include "base/translation.hpp"
#include "src/cli/parser/arguments.hpp"
#include "src/record/writer.hpp"

namespace jeux::storage {
namespace {

std::string computer_seats(const SavedGame& saved) {
  Words ids;
  for (int seat = 0; seat < saved.game().seat_count(); ++seat) {
    if (!saved.people[seat]) ids.emplace_back(saved.game().seats()[seat].id);
  }
  return ids.empty() ? "none" : join(ids, ",");
}

template <class Reader>
void read_tag(const record::Record& record, std::string_view name, Reader reader) {
  try {
    if (const std::optional<std::string> value = record.tag(name)) reader(*value);
  } catch (const Error& error) {
    throw Error(tr("the tag {}: {}", name, error.what()));
  }
}

}  // namespace

std::string write_save(const SavedGame& saved, const std::string& user) {
  const Game& game = saved.game();
  record::Record record{saved.position->clone(), saved.tags, saved.comments};
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (!saved.people[seat]) {
      record.set_player(seat, fmt::format("ai:level={}", saved.level));
    } else if (record.player(seat).empty() || record.player(seat).starts_with("ai:")) {
      record.set_player(seat, user.empty() ? "person" : user);
    }
  }
  std::erase_if(record.tags, [](const record::Tag& tag) {
    return tag.name == "Termination" || tag.name == "Dice" || tag.name == "Counts";
  });
  record.set_tag("Computer", computer_seats(saved));
  record.set_tag("Level", std::to_string(saved.level));
  record.set_tag("Seed", std::to_string(saved.seed));
  record.set_tag("Id", saved.id);
  if (saved.manual_dice) record.set_tag("Dice", "manual");
  if (!saved.counts) record.set_tag("Counts", "no");
  if (saved.conceded_to) {
    record.verdict = game.result_token(saved.outcome());
    record.set_tag("Termination", saved.outcome().reason);
  }
  return record::write_record(record);
}

SavedGame saved_game_of(record::Record record, int usual_level) {
  const Game& game = record.position->game();
  SavedGame saved{
      .people = controller::Seats().set(record.position->turn_seat() % game.seat_count()),
      .level = usual_level,
      .seed = fresh_seed(),
      .manual_dice = record.tag("Dice") == "manual",
      .counts = record.tag("Computer") && !record.tag("Counts"),
      .id = game_id(record)};
  read_tag(record, "Computer", [&](const std::string& seats) {
    saved.people = controller::all_seats(game) & ~controller::read_seats(game, seats);
  });
  if (record.tag("Computer")) {
    read_tag(record, "Level", [&](const std::string& level) { saved.level = read_level(level); });
    read_tag(record, "Seed", [&](const std::string& seed) {
      saved.seed = cli::parser::read_number("Seed", seed, 0, UINT64_MAX);
    });
  }
  if (!record.position->outcome().over() && record.reason() == "resignation") {
    if (const auto winners = record::winners_of(record.verdict, game.seat_count())) {
      saved.conceded_to = *winners;
    }
  }
  saved.position = std::move(record.position);
  saved.tags = std::move(record.tags);
  saved.comments = std::move(record.comments);
  return saved;
}

std::string game_id(const record::Record& record) {
  std::string id = fold(record.tag("Id").value_or(""));
  return id.empty() ? fmt::format("{:x}", std::hash<std::string>()(record::write_record(record)))
                    : id;
}

}  // namespace jeux::storage
