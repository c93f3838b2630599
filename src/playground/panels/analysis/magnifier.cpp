#include "playground/panels/analysis/magnifier.hpp"

#include <cmath>

#include "core/collision/raster.hpp"
#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"

namespace hitlab::ui {
namespace {

constexpr std::int64_t most_columns = 54;
constexpr std::int64_t most_rows = 40;

/// Of a span that may be too long to show, the part around `focus`.
void crop(std::int64_t& start, std::int64_t& size, std::int64_t most, double focus) {
    if (size <= most) return;
    start = std::clamp<std::int64_t>(std::llround(focus) - most / 2, start, start + size - most);
    size = most;
}

std::string own_coordinates(const PixelRect& shown, const PixelRect& frame) {
    const auto span = [](std::int64_t first, std::int64_t size) {
        return grouped(first) + "–" + grouped(first + size - 1);
    };
    return "x " + span(shown.x - frame.x, shown.width) + ", y " + span(shown.y - frame.y, shown.height);
}

void key_line(Color color, std::string_view name, std::string_view remark) {
    Aabb line = take_line(18);
    const Vec2 middle = cut_left(line, 17).center() - Vec2{3, 0};
    fill_box(grown({middle, middle}, 5), color, 2);
    draw_small(line, name, colors::text);
    draw_small(line, remark, colors::muted, 1);
    list_widget(std::string(name) + ": " + std::string(remark), line);
}

}  // namespace

void Magnifier::look(const SelectedPair& pair) {
    const TestedPair tested = pair.tested();
    const Placed& a = tested.a.body;
    const Placed& b = tested.b.body;
    a_frame_ = pixel_frame(a);
    b_frame_ = pixel_frame(b);
    shown_ = {std::max(a_frame_.x, b_frame_.x), std::max(a_frame_.y, b_frame_.y)};
    shown_.width = std::min(a_frame_.x + a_frame_.width, b_frame_.x + b_frame_.width) - shown_.x;
    shown_.height = std::min(a_frame_.y + a_frame_.height, b_frame_.y + b_frame_.height) - shown_.y;
    if (shown_.empty()) return;
    if (shown_.width > most_columns || shown_.height > most_rows) {
        const Gap nearest = gap(a, b);
        const Vec2 focus = std::isfinite(nearest.distance) ? lerp(nearest.on_a, nearest.on_b, 0.5) : a.pose.position;
        crop(shown_.x, shown_.width, most_columns, focus.x);
        crop(shown_.y, shown_.height, most_rows, focus.y);
    }
    a_ = sample(a, shown_);
    b_ = sample(b, shown_);
}

void Magnifier::draw_pixels(const Aabb& box, const SelectedPair& pair) const {
    const Vec2 count{static_cast<double>(shown_.width), static_cast<double>(shown_.height)};
    const double side = std::clamp(std::floor(std::min(box.size().x / count.x, box.size().y / count.y)), 2.0, 16.0);
    const Vec2 corner{std::round(box.center().x - count.x * side / 2), std::round(box.center().y - count.y * side / 2)};
    const double filled = side > 3 ? side - 1 : side;
    const std::array shades{colors::raised, faded(pair.a_color, 0.6), faded(pair.b_color, 0.6), colors::hit};
    for (int y = 0; y < a_.height(); ++y) {
        for (int x = 0; x < a_.width(); ++x) {
            const Vec2 cell = corner + Vec2{side * x, side * y};
            fill_box({cell, cell + Vec2{filled, filled}}, shades[(a_.solid(x, y) ? 1 : 0) + (b_.solid(x, y) ? 2 : 0)]);
        }
    }
}

Aabb Magnifier::card(const App& app, const Aabb& room, const SelectedPair& pair) {
    refresh_.when_due(app, [&] { look(pair); });
    const bool cramped = room.size().x < 600;
    const Card card("magnifier", room.max, {{1, 1}, cramped ? 132.0 : 240.0, {12, 9}, false});
    if (!cramped) text("Common pixels", colors::text, Font::caption);
    if (shown_.empty() || !pair.present()) {
        help_text("The frames do not overlap.");
        return card.box();
    }
    draw_pixels(take_line(cramped ? 2 * most_rows : 4 * most_rows), pair);
    if (cramped) return card.box();
    int both = 0;
    for (int y = 0; y < a_.height(); ++y) both += std::popcount(a_.row(y)[0] & b_.row(y)[0]);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    key_line(faded(pair.a_color, 0.6), "A’s own", own_coordinates(shown_, a_frame_));
    key_line(faded(pair.b_color, 0.6), "B’s own", own_coordinates(shown_, b_frame_));
    key_line(colors::hit, "Solid in both", grouped(both) + " shown");
    ImGui::PopStyleVar();
    return card.box();
}

}  // namespace hitlab::ui
