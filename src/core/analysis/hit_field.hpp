#pragma once

#include "hitlab/mode.hpp"
#include "hitlab/progress.hpp"

namespace hitlab {

/// One method's verdict at every whole-pixel move of b.
///
/// Asking at every move would be slow, so the proxy shapes' footprints settle most moves at once: where their inner
/// cells meet the shapes must overlap, and where not even their outer cells meet they must be apart. Only the thin
/// band between is asked, move by move. Shapes that are made of whole pixels need no asking at all.
struct HitField {
    Vec2 origin;       ///< the move that pixel (0, 0) stands for
    Mask hits;         ///< solid where a hit is known
    Mask known;        ///< of no size once every verdict is
    int coarsest = 1;  ///< every so many rows and columns are known from the start
    Mask uncertain;    ///< solid where the work for a verdict ran out; of no size until it does

    [[nodiscard]] bool done() const { return known.width() == 0; }
    /// Where the verdict is not known yet, that of the nearest coarser position stands in for it.
    [[nodiscard]] bool likely_hit(int x, int y) const;
};

/// The moves that could hit, with a pixel to spare. Empty when a proxy shape is.
Aabb moves_of(const Subject& a, const Subject& b, const Detection& detection);

/// A field with at least a coarse picture, which `refine` then makes whole.
HitField coarse_field(const Subject& a, const Subject& b, const Detection& detection, const Progress& progress);
void refine(HitField& field, const Subject& a, const Subject& b, const Detection& detection, const Progress& progress);

}  // namespace hitlab
