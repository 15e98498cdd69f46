#include "src/tui/panel.hpp"

#include <algorithm>

#include "src/cli/console.hpp"
#include "src/drawing/board_drawing.hpp"
#include "src/drawing/props.hpp"
#include "src/drawing/wrapping.hpp"
#include "src/session/answers.hpp"

namespace jeux {
namespace {

/// The piece that a seat has most of at the start; nothing where seats own no pieces.
std::optional<Glyph> emblem_of(const Game& game, const Scene& start, Seat seat) {
  Piece emblem{game.seats()[seat].colour, Figure::Man};
  bool has_men = false;
  for (const std::vector<Piece>& pile : start.points) {
    for (const Piece& piece : pile) {
      if (piece.figure == Figure::Seed) return std::nullopt;
      if (piece.colour != emblem.colour || has_men) continue;
      emblem.figure = piece.figure;
      has_men = piece.figure == Figure::Man;
    }
  }
  Glyph glyph = glyph_of(emblem, ascii_only());
  glyph.ground = Ground::Board;
  return glyph;
}

/// Fills an area from the top down.
class Column {
 public:
  Column(Rect area, const Tableau& tableau)
      : area_(area),
        tableau_(&tableau),
        start_(game().start()->scene(no_seat)),
        canvas_({area.width, area.height}) {}

  void paste_on(Canvas& canvas, SpotMap& spots) const {
    canvas.paste({area_.x, area_.y}, canvas_);
    spots.add(spots_, {area_.x, area_.y});
  }
  int room() const { return area_.height - y_; }
  void skip() { y_ += y_ > 0 && spaced_ ? 1 : 0; }
  void tighten() { spaced_ = false; }

  void title() { canvas_.write({0, y_++}, fitted(game_title(game()), area_.width), Ink::Accent); }

  void seats() {
    skip();
    for (Seat seat = 0; seat < game().seat_count(); ++seat) {
      const bool turn = seat == tableau_->turn;
      if (turn) canvas_.write({0, y_}, symbol("▸", ">"), Ink::Accent);
      int x = emblem(seat, 1) + 1;
      const int indent = spaced_ ? x : 2;
      x = canvas_.write({x, y_}, displayable(game().seat_name(seat)),
                        turn ? Ink::Strong : Ink::Text) +
          1;
      canvas_.write({x, y_++}, fitted(tableau_->players[seat], area_.width - x), Ink::Faint);
      tallies(tallies_of(tableau_->scene, seat), indent);
    }
  }

  void props() {
    const Scene& scene = tableau_->scene;
    if (!scene.hand.empty()) tiles(Spot::Card, scene.hand);
    if (scene.thrown && scene.thrown->kind == Throw::Kind::Dice) {
      Words faces;
      for (const int face : scene.thrown->faces) faces.push_back(std::to_string(face));
      tiles(Spot::Die, faces);
    } else if (scene.thrown) {
      figure(draw_lots(*scene.thrown, ascii_only()));
    }
    if (tableau_->inset) figure(tableau_->inset(area_.width));
    if (!scene.notes.empty()) skip();
    for (const std::string& note : scene.notes) {
      for (const std::string& line : wrap(displayable(note), area_.width))
        canvas_.write({0, y_++}, line, Ink::Text);
    }
  }

  void turns() {
    skip();
    const int last = static_cast<int>(tableau_->turns_played);
    const auto digits = std::to_string(last).size();
    for (int index = std::max(last - room(), 0); index < last; ++index) {
      const Turn& turn = (*tableau_->turns)[index];
      int x = canvas_.write({0, y_}, fmt::format("{:>{}} ", index + 1, digits), Ink::Faint);
      const int after_emblem = emblem(turn.seat, x);
      x = after_emblem > x
              ? after_emblem
              : canvas_.write({x, y_}, padded(displayable(game().seat_name(turn.seat)), 5),
                              Ink::Faint);
      canvas_.write({x + 1, y_++}, fitted(join(turn.tokens, " "), area_.width - x - 1),
                    index + 1 == last ? Ink::Strong : Ink::Text);
    }
  }

