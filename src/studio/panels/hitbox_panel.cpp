#include <algorithm>

#include "core/fitting/measure.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "io/scene/limits.hpp"
#include "studio/model/edits.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

/// In the order of Purpose.
constexpr std::array<std::string_view, 4> purposes{"Hurt box", "Body", "Attack", "Tile"};
constexpr std::array<std::string_view, 4> purpose_uses{
    "Where it can be hit: fitted to each frame.", "What walks: one steady shape on the ground line.",
    "Where it strikes: one part, on some frames.", "Floors and walls: snapped to meet with no lip."};

void hitbox_tabs(SpriteStudio& studio) {
    std::vector<std::string> names;
    for (const HitboxRule& rule : studio.project().hitboxes) names.push_back(rule.name);
    const auto count = static_cast<int>(names.size());
    auto chosen = static_cast<int>(studio.hitbox());
    if (count > 8) {
        const std::vector<std::string_view> views(names.begin(), names.end());
        if (choice("Hitboxes", views, chosen)) studio.select(chosen);
        return;
    }
    const double width = share_of_line(std::min(count, 4));
    for (int i = 0; i < count && count > 1; ++i) {
        if (i % 4 != 0) ImGui::SameLine();
        ImGui::PushID(i);
        if (button(names[i], {.look = i == chosen ? Look::chosen : Look::plain, .width = width})) studio.select(i);
        ImGui::PopID();
    }
}

/// With the buttons that add and remove hitboxes.
void name_line(SpriteStudio& studio) {
    const bool removable = studio.project().hitboxes.size() > 1;
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    {
        const double buttons = (ImGui::GetFrameHeight() + 2) * (removable ? 2 : 1) + 4;
        const Vec2 size{ImGui::GetContentRegionAvail().x - buttons, ImGui::GetFrameHeight()};
        const Pane pane("name", {corner, corner + size}, {.padding = {0, 0}, .scrolls = false});
        HitboxRule rule = studio.rule();
        if (text_field("Name", rule.name, "hurt, fist, …") && rule.name.size() <= limits::name_bytes)
            studio.change_rule(std::move(rule));
    }
    ImGui::SameLine(0, 4);
    if (begin_menu("purposes", icon_button(Icon::plus, "Add a hitbox"), 200)) {
        constexpr std::array labels{"Add a hurt box", "Add a body", "Add an attack", "Add a tile"};
        for (std::size_t i = 0; i < labels.size(); ++i) {
            if (menu_row(labels[i])) add_hitbox(studio, static_cast<Purpose>(i));
        }
        end_menu();
    }
    if (!removable) return;
    ImGui::SameLine(0, 0);
    if (icon_button(Icon::trash, "Remove this hitbox")) remove_hitbox(studio);
}

void region_fields(SpriteStudio& studio) {
    HitboxRule rule = studio.rule();
    if (!rule.region) return;
    const Aabb region = extent(box_of(*rule.region));
    Vec2 corner = region.min;
    Vec2 size = region.size();
    const bool moved = vector_field("Region at", corner);
    if (!vector_field("Region size", size) && !moved) return;
    rule.region = pixels_around({corner, corner + size});
    studio.change_rule(std::move(rule));
}

void ground_field(SpriteStudio& studio) {
    HitboxRule rule = studio.rule();
    const std::optional<Fit> fit = studio.fit(rule.kind);
    const double shift = studio.plan().order(studio.sheet(), studio.frame(), rule.kind).shift.y;
    double ground = rule.ground ? *rule.ground + shift : fit ? extent(fit->part).max.y : 0;
    field_label("Ground at y");
    if (number_box("Ground at y", ground, 2, share_of_line(2), {-max_image_side / 2.0, max_image_side}))
        rule.ground = std::clamp<double>(ground - shift, -max_image_side, max_image_side);
    ImGui::SameLine();
    ImGui::BeginDisabled(!rule.ground);
    if (button("At the feet", {.width = fill_width})) rule.ground.reset();
    ImGui::EndDisabled();
    studio.change_rule(std::move(rule));
}

void purpose_fields(SpriteStudio& studio) {
    Purpose purpose = studio.rule().purpose;
    if (chips(purposes, purpose)) set_purpose(studio, purpose);
    const std::optional<std::string> slice = studio.rule().slice;
    help_text(slice ? fmt::format("It follows the slice “{}” of the art.", *slice)
                    : std::string(purpose_uses[static_cast<std::size_t>(purpose)]));
    if (slice) return;
    if (purpose == Purpose::body && !studio.rule().shape) ground_field(studio);
    if (purpose == Purpose::attack) {
        constexpr std::array<std::string_view, 2> ways{"Fitted in a region", "Drawn"};
        if (int way = studio.rule().shape ? 1 : 0; chips(ways, way)) set_drawn(studio, way == 1);
    }
    region_fields(studio);
}

