// What the canvas shows beside the frame in hand: its neighbours, the earlier art, or an opponent.

#include <algorithm>

#include "core/fitting/measure.hpp"
#include "core/text/format.hpp"
#include "gui/kit/widgets.hpp"
#include "studio/panels/canvas.hpp"

namespace hitlab::ui {
namespace {

/// To the left of the frame in hand.
Aabb place_before(const SheetFrame& before) { return shifted(area_of(before), {-1.15 * before.width, 0}); }

const SheetFrame& opponent_frame(const SpriteStudio& studio, const Duel& duel) {
    const std::vector<SheetFrame>& frames = duel.opponent(studio).sheet->frames;
    return frames[std::min<std::size_t>(duel.opponent_frame, frames.size() - 1)];
}

Aabb opponent_area(const SpriteStudio& studio, const Duel& duel) {
    const SheetFrame& frame = opponent_frame(studio, duel);
    return shifted(area_of(frame), duel.opponent_pose(studio, studio.frame()).position - Vec2{frame.width + 0.0, 0});
}

}  // namespace

const SheetFrame* Canvas::earlier(const SpriteStudio& studio) const {
    const ArtChanges* changes = studio.changes();
    if (changes == nullptr) return nullptr;
    const auto change = std::ranges::find(changes->frames, studio.frame(), &FrameChange::now);
    const int before = gone_frame >= 0 ? gone_frame : change != changes->frames.end() ? change->before : -1;
    return before >= 0 && before < std::ssize(changes->before->frames) ? &changes->before->frames[before] : nullptr;
}

Aabb Canvas::view_of(const SpriteStudio& studio) const {
    const Aabb frame = area_of(studio.sheet().frames[studio.frame()]);
    if (duel_ != nullptr) return merged(frame, opponent_area(studio, *duel_));
    const SheetFrame* before = earlier(studio);
    return before != nullptr ? merged(frame, place_before(*before)) : frame;
}

void Canvas::draw_earlier(Painter& painter, const SpriteStudio& studio, const SheetFrame& before) {
    const Aabb place = place_before(before);
    painter.box(place, {colors::panel});
    painter.image(others_[2].of(before, studio.project().cutout, 1024), place);
    const std::string_view caption = gone_frame >= 0 ? "Gone" : "Before";
    list_widget(caption, painter.label({place.center().x, 0}, caption, colors::muted, {0, -18}));
    if (gone_frame >= 0) return;
    painter.label({studio.sheet().frames[studio.frame()].width / 2.0, 0}, "Now", colors::text, {0, -18});
    if (const std::optional<Fit> fit = studio.fit(studio.plan(), studio.frame()))
        painter.shape(fit->part.shape, compose({place.min}, fit->part.pose), {.line = colors::proxy, .dashed = true});
}

void Canvas::draw_onion_skin(Painter& painter, const SpriteStudio& studio) {
    const std::vector<SheetFrame>& frames = studio.sheet().frames;
    for (const int step : {-1, 1}) {
        const int index = studio.frame() + step;
        if (!studio.onion_skin || index < 0 || index >= std::ssize(frames)) continue;
        const Color color = colors::bodies[step < 0 ? 1 : 0];
        const Vec2 shift = origin_of(frames[studio.frame()]) - origin_of(frames[index]);
        painter.image(others_[step < 0 ? 0 : 1].of(frames[index], studio.project().cutout, 1024),
                      shifted(area_of(frames[index]), shift), faded(color, 0.3));
        if (const std::optional<Fit> fit = studio.fit(studio.plan(), index))
            painter.shape(fit->part.shape, compose({shift}, fit->part.pose), {.line = color, .width = 2});
    }
}

void Canvas::draw_duel(Painter& painter, const SpriteStudio& studio, const Duel& duel) {
    const SheetFrame& frame = studio.sheet().frames[studio.frame()];
    const Aabb view = view_of(studio);
    const double ground = duel.ground(studio, studio.frame());
    painter.line({view.min.x - view.size().x, ground}, {view.max.x + view.size().x, ground}, colors::faint);
    painter.image(others_[2].of(opponent_frame(studio, duel), duel.opponent(studio).project.cutout, 1024),
                  opponent_area(studio, duel), colors::white, true);
    painter.image(picture_.of(frame, studio.project().cutout, 1024), area_of(frame));

    const auto reach = std::ranges::find(duel.reaches(), studio.frame(), &Duel::Reach::frame);
    const bool hits = reach != duel.reaches().end() && reach->hits;
    if (const std::optional<Part>& target = duel.target()) {
        painter.shape(target->shape, compose(duel.opponent_pose(studio, studio.frame()), target->pose),
                      {faded(colors::accent, 0.2), colors::accent, 2});
    }
    if (const std::optional<Fit> fit = studio.fit(studio.plan(), studio.frame())) {
        const Color color = hits ? colors::hit : colors::bodies[1];
        painter.shape(fit->part.shape, fit->part.pose, {faded(color, 0.4), color, 2});
        const Aabb box = extent(fit->part);
        if (hits) painter.label({box.center().x, box.min.y}, "Hit", colors::hit, {0, -18});
    }
    const Vec2 from{origin_of(frame).x, ground + 14 / camera_.zoom};
    const Vec2 to = from + Vec2{duel.distance, 0};
    painter.line(from, to, colors::muted);
    for (const Vec2 end : {from, to}) painter.line({end.x, ground}, end + Vec2{0, 5 / camera_.zoom}, colors::muted);
    painter.label((from + to) / 2, fmt::format("{} px", number(duel.distance)), colors::text, {0, 18});
}

}  // namespace hitlab::ui
