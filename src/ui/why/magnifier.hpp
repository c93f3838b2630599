#pragma once

#include "ui/why/couple.hpp"
#include "ui/why/refresh.hpp"

namespace hitlab::ui {

/// The pixels of the pair's common rectangle, enlarged, with each body's own coordinates for them.
class Magnifier {
public:
    /// Stands on the bottom right of `room`, and says where.
    Aabb card(const App& app, const Aabb& room, const Couple& couple);

private:
    void look(const Couple& couple);
    void draw_pixels(const Aabb& box, const Couple& couple) const;

    Refresh refresh_;
    PixelRect a_frame_;
    PixelRect b_frame_;
    PixelRect shown_;  ///< the common rectangle, or the part of a large one where the shapes are nearest
    Mask a_;
    Mask b_;
};

}  // namespace hitlab::ui
