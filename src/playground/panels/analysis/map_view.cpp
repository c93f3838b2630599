#include "playground/panels/analysis/map_view.hpp"

#include <cmath>

#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/model/commands.hpp"
#include "playground/panels/analysis/signs.hpp"

namespace hitlab::ui {
namespace {

/// While the pair keeps changing, a map gets only so long, so that none has to be cancelled.
constexpr double patience_ms = 90;
constexpr double rest_ms = 200;

constexpr double legend_row = 22;
constexpr double legend_width = 216;

Aabb square_in(const Aabb& box, double side) {
    const Vec2 corner{box.min.x, std::round(box.center().y - side / 2)};
    return {corner, corner + Vec2{side, side}};
}

}  // namespace

void MapView::update(const App& app, const SelectedPair& pair) {
    if (function_map_) clear();
    if (std::optional<MapAnswer> answer = job_.take()) show(std::move(*answer));
    const bool hurried = job_.running() && tracker_.request->patience_ms > 0;
    const PairTracker::Change change = tracker_.follow(app, pair, pair.detection, !hurried);
    if (change == PairTracker::Change::pair) layers_ = {};
    if (change == PairTracker::Change::none && !(rest_ && rest_->passed())) return;
    tracker_.request->patience_ms = change == PairTracker::Change::none ? 0 : patience_ms;
    job_ = {};
    job_ = app.host().jobs().start<draw_map>(*tracker_.request);
    rest_.reset();
}

void MapView::follow(const std::shared_ptr<const CodeCheck::Map>& map, const SelectedPair& pair) {
    if (!map || map != function_map_) clear();
    if (!map || std::exchange(function_map_, map) == map) return;
    anchor_ = map->origin - pair.a.subject.body.pose.position;
    extent_ = shifted(map->map.moves, anchor_);
    const auto shared = [&](const Mask& mask) { return std::shared_ptr<const Mask>(map, &mask); };
    layers_ = {shared(map->map.true_hits), shared(map->map.false_hits), shared(map->map.misses)};
    counts_ = map->map.counts;
}

void MapView::show(MapAnswer answer) {
    ErrorMap& map = answer.map;
    refusal_ = std::move(answer.refusal);
    counts_ = map.counts;
    const bool whole = counts_ || refusal_;
    if (!whole && !job_.running()) rest_.emplace(rest_ms);
    if (map.moves.empty()) {
        if (whole) layers_ = {};
        return;
    }
    anchor_ = tracker_.request->b.pose.position - tracker_.request->a.pose.position;
    extent_ = shifted(map.moves, anchor_);
    const auto shared = [](Mask& mask) { return std::make_shared<const Mask>(std::move(mask)); };
    layers_ = {shared(map.true_hits), shared(map.false_hits), shared(map.misses)};
}

Aabb MapView::area(const SelectedPair& pair) const {
    return layers_[0] ? shifted(extent_, pair.a.subject.body.pose.position) : Aabb{};
}

void MapView::draw(Painter& painter, const SelectedPair& pair) const {
    if (!layers_[0]) return;
    const Pose pose{.position = area(pair).center(), .scale = extent_.size().x / layers_[0]->width()};
    // The outline of each layer falls on its neighbours, so the truth's, which matters most, comes last.
    for (const std::size_t layer : {1, 2, 0}) {
        const Verdict verdict = judged_verdicts[layer];
        Ink ink = ink_of(verdict);
        if (function_map_) ink.fill = faded(ink.fill, 0.55);  // the case on top of it is the subject
        if (!counts_ || count_of(*counts_, verdict) > 0) painter.shape(Sprite{layers_[layer]}, pose, ink);
    }
}

void MapView::draw_over(const Ui& ui, Painter& painter, const SelectedPair& pair) const {
    if (!layers_[0]) return;
    if (pair.b.present) {
        const Vec2 spot = pair.b.subject.body.pose.position;
        painter.marker(spot, 8, {faded(colors::backdrop, 0.55), colors::stark, 1.75});
        painter.marker(spot, 2.5, {colors::stark});
    }
    if (!ui.requests.picture) return;
    const Vec2 corner = painter.camera().viewport.max - Vec2{22, 20};
    Aabb box{corner - Vec2{legend_width, 4 * legend_row}, corner};
    fill_box(grown(box, 10), faded(colors::panel, 0.94), 8);
    draw_text(cut_top(box, legend_row), title(), colors::text);
    draw_legend(box);
}

std::string MapView::title() const {
    if (function_map_) return "Error map: yours";
    return "Error map: " + std::string(method_name(tracker_.request->detection));
}

/// A push or a time can be wrong where the hit is true.
std::string_view MapView::legend_of(Verdict verdict) const {
    if (!function_map_ || function_map_->query == checking::Query::hit || verdict == Verdict::miss)
        return plural_of(verdict);
    return verdict == Verdict::hit ? "right" : "wrong";
}

void MapView::draw_legend(Aabb box) const {
    for (const Verdict verdict : judged_verdicts) {
        Aabb row = cut_top(box, legend_row);
        draw_swatch(verdict, square_in(cut_left(row, 23), 15));
        draw_text(row, legend_of(verdict), colors::text);
        if (!counts_) continue;
        const std::int64_t count = count_of(*counts_, verdict);
        draw_text(cut_right(row, 52), percent(count, counts_->total()), color_of(verdict), 1);
        // Those of a function are counts of samples, which mean something only as shares.
        if (!function_map_) draw_small(row, grouped(count), colors::muted, 1);
        list_widget(grouped(count) + " " + std::string(legend_of(verdict)) + " on the map", row);
    }
}

void MapView::draw_short_legend(Aabb box) const {
    const double width = box.size().x / judged_verdicts.size();
    for (const Verdict verdict : judged_verdicts) {
        Aabb cell = cut_left(box, width);
        draw_swatch(verdict, square_in(cut_left(cell, 18), 13));
        const std::string share = counts_ ? percent(count_of(*counts_, verdict), counts_->total()) + " " : "";
        draw_small(cell, share + std::string(legend_of(verdict)), colors::text);
        if (counts_)
            list_widget(grouped(count_of(*counts_, verdict)) + " " + std::string(legend_of(verdict)) + " on the map",
                        cell);
    }
}

Aabb MapView::card(Ui& ui, const Aabb& room, const SelectedPair& pair) const {
    const bool cramped = room.size().x < 600 || ui.calm;
    const Card card("map", {cramped ? room.center().x : room.max.x, room.max.y},
                    {{cramped ? 0.5 : 1, 1},
                     cramped ? std::min(room.size().x, 480.0) : legend_width + 24,
                     {12, cramped ? 5.0 : 9.0},
                     !cramped});
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 3);
    if (!cramped) {
        const double buttons = 3 * (ImGui::GetFrameHeight() + 2) - 8;
        const FontScope bold(Font::caption);
        draw_text(take_line(ImGui::GetFrameHeight(), legend_width - buttons), title(), colors::text);
        ImGui::SameLine(0, 0);
        if (icon_button(Icon::fit, "Zoom to the map") && layers_[0])
            ui.app.frame(grown(area(pair), extent_.size().y / 6));
        ImGui::SameLine(0, 0);
        if (icon_button(Icon::save, "Save the map as PNG")) save(ui, pair);
        ImGui::SameLine(0, 0);
        if (icon_button(Icon::close, "Hide the map")) ui.app.show([](View& view) { view.error_map = false; });
    }
    if (refusal_) {
        statement("No map: " + refusal_->message + ".", colors::warning, Font::small);
    } else if (cramped) {
        draw_short_legend(take_line(legend_row));
    } else {
        draw_legend(take_line(3 * legend_row));
        help_text("Each spot is a place for B. Click one to move B there.");
    }
    if (counts_) note_uncertain(counts_->uncertain);
    if (rest_ || (job_.running() && tracker_.request->patience_ms == 0)) {
        progress_bar(rest_ ? 0 : job_.progress());
        list_widget("Refining the map");
    }
    ImGui::PopStyleVar();
    return card.box();
}

void MapView::save(Ui& ui, const SelectedPair& pair) const {
    if (!layers_[0]) return;
    const Aabb visible = ui.app.camera().visible();
    if (merged(visible, area(pair)) != visible) ui.app.frame(grown(area(pair), extent_.size().y / 6));
    ui.requests.picture = true;
}

bool MapView::covers(const SelectedPair& pair, Vec2 world) const {
    if (!contains(area(pair), world)) return false;
    const Vec2 pixel = (world - area(pair).min) * (layers_[0]->width() / extent_.size().x);
    return std::ranges::any_of(layers_, [&](const std::shared_ptr<const Mask>& layer) {
        return layer->solid(static_cast<int>(pixel.x), static_cast<int>(pixel.y));
    });
}

void MapView::move_b(App& app, const SelectedPair& pair, Vec2 world) const {
    const Vec2 known = pair.a.subject.body.pose.position + anchor_;
    move_body(app, pair.ids.b, known + Vec2{std::round(world.x - known.x), std::round(world.y - known.y)});
}

}  // namespace hitlab::ui
