// The editor's board. Its other fields are in editor_settings.cpp.

#include "src/study/editor.hpp"

#include "base/error.hpp"
#include "base/letters.hpp"
#include "base/translation.hpp"
#include "games/notation/wording.hpp"
#include "src/study/field_values.hpp"

namespace jeux::study {
namespace {

using Kind = Field::Kind;

std::string owner_name(const Game& game, Colour colour) {
  const auto owner = std::ranges::find(game.seats(), colour, &SeatInfo::colour);
  return owner == game.seats().end() ? "" : game.seat_name(owner - game.seats().begin());
}

/// A side's usual piece goes by the side's name, and any other by its own.
std::string brush_label(const Game& game, const Piece& piece, const std::vector<Piece>& all) {
  const std::string owner = owner_name(game, piece.colour);
  std::string name = capitalized(tr(piece.name));
  const Piece& usual = *std::ranges::find(all, piece.colour, &Piece::colour);
  if (piece.figure == Figure::Seed || owner.empty()) return name;
  if (piece.figure == usual.figure)
    return piece.count == 1 ? owner : fmt::format("{} {}", owner, piece.count);
  return std::ranges::count(all, piece.figure, &Piece::figure) == 1
             ? name
             : fmt::format("{} ({})", name, owner);
}

}  // namespace

Editor::Editor(const Position& position) : game_(position.game().shared_from_this()) {
  const std::unique_ptr<Position> start = position.clone();
  while (start->mid_turn()) start->undo();
  fields_ = start->fields();
  std::vector<Piece> pieces;
  for (Field& field : fields_) {
    if (field.kind == Kind::Symbols) std::erase(field.text, '/');
    for (const Piece& piece : field.pieces) {
      if (std::ranges::count(pieces, piece) == 0) pieces.push_back(piece);
    }
  }
  for (const Piece& piece : pieces) brushes_.push_back({piece, brush_label(game(), piece, pieces)});
}

Scene Editor::scene() const {
  Scene scene(game().board().size());
  int seeds = 0;
  for (int point = 0; point < game().board().size(); ++point) {
    scene.points[point] = pile_on(point);
    for (const Piece& piece : scene.points[point]) seeds += piece.count;
  }
  if (brushes_.front().piece.figure == Figure::Seed)
    scene.notes.push_back(trn("{} seed in all", "{} seeds in all", seeds));
  return scene;
}

std::string Editor::text() const {
  Words texts;
  for (const Field& field : fields_) texts.push_back(field.text);
  return join(texts, " ");
}

std::string Editor::fault() const try {
  game().start_from(text());
  return {};
} catch (const Error& error) {
  return error.what();
}

void Editor::put(const Piece& piece, Point point) {
  const bool was_possible = fault().empty();
  if (std::ranges::none_of(fields_, [&](Field& field) { return add(field, piece, point); }))
    throw Error(tr("that piece cannot stand on {}", shown_point(game().board(), point)));
  show_on_top(point, piece.colour);
  if (was_possible && !fault().empty()) make_up_for(piece, point);
}

void Editor::toggle(const Piece& piece, Point point) {
  const Field& first = fields_.front();
  const bool single = first.kind == Kind::Symbols
                          ? !first.pieces.empty()
                          : first.kind == Kind::Points && first.point == no_point;
  single&& pile_on(point) == std::vector{piece} ? take(point) : put(piece, point);
}

void Editor::take(Point point) {
  const std::vector<Piece> pile = pile_on(point);
  for (Field& field : fields_) {
    if (pile.empty() || std::ranges::count(field.pieces, pile.back().colour, &Piece::colour) == 0)
      continue;
    if (const auto slot = slot_for(field, point))
      set_number(field, *slot, number_in(field, *slot) - 1);
    if (field.kind == Kind::Symbols) field.text[point] = field.choices.back().front();
    Words names = items_of(field);
    const auto named = std::ranges::find(names, game().board().name(point));
    if (field.kind != Kind::Points || named == names.end()) continue;
    names.erase(named);
    if (field.point != no_point) names.push_back(game().board().name(field.point));
    set_items(field, names);
  }
  const std::vector<Piece> left = pile_on(point);
  show_on_top(point, left.empty() ? std::nullopt : std::optional(left.back().colour));
}

void Editor::empty(Point point) {
  // What waits in its base stays there.
  for (std::string before; before != text();) {
    before = text();
    take(point);
  }
}

void Editor::set_count(const Piece& piece, Point point, int count) {
  Editor edited = *this;
  edited.empty(point);
  for (int put = 0; put < count; ++put) edited.put(piece, point);
  *this = std::move(edited);
}

void Editor::clear() {
  for (int point = 0; point < game().board().size(); ++point) empty(point);
  for (Field& field : fields_) {
    if (is_named(field, hand_field)) set_items(field, Words(items_of(field).size(), "0"));
  }
}

/// From the bottom up.
std::vector<Piece> Editor::pile_on(Point point) const {
  std::vector<Piece> pile;
  std::size_t top = std::string::npos;
  std::size_t counted = 0;
  for (const Field& field : fields_) {
    if (field.kind == Kind::Symbols && point < field.text.size()) {
      top = std::ranges::find(field.choices, field.text.substr(point, 1)) - field.choices.begin();
      if (top < field.pieces.size()) pile.push_back(field.pieces[top]);
    }
    if (field.kind == Kind::Symbols || field.pieces.empty()) continue;
    Piece piece = field.pieces.front();
    const auto slot = slot_for(field, point);
    piece.count =
        field.kind == Kind::Points
            ? static_cast<int>(std::ranges::count(items_of(field), game().board().name(point)))
            : (slot ? number_in(field, *slot) : 0);
    if (piece.count > 0) pile.insert(counted == top ? pile.end() : pile.begin(), piece);
    ++counted;
  }
  return pile;
}

/// False if the field does not hold that piece on that point.
bool Editor::add(Field& field, const Piece& piece, Point point) const {
  const auto kind =
      static_cast<std::size_t>(std::ranges::find(field.pieces, piece) - field.pieces.begin());
  if (kind == field.pieces.size()) return false;
  if (field.kind == Kind::Symbols) {
    if (point < field.text.size()) field.text[point] = field.choices[kind].front();
    return point < field.text.size();
  }
  if (field.kind == Kind::Numbers) {
    const auto slot = slot_for(field, point);
    if (slot && number_in(field, *slot) == field.most)
      throw Error(tr("{} holds {} at most", shown_point(game().board(), point), field.most));
    if (slot) set_number(field, *slot, number_in(field, *slot) + 1);
    return slot.has_value();
  }
  if (game().plan().sites[point].role == Role::Base) return false;
  Words names = items_of(field);
  const std::string& name = game().board().name(point);
  const auto replaced =
      std::ranges::find(names, field.point == no_point ? name : game().board().name(field.point));
  if (replaced == names.end() && field.point != no_point)
    throw Error(tr("all the pieces of that side are in play: remove one first"));
  (replaced == names.end() ? names.emplace_back() : *replaced) = name;
  set_items(field, names);
  return true;
}

/// Where the pieces of each side are counted, and symbols say whose is on top.
void Editor::show_on_top(Point point, std::optional<Colour> colour) {
  Field& tops = fields_.front();
  if (tops.kind != Kind::Symbols || !tops.pieces.empty()) return;
  const auto owner = std::ranges::find_if(
      brushes_, [&](const Brush& brush) { return brush.piece.colour == colour; });
  tops.text[point] = tops.choices[owner - brushes_.begin()].front();
}

/// Finds where a piece that is one too many has come from: a hand, a base, or the board itself.
void Editor::make_up_for(const Piece& piece, Point point) {
  std::vector<Editor> trials;
  for (std::size_t index = 0; index < fields_.size(); ++index) {
    const Field& field = fields_[index];
    for (std::size_t slot = 0; is_named(field, hand_field) && slot < items_of(field).size(); ++slot)
      set_number(trials.emplace_back(*this).fields_[index], slot, number_in(field, slot) - 1);
  }
  std::vector<Point> others;
  for (int other = 0; other < game().board().size(); ++other) {
    const std::vector<Piece> pile = pile_on(other);
    if (other == point || pile.empty() || pile.back().colour != piece.colour) continue;
    if (game().plan().sites[other].role == Role::Base) trials.emplace_back(*this).take(other);
    if (pile.back() == piece) others.push_back(other);
  }
  if (is_chief(piece.figure) && others.size() == 1) trials.emplace_back(*this).take(others[0]);
  const auto sound = std::ranges::find(trials, "", &Editor::fault);
  if (sound != trials.end()) fields_ = sound->fields_;
}

}  // namespace jeux::study
