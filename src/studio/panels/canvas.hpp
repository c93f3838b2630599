#pragma once

#include "studio/model/duel.hpp"
#include "studio/model/hitbox_handles.hpp"
#include "studio/panels/context.hpp"
#include "studio/panels/preview.hpp"

namespace hitlab::ui {

/// The frame in hand with its hitboxes, the wrong pixels tinted, and handles to adjust it by.
class Canvas {
public:
    /// `top` window pixels are kept clear for a card. With a duel, it shows that.
    void frame(StudioUi& ui, SpriteStudio& studio, Duel* duel, const Aabb& area, double top);
    void pinch(Vec2 center, double factor, Vec2 pan);
    /// The controls for the chosen handle, in the current pane.
    void handle_fields(SpriteStudio& studio);

    bool picking_key = false;  ///< the next press picks the colour key
    int gone_frame = -1;       ///< of the earlier art, to show beside the frame in hand

private:
    /// In place of a shape's number, on the corners of the region.
    static constexpr std::size_t region_leaf = ~std::size_t{0};

    struct Drag {
        Part start;
        Handle handle;
        bool moved = false;
    };

    /// The frame of the earlier art that is shown for comparison, or null.
    [[nodiscard]] const SheetFrame* earlier(const SpriteStudio& studio) const;
    [[nodiscard]] Aabb view_of(const SpriteStudio& studio) const;
    void draw_earlier(Painter& painter, const SpriteStudio& studio, const SheetFrame& before);
    void draw_onion_skin(Painter& painter, const SpriteStudio& studio);
    void draw_guides(Painter& painter, const SpriteStudio& studio) const;
    void draw_duel(Painter& painter, const SpriteStudio& studio, const Duel& duel);
    void drag_opponent(Duel& duel);
    void follow(const SpriteStudio& studio, const Aabb& area, double top);
    [[nodiscard]] std::vector<Handle> handles(const SpriteStudio& studio) const;
    [[nodiscard]] std::optional<std::size_t> handle_at(const std::vector<Handle>& all, Vec2 window) const;
    /// The shape that it belongs to.
    [[nodiscard]] static Part part_of(const SpriteStudio& studio, const Handle& handle);
    static void move_handle(SpriteStudio& studio, const Part& from, Handle handle, Vec2 to);
    void press(SpriteStudio& studio);
    void drag(SpriteStudio& studio, Drag& held);
    void read_pointer(SpriteStudio& studio);
    void read_keys(SpriteStudio& studio);
    void step_handle(const SpriteStudio& studio, int way);
    void remove_handle(SpriteStudio& studio);
    void tint(SpriteStudio& studio, const Fit& fit);
    void draw(StudioUi& ui, SpriteStudio& studio);
    void draw_handles(Painter& painter, const SpriteStudio& studio) const;
    void view_buttons(SpriteStudio& studio, const Aabb& area);

    Camera camera_;
    bool framed_ = true;  ///< the camera keeps the frame in view, until the user moves it
    std::weak_ptr<const Sheet> sheet_;
    Duel* duel_ = nullptr;  ///< during a frame
    bool was_duel_ = false;
    double held_distance_ = 0;
    Preview picture_;
    std::array<Preview, 3> others_;  ///< the frames before and after; and the earlier art, or the opponent
    Vec2 checked_size_;
    Texture checks_;
    Texture wrong_;
    Aabb wrong_area_;
    std::optional<Fit> shown_;  ///< stays while the next fit is being worked out
    std::shared_ptr<const Mask> shown_mask_;
    int shown_frame_ = 0;
    std::optional<Drag> drag_;
    std::optional<std::size_t> chosen_;
    std::optional<std::size_t> hovered_;
    std::size_t chosen_hitbox_ = 0;
    FitKind chosen_kind_ = FitKind::box;
};

}  // namespace hitlab::ui
