#include <algorithm>
#include <utility>

#include "core/fitting/field.hpp"
#include "core/text/format.hpp"
#include "gui/kit/widgets.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr double column_width = 53;
constexpr int column_count = 4;

constexpr std::array<std::string_view, fit_names.size()> fit_titles{"Box",     "Turned box",  "Circle", "Capsule",
                                                                    "Circles", "Convex hull", "Convex", "Polygon"};

constexpr std::array<std::string_view, fit_names.size()> summaries{
    "An upright rectangle: every engine has one.",
    "A rectangle at any angle.",
    "One circle: the cheapest test, and the same however the sprite turns.",
    "A line with a radius: it slides well along walls.",
    "A few circles together.",
    "The tightest convex outline, with as many vertices as that takes. With no false hits allowed, it is Convex.",
    "The best convex polygon within the budget of vertices.",
    "The best polygon within the budget of vertices, with hollows, holes and islands.",
};

/// Column -1 is that of the names.
Aabb cell(const Aabb& line, int column) {
    const double right = line.max.x - 6 - (column_count - 1 - column) * column_width;
    return {{column < 0 ? line.min.x + 8 : right - column_width, line.min.y}, {right, line.max.y}};
}

std::string duration(std::optional<double> nanoseconds) { return nanoseconds ? duration_text(*nanoseconds) : "…"; }

/// False and missed area end to end, along the foot of a line. The root keeps small errors apart.
void error_bar(const Aabb& line, const FitError& error) {
    if (error.wrong() == 0) return;
    const double length = (cell(line, -1).size().x - 6) * std::sqrt(std::min(error.wrong(), 1.0));
    const Vec2 start{line.min.x + 8, line.max.y - 4};
    const double split = length * error.false_area / (error.false_area + error.missed_area);
    fill_box({start, start + Vec2{split, 2}}, colors::false_hit);
    fill_box({start + Vec2{split, 0}, start + Vec2{length, 2}}, colors::miss);
}

}  // namespace

std::string percent(double share) {
    if (share == 0) return "0";
    return share < 0.0005 ? "<0.1%" : fmt::format(fmt::runtime(share < 0.9995 ? "{:.1f}%" : "{:.0f}%"), 100 * share);
}

void FitTable::header() {
    constexpr std::array<std::array<const char*, 2>, column_count> columns{{
        {"Wrong", "False and missed area together, as a share of the solid area."},
        {"False", "In the hitbox, but not solid: hits that feel unfair."},
        {"Missed", "Solid, but not in the hitbox: shots that pass through."},
        {"Cost", "One test between two such shapes whose bounds meet, timed on this machine."},
    }};
    const FontScope font(Font::small);
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    const Aabb line{corner, corner + Vec2{ImGui::GetContentRegionAvail().x, ImGui::GetFrameHeight()}};
    draw_text(cell(line, -1), "Fit", colors::faint);
    for (int i = 0; i < column_count; ++i) {
        ImGui::SetCursorScreenPos(im(cell(line, i).min));
        const Pressable item = pressable(columns[i][0], cell(line, i).size());
        tooltip(std::string(columns[i][1]) + " Press to rank by it.");
        if (item.pressed) sorted_by_ = static_cast<Column>(i);
        const bool sorted = sorted_by_ == static_cast<Column>(i);
        const Color signal = std::array{colors::text, colors::false_hit, colors::miss, colors::text}[i];
        draw_text(item.box, columns[i][0], sorted || item.hovered ? signal : faded(signal, 0.7), 1);
        if (!sorted) continue;
        const Vec2 start = item.box.max - Vec2{text_width(columns[i][0]), 3};
        fill_box({start, item.box.max - Vec2{0, 1}}, colors::accent);
    }
}

/// The rows stay put while figures are missing, the animation plays, or the pointer is about to choose one.
void FitTable::rank(const SpriteStudio& studio) {
    if (std::exchange(pointed_at_, false) || studio.busy()) return;
    std::vector<fitting::Ranked> order;
    for (std::size_t i = 0; i < fit_names.size(); ++i) {
        const std::optional<Fit> fit = studio.fit(static_cast<FitKind>(i));
        if (!fit) return;
        const FitError& error = fit->error;
        const std::array instances{error.wrong(), error.false_area, error.missed_area,
                                   studio.cost(static_cast<FitKind>(i)).value_or(0)};
        order.emplace_back(instances[static_cast<std::size_t>(sorted_by_)] + 1e-6 * error.wrong(), i);
    }
    fitting::sort_ranked(order);
    for (std::size_t i = 0; i < order.size(); ++i) ranks_[i] = static_cast<FitKind>(order[i].second);
}

void FitTable::row(SpriteStudio& studio, std::optional<FitKind> kind) {
    const std::string_view title = kind ? fit_titles[static_cast<std::size_t>(*kind)] : "By hand";
    const Pressable item = pressable(title, {fill_width, ImGui::GetFrameHeight() + 2});
    pointed_at_ = pointed_at_ || item.hovered || item.held;
    const bool by_hand = studio.plan().order(studio.sheet(), studio.frame()).by_hand.has_value();
    if (item.pressed && kind) {
        HitboxRule rule = studio.rule();
        rule.kind = *kind;
        studio.change_rule(std::move(rule));
        if (by_hand) studio.host().messages().notify("This frame keeps the shape that you made. Refit drops it.");
    }
    const bool chosen = !kind || studio.rule().kind == kind;
    const double strength = kind && by_hand ? 0.09 : 0.22;
    fill_box(item.box, chosen ? faded(colors::accent, strength) : item.hovered ? colors::raised : colors::none, 6);
    tooltip(kind ? summaries[static_cast<std::size_t>(*kind)] : "It stands in for the fit.");
    draw_text(cell(item.box, -1), title, colors::text);

    const std::optional<Fit> fit = studio.fit(kind);
    const FontScope font(Font::small);
    if (!fit) return draw_text(cell(item.box, 0), studio.is_blank() ? "–" : "…", colors::faint, 1);
    const FitError& error = fit->error;
    error_bar(item.box, error);
    const std::array instances{percent(error.wrong()), percent(error.share(error.false_area)),
                               percent(error.share(error.missed_area)), kind ? duration(studio.cost(kind)) : "–"};
    for (int i = 0; i < column_count; ++i) {
        draw_text(cell(item.box, i), instances[i], i == 0 || chosen ? colors::text : colors::muted, 1);
    }
    list_widget(fmt::format("{}: {} wrong, {} false, {} missed, {}", title.data(), instances[0], instances[1],
                            instances[2], instances[3]));
}

void FitTable::frame(SpriteStudio& studio) {
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    header();
    rank(studio);
    for (const FitKind kind : ranks_) row(studio, kind);
    if (studio.plan().order(studio.sheet(), studio.frame()).by_hand) row(studio, std::nullopt);
    ImGui::PopStyleVar();

    const FontScope font(Font::small);
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, 22});
    const Aabb line{vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())};
    draw_text({cell(line, -1).min, cell(line, 2).max}, "Testing the pixels themselves", colors::faint);
    draw_text(cell(line, 3), studio.is_blank() ? "–" : duration(studio.cost(std::nullopt)), colors::faint, 1);
}

}  // namespace hitlab::ui
