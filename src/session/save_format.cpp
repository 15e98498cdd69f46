#include "src/session/save_format.hpp"

#include "games/core/dice.hpp"
#include "games/core/error.hpp"
#include "games/core/text.hpp"
#include "src/cli/arguments.hpp"
#include "src/record/writer.hpp"

namespace jeux {
namespace {

std::string computer_seats(const Sitting& sitting) {
  Words ids;
  for (int seat = 0; seat < sitting.game().seat_count(); ++seat) {
    if (!sitting.people[seat]) ids.emplace_back(sitting.game().seats()[seat].id);
  }
  return ids.empty() ? "none" : join(ids, ",");
}

template <class Reader>
void read_tag(const Record& record, std::string_view name, Reader reader) {
  try {
    if (const std::optional<std::string> value = record.tag(name)) reader(*value);
  } catch (const Error& error) {
    throw Error(tr("the tag {}: {}", name, error.what()));
  }
}

}  // namespace

std::string write_save(const Sitting& sitting, const std::string& user) {
  const Game& game = sitting.game();
  Record record{sitting.position->clone(), sitting.tags, sitting.comments};
  for (int seat = 0; seat < game.seat_count(); ++seat) {
    if (!sitting.people[seat]) {
      record.set_player(seat, fmt::format("ai:level={}", sitting.level));
    } else if (record.player(seat).empty() || record.player(seat).starts_with("ai:")) {
      record.set_player(seat, user.empty() ? "person" : user);
    }
  }
  std::erase_if(record.tags, [](const Tag& tag) {
    return tag.name == "Termination" || tag.name == "Dice" || tag.name == "Counts";
  });
  record.set_tag("Computer", computer_seats(sitting));
  record.set_tag("Level", std::to_string(sitting.level));
  record.set_tag("Seed", std::to_string(sitting.seed));
  record.set_tag("Id", sitting.id);
  if (sitting.manual_dice) record.set_tag("Dice", "manual");
  if (!sitting.counts) record.set_tag("Counts", "no");
  if (sitting.conceded_to) {
    record.verdict = game.result_token(sitting.outcome());
    record.set_tag("Termination", sitting.outcome().reason);
  }
  return write_record(record);
}

Sitting sitting_of(Record record, int usual_level) {
  const Game& game = record.position->game();
  Sitting sitting{.people = Seats().set(record.position->turn_seat() % game.seat_count()),
                  .level = usual_level,
                  .seed = fresh_seed(),
                  .manual_dice = record.tag("Dice") == "manual",
                  .counts = record.tag("Computer") && !record.tag("Counts"),
                  .id = game_id(record)};
  read_tag(record, "Computer", [&](const std::string& seats) {
    sitting.people = all_seats(game) & ~read_seats(game, seats);
  });
  if (record.tag("Computer")) {
    read_tag(record, "Level", [&](const std::string& level) { sitting.level = read_level(level); });
    read_tag(record, "Seed", [&](const std::string& seed) {
      sitting.seed = read_number("Seed", seed, 0, UINT64_MAX);
    });
  }
  if (!record.position->outcome().over() && record.reason() == "resignation") {
    if (const auto winners = winners_of(record.verdict, game.seat_count())) {
      sitting.conceded_to = *winners;
    }
  }
  sitting.position = std::move(record.position);
  sitting.tags = std::move(record.tags);
  sitting.comments = std::move(record.comments);
  return sitting;
}

std::string game_id(const Record& record) {
  std::string id = fold(record.tag("Id").value_or(""));
  return id.empty() ? fmt::format("{:x}", std::hash<std::string>()(write_record(record))) : id;
}

}  // namespace jeux
