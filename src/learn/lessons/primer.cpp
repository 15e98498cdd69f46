#include "src/learn/lessons/primer.hpp"

#include <algorithm>
#include <stdexcept>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/catalogue.hpp"
#include "games/notation/typed_move.hpp"

namespace jeux::learn::lessons {

/// Written by the build.
std::string_view primer_text(std::string_view stem);

namespace {

/// A line, with the line of French that may follow it.
struct Item {
  std::string key;
  std::string value;
  std::string french;

  Translated text() const {
    return Translated([&](Language each) { return each == Language::French ? french : value; });
  }
  [[noreturn]] void refuse() const {
    throw std::logic_error("a file of lessons has no place for '" + key + " " + value + "'");
  }
};

std::vector<Item> items_of(std::string_view stem) {
  std::vector<Item> items;
  for (const std::string& row : split(primer_text(stem), "\n")) {
    const std::string_view line = trimmed(row);
    if (line.empty() || line.starts_with('#')) continue;
    const auto [key, value] = std::pair<std::string, std::string>(head_and_rest(line));
    if (key == "fr" && !items.empty()) {
      items.back().french = value;
    } else {
      items.push_back({key, value});
    }
  }
  return items;
}

void add_common_terms(Primer& primer, const Item& uses) {
  const std::vector<Item> glossary = items_of("glossary");
  for (const std::string& key : split(uses.value)) {
    const auto term = std::ranges::find(glossary, key, &Item::key);
    if (term == glossary.end()) uses.refuse();
    primer.terms.push_back(term->text());
  }
}

void read_into(Step& step, const Item& item) {
  if (item.key == "goal") {
    for (const std::string& words : split(item.value, ",")) step.goal.emplace_back(words);
  } else if (item.key == "turns") {
    step.turns = std::stoi(item.value);
  } else if (item.key == "why") {
    step.why = item.text();
  } else if (item.key == "hint") {
    step.hint = item.text();
  } else if (item.key == "reply") {
    step.reply = split(item.value);
  } else {
    item.refuse();
  }
}

void read_into(Lesson& lesson, const Item& item) {
  if (item.key == "title") {
    lesson.title = item.text();
  } else if (item.key == "variant") {
    lesson.selection = select_game(lesson.selection.entry->id, {item.value});
  } else if (item.key == "position") {
    lesson.position = item.value;
  } else if (item.key == "moves") {
    lesson.moves = split(item.value);
  } else if (item.key == "moral") {
    lesson.moral = item.text();
  } else if (item.key == "task") {
    lesson.steps.push_back({item.text()});
  } else if (lesson.steps.empty()) {
    item.refuse();
  } else {
    read_into(lesson.steps.back(), item);
  }
}

}  // namespace

std::unique_ptr<Position> Lesson::start() const {
  const std::shared_ptr<const Game> game = selection.entry->make(selection);
  std::unique_ptr<Position> reached = game->start_at(position);
  for (const std::string& token : moves) reached->play(legal_action(*reached, token));
  return reached;
}

Primer primer_of(const Entry& entry) {
  Primer primer;
  for (const Item& item : items_of(entry.id)) {
    if (item.key == "lesson") {
      primer.lessons.push_back(
          {.id = fmt::format("{}-{}", entry.id, item.value), .selection = {&entry, {}}});
    } else if (!primer.lessons.empty()) {
      read_into(primer.lessons.back(), item);
    } else if (item.key == "history") {
      primer.history = item.text();
    } else if (item.key == "source") {
      primer.source = item.text();
    } else if (item.key == "term") {
      primer.terms.push_back(item.text());
    } else if (item.key == "uses") {
      add_common_terms(primer, item);
    } else {
      item.refuse();
    }
  }
  std::ranges::sort(primer.terms, {}, [](const Translated& term) { return to_ascii(term.in()); });
  return primer;
}

std::vector<Lesson> course_of(const Selection& selection) {
  std::vector<Lesson> course = lessons_of(*selection.entry);
  std::erase_if(course, [&](const Lesson& lesson) {
    return !std::ranges::all_of(lesson.selection.variants,
                                [&](const std::string& variant) { return selection.has(variant); });
  });
  return course;
}

Lesson find_lesson(std::string_view name, const Entry* entry) {
  const std::string typed = fold(name);
  Words ids;
  Words short_ids;
  for (const Entry& each : catalogue()) {
    if (entry != nullptr && entry != &each) continue;
    for (Lesson& lesson : lessons_of(each)) {
      ids.push_back(lesson.id);
      if (entry != nullptr) short_ids.push_back(lesson.id.substr(each.id.size() + 1));
      if (fold(ids.back()) == typed || (entry != nullptr && fold(short_ids.back()) == typed))
        return std::move(lesson);
    }
  }
  const bool is_short = entry != nullptr && !typed.starts_with(fold(entry->id));
  const std::string nearest = suggestion(name, is_short ? short_ids : ids);
  throw UsageError(tr("no lesson '{}'{}", printable(name),
                      nearest.empty() ? tr("; with --game, the lessons are named") : nearest));
}

}  // namespace jeux::learn::lessons
