#include "src/study/editor_input.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"

namespace jeux::study {
namespace {

/// In another letter case only if that leaves no doubt: pit A is not pit a.
std::optional<Point> point_named(const Board& board, std::string_view name) {
  if (const std::optional<Point> exact = board.find(name)) return exact;
  for (int point = 0; point < board.size(); ++point) {
    if (equal_ignoring_case(shown_point(board, point), name)) return point;
  }
  return std::nullopt;
}

Point require_point(const Board& board, std::string_view name) {
  const std::optional<Point> point = point_named(board, name);
  if (!point) throw Error(tr("there is no point '{}'", printable(name)));
  return *point;
}

/// Whether a word of the label is the word typed, or begins with its three letters or more.
bool label_has(const std::string& label, std::string_view typed) {
  const std::string word = fold(typed);
  return std::ranges::any_of(split(label, " '()"), [&](const std::string& each) {
    return fold(each) == word || (word.size() >= 3 && fold(each).starts_with(word));
  });
}

/// Keeps the items whose labels have the leading words, and takes those words off. The last word
/// is always left.
template <class Item, class Labeller>
void narrow(std::vector<Item>& items, Words& words, const Labeller& label_of) {
  while (words.size() > 1) {
    std::vector<Item> fitting = items;
    std::erase_if(fitting, [&](const Item& item) { return !label_has(label_of(item), words[0]); });
    if (fitting.empty()) return;
    items = std::move(fitting);
    words.erase(words.begin());
  }
}

template <class Item>
std::string labels_of(const std::vector<Item>& items) {
  Words labels;
  for (const Item& item : items) labels.push_back(item.label);
  return join(labels, ", ");
}

}  // namespace

void put_typed(Editor& editor, std::string_view text) {
  const Game& game = editor.game();
  Words words = split(text, " ,");
  const std::size_t typed = words.size();
  std::vector<Editor::Brush> brushes = editor.brushes();
  narrow(brushes, words, [&](const Editor::Brush& brush) {
    const auto owner = std::ranges::find(game.seats(), brush.piece.colour, &SeatInfo::colour);
    const bool owned = owner != game.seats().end();
    return fmt::format("{} {} {} {} {}", brush.label, brush.piece.name, tr(brush.piece.name),
                       owned ? owner->id : "", owned ? translate(owner->id, Language::French) : "");
  });
  if (words.empty() || (words.size() == typed && brushes.size() > 1))
    throw Error(
        tr("name a piece and then points; the pieces are: {}", labels_of(editor.brushes())));
  const Piece piece = brushes.front().piece;
  std::optional<int> count;
  if (piece.figure == Figure::Seed && words.size() > 1 && parse_decimal(words[0])) {
    count = static_cast<int>(read_number(brushes.front().label, words[0], 0, 999));
    words.erase(words.begin());
  }
  Editor edited = editor;
  for (const std::string& name : words) {
    const Point point = require_point(game.board(), name);
    count ? edited.set_count(piece, point, *count) : edited.put(piece, point);
  }
  editor = std::move(edited);
}

void remove_typed(Editor& editor, std::string_view text) {
  std::vector<Point> points;
  for (const std::string& name : split(text, " ,"))
    points.push_back(require_point(editor.game().board(), name));
  if (points.empty()) throw Error(tr("name the points to empty"));
  for (const Point point : points) editor.empty(point);
}

void set_typed(Editor& editor, std::string_view text) {
  Words words = split(text);
  const std::size_t typed = words.size();
  std::vector<Editor::Setting> settings = editor.settings();
  // A lone letter is a card or a pit, and no article.
  narrow(settings, words, [](const Editor::Setting& setting) {
    Words named = split(setting.label);
    std::erase_if(named, [](const std::string& word) { return fold(word).size() < 2; });
    return join(named, " ");
  });
  const bool one_field = std::ranges::count(settings, settings.front().field,
                                            &Editor::Setting::field) == std::ssize(settings);
  if (words.size() == typed || !one_field)
    throw Error(tr("name one of these, and then its value: {}", labels_of(settings)));
  if (settings.size() > 1) settings.front().slot.reset();
  editor.set(settings.front(), join(words, " "));
}

}  // namespace jeux::study
