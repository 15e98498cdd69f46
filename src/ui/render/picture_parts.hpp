#pragma once

// The steps of `draw_position`, each in a file of its own.

#include "src/ui/render/picture.hpp"

namespace jeux::ui::render {

/// What all the steps draw from.
struct Subject {
  const BoardPlan& plan;
  std::span<const SeatInfo> seats;
  const Theme& theme;

  const Surface& surface() const { return theme.surface(plan.look); }
  Colour colour_of(Seat owner) const {
    return owner < seats.size() ? seats[owner].colour : Colour::Neutral;
  }
  Rgba tint(Role role, Seat owner) const { return theme.tint(plan.look, role, colour_of(owner)); }
};

/// The slab that fills the frame, with the grain of its look.
void paint_ground(Drawing& drawing, Look look, const Theme& theme);
/// Regions, lines, sites and their ornaments.
void paint_board(Drawing& drawing, const Subject& subject);
void paint_tracks(Drawing& drawing, const Subject& subject);
/// A seat's name and its partner's, as in "South (with North)".
std::string title_of(const Subject& subject, const Caption& caption);
/// Captions, and the labels of sites, which make way for pieces.
void paint_lettering(Drawing& drawing, const Subject& subject, const Scene& scene);

/// What tells a piece's figure or its side, on a `unit_piece`.
void paint_emblem(Drawing& drawing, const Piece& piece, const Livery& livery);
void paint_pile(Drawing& drawing, const Site& site, std::span<const Piece> pile,
                const Theme& theme);
void paint_flight(Drawing& drawing, const Flight& flight, const Theme& theme);

void paint_marks_below(Drawing& drawing, const Subject& subject, const Scene& scene,
                       const Marks& marks);
void paint_marks_above(Drawing& drawing, const Subject& subject, const Scene& scene,
                       const Marks& marks);

double length_of(std::span<const Vec> course);
/// The edge of a site, moved inwards.
Outline outline_of(const Site& site, double inset = 0);

}  // namespace jeux::ui::render
