#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

std::vector<std::string_view> hitbox_names(const Project& project) {
    std::vector<std::string_view> names;
    names.reserve(project.hitboxes.size() + 1);
    for (const HitboxRule& rule : project.hitboxes) names.emplace_back(rule.name);
    return names;
}

void opponent_fields(SpriteStudio& studio, Duel& duel) {
    std::vector<std::string_view> titles{"Itself"};
    std::vector<std::string> keys{""};
    for (const Shelf::Entry& entry : studio.host().shelf().entries()) {
        if (entry.card.kind != project_kind || entry.key == studio.shelf_key()) continue;
        titles.emplace_back(entry.card.title);
        keys.push_back(entry.key);
    }
    auto chosen = static_cast<int>(std::ranges::find(keys, duel.opponent_key()) - keys.begin());
    if (choice("Opponent", titles, chosen)) {
        duel.choose_opponent(studio, keys[chosen]);
        duel.update(studio);
    }
    tooltip("Any other project in My work can stand here.");
    const StudioDocument& other = duel.opponent(studio);
    std::vector<std::string_view> targets = hitbox_names(other.project);
    targets.emplace_back("Its pixels");
    choice("Aimed at", targets, duel.opponent_hitbox);
    const double last = static_cast<double>(other.sheet->frames.size()) - 1;
    if (last > 0) slider("Its frame", duel.opponent_frame, {0, last});
}

/// A bar as long as the reach, with a tick at the present distance.
void reach_row(SpriteStudio& studio, Duel& duel, const Duel::Reach& reach, double longest) {
    const std::string& key = studio.document().finder->keys()[reach.frame];
    const std::string words = reach.distance ? fmt::format("{} px", number(*reach.distance, 1)) : "never";
    const Pressable item = pressable(fmt::format("{} reaches {}", key, words), {fill_width, ImGui::GetFrameHeight()});
    if (item.pressed) studio.show_frame(reach.frame);
    const bool shown = reach.frame == studio.frame();
    fill_box(item.box, shown ? faded(colors::accent, 0.22) : item.hovered ? colors::raised : colors::none, 6);
    const Vec2 start{item.box.min.x + 110, item.box.center().y};
    const double room = item.box.max.x - 66 - start.x;
    const double length = room * reach.distance.value_or(0) / longest;
    fill_box({start - Vec2{0, 4}, start + Vec2{length, 4}}, reach.hits ? colors::hit : colors::faint, 2);
    const double tick = start.x + room * duel.distance / longest;
    draw_line({tick, item.box.min.y}, {tick, item.box.max.y + 1}, colors::accent);
    draw_text({item.box.min + Vec2{8, 0}, {start.x - 6, item.box.max.y}}, key, colors::text);
    draw_small({item.box.min, item.box.max - Vec2{8, 0}}, words, reach.hits ? colors::hit : colors::muted, 1);
}

}  // namespace

void reach_panel(SpriteStudio& studio, Duel& duel) {
    if (auto chosen = static_cast<int>(studio.hitbox()); choice("Strikes with", hitbox_names(studio.project()), chosen))
        studio.select(chosen);
    opponent_fields(studio, duel);
    const double widths = studio.sheet().frames.front().width + duel.opponent(studio).sheet->frames.front().width;
    slider("Distance", duel.distance, {.min = 0, .max = widths, .decimals = 0, .most = 4.0 * max_image_side});
    help_text("Between their origins. You can also drag the opponent.");

    section("How far each frame reaches");
    const std::vector<Duel::Reach>& reaches = duel.reaches();
    if (duel.busy()) return help_text("Fitting…");
    if (!duel.target()) return statement("The opponent has no such hitbox on this frame.", colors::muted);
    double longest = 0;
    for (const Duel::Reach& reach : reaches) longest = std::max(longest, reach.distance.value_or(0));
    const auto hits = std::ranges::count(reaches, true, &Duel::Reach::hits);
    statement(longest == 0
                  ? "It reaches from no distance."
                  : fmt::format("It hits from less than {} px. At {} px it hits on {} of {}.", number(longest, 1),
                                number(duel.distance), hits, counted(reaches.size(), "frame", "frames")));
    each_row(reaches.size(), [&](int i) {
        reach_row(studio, duel, reaches[i], std::max({longest, duel.distance, 1.0}));
    });
}

}  // namespace hitlab::ui