void aim_fields(SpriteStudio& studio) {
    constexpr std::array<std::string_view, 3> biases{"Least error", "Never miss", "No false hit"};
    constexpr std::array<std::string_view, 3> uses{"As little wrong area as the shape allows.",
                                                   "Covers every solid pixel: kind to players, for pickups.",
                                                   "Stays on solid pixels: kind to players, for hazards."};
    HitboxRule rule = studio.rule();
    FitSettings& settings = rule.settings;
    section("Aim");
    chips(biases, settings.bias);
    const bool is_moved = rule.purpose == Purpose::body || rule.purpose == Purpose::tile;
    help_text(is_moved && settings.bias != Bias::balanced ? "The fit starts so. Standing or snapping it comes first."
                                                          : uses[static_cast<std::size_t>(settings.bias)]);
    slider("Vertices", settings.vertices, {.min = 3, .max = 32, .most = max_fit_vertices});
    if (rule.kind == FitKind::circles) slider("Circle count", settings.circles, {1, max_fit_circles});
    if (studio.sheet().frames.size() > 1 && rule.purpose != Purpose::body) {
        constexpr std::array<std::string_view, 3> ways{"Each frame", "Union", "Intersection"};
        int way = rule.combine ? 1 + static_cast<int>(*rule.combine) : 0;
        if (chips(ways, way)) rule.combine = way > 0 ? std::optional(static_cast<Combine>(way - 1)) : std::nullopt;
    }
    studio.change_rule(std::move(rule));
}

void frame_fields(SpriteStudio& studio) {
    HitboxRule rule = studio.rule();
    std::string typed;
    for (const std::string& pattern : rule.frames) typed.append(typed.empty() ? "" : ", ").append(pattern);
    if (name_field("On frames", typed, "such as punch*, 0-3") && typed.size() < 4000)
        rule.frames = typed.empty() ? HitboxRule{}.frames : split_patterns(*studio.document().finder, typed);
    tooltip("Names, tags, numbers and ranges. A * stands for anything, and a ! before one takes frames away.");
    if (const std::vector<FrameTag>& tags = studio.sheet().tags; !tags.empty()) {
        std::vector<std::string_view> names{"All frames"};
        for (const FrameTag& tag : tags) names.emplace_back(tag.name);
        int chosen = rule.frames == HitboxRule{}.frames ? 0 : -1;
        for (int i = 1; i < std::ssize(names) && rule.frames.size() == 1; ++i)
            chosen = names[i] == rule.frames[0] ? i : chosen;
        const auto count = static_cast<int>(names.size());
        if (chosen < 0) names.emplace_back("As typed above");
        if (chosen < 0) chosen = count;
        if (choice("Animation", names, chosen) && chosen < count)
            rule.frames = {chosen == 0 ? "*" : std::string(names[chosen])};
    }
    if (rule != studio.rule()) {
        studio.change_rule(std::move(rule));
        studio.select(studio.hitbox());
    }
    if (bool on = studio.plan().is_on(studio.frame()); toggle("On this frame", on)) set_on_frame(studio, on);
}

void stray_lines(SpriteStudio& studio) {
    const Warnings& strays = studio.document().strays;
    if (strays.empty()) return;
    for (const std::string& stray : std::span(strays).first(std::min<std::size_t>(strays.size(), 3)))
        statement(fmt::format("T{}.", stray.substr(1)), colors::warning, Font::small);
    if (button("Drop what has no frame", {.width = fill_width})) drop_strays(studio);
    tooltip("Until then it stays in the project, for art that has those frames again.");
}

}  // namespace

void HitboxPanel::frame(SpriteStudio& studio, Canvas& canvas) {
    hitbox_tabs(studio);
    name_line(studio);
    purpose_fields(studio);
    if (studio.sheet().frames.size() > 1 || !studio.plan().is_on(0)) frame_fields(studio);
    stray_lines(studio);
    // An attack is mostly placed by hand, and the others are mostly fitted.
    const bool is_attack = studio.rule().purpose == Purpose::attack;
    if (is_attack) shape_section(studio, canvas);
    if (!studio.rule().slice && !(studio.rule().shape && is_attack)) {
        table_.frame(studio);
        aim_fields(studio);
    }
    if (!is_attack) shape_section(studio, canvas);
}

}  // namespace hitlab::ui
