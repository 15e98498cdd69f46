#include "src/ui/tui/panel.hpp"

#include <algorithm>
#include <utility>

#include "base/console.hpp"
#include "base/wrapping.hpp"
#include "games/notation/game_texts.hpp"
#include "src/session/answers.hpp"
#include "src/ui/render/props.hpp"
#include "src/ui/tui/fitting.hpp"

namespace jeux::ui::tui {
namespace {

/// The piece that a seat has most of at the start; nothing where seats own no pieces.
std::optional<render::Glyph> emblem_of(const Game& game, const Scene& start, Seat seat,
                                       const render::Style& style) {
  if (game.plan().sites.front().form == Form::Pit) return std::nullopt;
  Piece emblem{game.seats()[seat].colour, Figure::Man};
  bool has_men = false;
  for (const std::vector<Piece>& pile : start.points) {
    for (const Piece& piece : pile) {
      if (piece.colour != emblem.colour || has_men) continue;
      emblem.figure = piece.figure;
      has_men = !is_chief(piece.figure);
    }
  }
  return render::emblem_of(emblem, style);
}

/// A long turn is told by its last actions.
std::string ending_of(const Words& tokens, int width) {
  std::string text = join(tokens, " ");
  for (auto first = tokens.begin() + 1; width_of(text) > width && first != tokens.end(); ++first) {
    text = symbol("… ", ".. ") + join({first, tokens.end()}, " ");
  }
  return fitted(text, width);
}

/// Fills an area from the top down.
class Column {
 public:
  Column(Rect area, const ScreenModel& model)
      : area_(area),
        model_(&model),
        start_(game().start()->scene(no_seat)),
        canvas_({area.width, area.height}) {}

  void paste_on(render::Canvas& canvas, SpotMap& spots) const {
    canvas.paste({area_.x, area_.y}, canvas_);
    spots.add(spots_, {area_.x, area_.y});
  }
  int room() const { return area_.height - y_; }
  void skip() { y_ += y_ > 0 && spaced_ ? 1 : 0; }
  void tighten() { spaced_ = false; }

  void title() {
    canvas_.write({0, y_++}, fitted(game_title(game()), area_.width), render::Ink::Accent);
  }

  void seats() {
    skip();
    for (int seat = 0; seat < game().seat_count(); ++seat) {
      const bool turn = seat == model_->turn;
      if (turn) canvas_.write({0, y_}, symbol("▸", ">"), render::Ink::Accent);
      int x = emblem(seat, 1) + 1;
      const int indent = spaced_ ? x : 2;
      x = canvas_.write({x, y_}, displayable(game().seat_name(seat)),
                        turn ? render::Ink::Strong : render::Ink::Text) +
          1;
      canvas_.write({x, y_++}, fitted(model_->players[seat], area_.width - x), render::Ink::Faint);
      tallies(session::tallies_of(model_->scene, seat), indent);
    }
  }

  void props() {
    const Scene& scene = model_->scene;
    std::vector<render::Canvas> faces;
    faces.reserve(scene.hand.size());
    for (const std::string& rank : scene.hand)
      faces.push_back(render::draw_card(rank, model_->style));
    if (!faces.empty()) tiles(Spot::Card, std::exchange(faces, {}));
    if (scene.thrown && scene.thrown->kind == Throw::Kind::Dice) {
      for (const int pips : scene.thrown->faces)
        faces.push_back(render::draw_die(pips, model_->style));
      tiles(Spot::Die, faces);
    } else if (scene.thrown) {
      figure(render::draw_lots(*scene.thrown, game().plan().look, model_->style));
    }
    if (model_->inset) figure(model_->inset(area_.width));
    if (!scene.notes.empty()) skip();
    for (const std::string& note : scene.notes) {
      for (const std::string& line : wrap(displayable(note), area_.width))
        canvas_.write({0, y_++}, line, render::Ink::Text);
    }
  }