 private:
  const Game& game() const { return *tableau_->game; }

  /// Gives the column after it.
  int emblem(Seat seat, int x) {
    const std::optional<Glyph> glyph = emblem_of(game(), start_, seat);
    if (!glyph) return x;
    canvas_.shade({x, y_, 3, 1}, Ground::Board);
    canvas_.put({x + 1, y_}, *glyph);
    return x + 3;
  }

  void tallies(const Words& counts, int indent) {
    int x = indent;
    for (const std::string& count : counts) {
      const std::string text = fitted(count, area_.width - indent);
      if (x + width_of(text) > area_.width) {
        x = indent;
        ++y_;
      }
      x = canvas_.write({x, y_}, text, Ink::Text) + 2;
    }
    if (!counts.empty()) ++y_;
  }

  void figure(const Canvas& drawing) {
    skip();
    canvas_.paste({0, y_}, drawing);
    y_ += drawing.size().y;
  }

  void tiles(Spot::Kind kind, const Words& faces) {
    skip();
    const int count = static_cast<int>(faces.size());
    // A wide hand is held with its cards overlapping.
    const int step = std::clamp((area_.width - tile_size.x) / std::max(count - 1, 1),
                                tile_size.x - 1, tile_size.x + 1);
    for (int index = 0; index < count; ++index) {
      canvas_.paste({index * step, y_}, draw_tile(faces[index], ascii_only()));
      spots_.add({kind, index}, {index * step, y_, tile_size.x, tile_size.y});
    }
    const Marks& marks = tableau_->marks;
    for (const Spot spot : marks.targets) mark_tile(spot, kind, 2, "^^", Ground::Light);
    for (const Spot spot : marks.picked) mark_tile(spot, kind, 0, "**", Ground::Picked);
    if (marks.cursor && marks.cursor->kind == kind) bracket_tile(*marks.cursor);
    y_ += tile_size.y;
  }

  void mark_tile(Spot spot, Spot::Kind kind, int row, std::string_view sign, Ground ground) {
    const std::optional<Rect> area = spots_.area_of(spot);
    if (spot.kind != kind || !area) return;
    canvas_.write({area->x + 1, area->y + row}, sign, Ink::Text);
    canvas_.shade(*area, ground);
  }

  void bracket_tile(Spot spot) {
    const std::optional<Rect> area = spots_.area_of(spot);
    if (!area) return;
    canvas_.write({area->x, area->y + 1}, "[", Ink::Strong);
    canvas_.write({area->x + area->width - 1, area->y + 1}, "]", Ink::Strong);
    canvas_.shade({area->x, area->y + 1, area->width, 1}, Ground::Cursor);
  }

  Rect area_;
  const Tableau* tableau_;
  Scene start_;
  Canvas canvas_;
  SpotMap spots_;
  int y_ = 0;
  bool spaced_ = true;
};

/// With blank lines between its parts, unless they leave too little room.
template <class Fill>
Column filled(Rect area, const Tableau& tableau, int room_wanted, Fill fill) {
  Column spaced(area, tableau);
  fill(spaced);
  if (spaced.room() >= room_wanted) return spaced;
  Column tight(area, tableau);
  tight.tighten();
  fill(tight);
  return tight;
}

}  // namespace

void draw_panel(Canvas& canvas, Rect area, bool beside, const Tableau& tableau, SpotMap& spots) {
  const int third = area.width / 3;
  Column first = filled(beside ? area : Rect{area.x, area.y, third + 3, area.height}, tableau,
                        beside ? 3 : 0, [&](Column& column) {
                          column.title();
                          column.seats();
                          if (beside) column.props();
                        });
  if (beside) first.turns();
  first.paste_on(canvas, spots);
  if (beside) return;
  filled({area.x + third + 4, area.y, third - 1, area.height}, tableau, 0, [](Column& column) {
    column.props();
  }).paste_on(canvas, spots);
  Column last({area.x + 2 * third + 4, area.y, area.width - 2 * third - 4, area.height}, tableau);
  last.turns();
  last.paste_on(canvas, spots);
}

}  // namespace jeux
