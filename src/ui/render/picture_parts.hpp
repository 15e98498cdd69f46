#pragma once

// The steps of `draw_position`, each in a file of its own.

#include "src/ui/render/picture.hpp"

namespace jeux::ui::render {

/// What all the steps draw from.
struct Subject {
  const BoardPlan& plan;
  std::span<const SeatInfo> seats;
  Scheme scheme;

  Colour colour_of(Seat owner) const {
    return owner < seats.size() ? seats[owner].colour : Colour::Neutral;
  }
  const Livery& livery_of(Seat owner) const { return scheme.livery(colour_of(owner)); }
  Rgba tint(Role role, Seat owner) const { return scheme.tint(role, colour_of(owner)); }
};

/// All that is the same in every position.
Drawing draw_backdrop(const Subject& subject);
/// What lies over the backdrop: labels, pieces and marks.
Drawing draw_play(const Subject& subject, const Scene& scene, const Marks& marks);

/// The slab that fills the frame, with the grain and the border of its look.
void paint_ground(Drawing& drawing, Look look, const Scheme& scheme);
/// Regions, lines, sites and their ornaments.
void paint_board(Drawing& drawing, const Subject& subject);
/// Gives the arrowheads, which must lie over the sites.
Drawing paint_tracks(Drawing& drawing, const Subject& subject);
/// A seat's name and its partner's, as in "South (with North)".
std::string title_of(const Subject& subject, const Caption& caption);
void paint_captions(Drawing& drawing, const Subject& subject);
/// Those of sites, which make way for pieces.
void paint_labels(Drawing& drawing, const Subject& subject, const Scene& scene);

/// What tells a piece's figure or its side, on a `unit_piece`.
void paint_emblem(Drawing& drawing, const Piece& piece, const Livery& livery);
/// That of Red or of Blue, beside what is theirs by its colour. White and Black need none.
void paint_sign_of(Drawing& drawing, const Subject& subject, Seat owner, Vec at);
/// Whether several pieces lie on one another there, and not side by side.
bool is_stacked(const Site& site, std::span<const Piece> pile);
void paint_pile(Drawing& drawing, const Site& site, std::span<const Piece> pile,
                const Theme& theme);
void paint_flight(Drawing& drawing, const Flight& flight, const Theme& theme);

void paint_marks_below(Drawing& drawing, const Subject& subject, const Scene& scene,
                       const Marks& marks);
void paint_marks_above(Drawing& drawing, const Subject& subject, const Scene& scene,
                       const Marks& marks);

/// The edge of a site, moved inwards.
Outline outline_of(const Site& site, double inset = 0);

}  // namespace jeux::ui::render