  void turns() {
    skip();
    const int last = static_cast<int>(model_->turns.size());
    const auto digits = std::to_string(last).size();
    for (int index = std::max(last - room(), 0); index < last; ++index) {
      const session::Turn& turn = model_->turns[index];
      int x = canvas_.write({0, y_}, fmt::format("{:>{}} ", index + 1, digits), render::Ink::Faint);
      const int after_emblem = emblem(turn.seat, x);
      x = after_emblem > x
              ? after_emblem
              : canvas_.write({x, y_}, padded(displayable(game().seat_name(turn.seat)), 5),
                              render::Ink::Faint);
      canvas_.write({x + 1, y_++}, ending_of(turn.tokens, area_.width - x - 1),
                    index + 1 == last ? render::Ink::Strong : render::Ink::Text);
    }
  }

 private:
  const Game& game() const { return *model_->game; }

  /// Gives the column after it.
  int emblem(Seat seat, int x) {
    const std::optional<render::Glyph> glyph = emblem_of(game(), start_, seat, model_->style);
    if (!glyph) return x;
    canvas_.fill({x, y_, 3, 1}, {.ground = render::Ground::Board, .back = glyph->back});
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
      x = canvas_.write({x, y_}, text, render::Ink::Text) + 2;
    }
    if (!counts.empty()) ++y_;
  }

  void figure(const render::Canvas& drawing) {
    skip();
    canvas_.paste({0, y_}, drawing);
    y_ += drawing.size().y;
  }

  void tiles(Spot::Kind kind, const std::vector<render::Canvas>& faces) {
    if (faces.empty()) return;
    skip();
    const int count = static_cast<int>(faces.size());
    const Cell size = faces.front().size();
    // Where room is short, neighbours share a side.
    const int step =
        std::clamp((area_.width - size.x) / std::max(count - 1, 1), size.x - 1, size.x + 1);
    for (int index = 0; index < count; ++index) {
      canvas_.paste({index * step, y_}, faces[index]);
      spots_.add({kind, index}, {index * step, y_, size.x, size.y});
    }
    const Marks& marks = model_->marks;
    for (const Spot spot : marks.targets) flank(spot, kind, U"><", render::Ground::Light, false);
    for (const Spot spot : marks.picked) flank(spot, kind, U"()", render::Ground::Picked, true);
    if (marks.cursor) flank(*marks.cursor, kind, U"[]", render::Ground::Cursor, false);
    y_ += size.y;
  }

  /// Replaces the sides of a tile: on its middle row, or on all of them.
  void flank(Spot spot, Spot::Kind kind, std::u32string_view sides, render::Ground ground,
             bool whole) {
    std::optional<Rect> area = spots_.area_of(spot);
    if (spot.kind != kind || !area) return;
    if (!whole) area = {area->x, area->centre().y, area->width, 1};
    canvas_.shade(*area, ground);
    for (int y = area->y; y < area->y + area->height; ++y) {
      canvas_.put({area->x, y}, {sides[0], render::Ink::Text, ground});
      canvas_.put({area->x + area->width - 1, y}, {sides[1], render::Ink::Text, ground});
    }
  }

  Rect area_;
  const ScreenModel* model_;
  Scene start_;
  render::Canvas canvas_;
  SpotMap spots_;
  int y_ = 0;
  bool spaced_ = true;
};

/// With blank lines between its parts, unless they leave too little room.
template <class Fill>
Column filled(Rect area, const ScreenModel& model, int room_wanted, Fill fill) {
  Column spaced(area, model);
  fill(spaced);
  if (spaced.room() >= room_wanted) return spaced;
  Column tight(area, model);
  tight.tighten();
  fill(tight);
  return tight;
}

}  // namespace

void draw_panel(render::Canvas& canvas, Rect area, bool beside, const ScreenModel& model,
                SpotMap& spots) {
  const int third = area.width / 3;
  Column first = filled(beside ? area : Rect{area.x, area.y, third + 3, area.height}, model,
                        beside ? 3 : 0, [&](Column& column) {
                          column.title();
                          column.seats();
                          if (beside) column.props();
                        });
  if (beside) first.turns();
  first.paste_on(canvas, spots);
  if (beside) return;
  filled({area.x + third + 4, area.y, third - 1, area.height}, model, 0, [](Column& column) {
    column.props();
  }).paste_on(canvas, spots);
  Column last({area.x + 2 * third + 4, area.y, area.width - 2 * third - 4, area.height}, model);
  last.turns();
  last.paste_on(canvas, spots);
}

}  // namespace jeux::ui::tui
