#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/geometry/tiles.hpp"
#include "core/methods/method.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "io/scene/limits.hpp"
#include "playground/model/commands.hpp"
#include "playground/model/new_shapes.hpp"
#include "playground/panels/hero/level_panel.hpp"
#include "playground/panels/inspector/panels.hpp"

namespace hitlab::ui {
namespace {

constexpr std::size_t most_bodies = 200;

void body_list(App& app) {
    const Scene& scene = app.scene();
    help_text(app.simulation().body_count() == 0 ? "There are no bodies yet. Add one from the bar at the top."
                                                 : "Choose a body, here or on the stage.");
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    const auto row = [&](BodyId id, const std::string& name, Icon icon, const std::string& remark) {
        ImGui::PushID(static_cast<int>(id));
        if (list_row(name, false, icon, remark)) app.select({id});
        ImGui::PopID();
    };
    for (BodyId id = 0; id < std::min(scene.bodies.size(), most_bodies); ++id) {
        row(id, name_of(app.simulation(), id), icon_of_shape(scene.bodies[id].shape.index()),
            app.simulation().body(id).hit ? "hits" : "");
    }
    for (std::size_t i = 0; i < std::min(scene.spawners.size(), most_bodies); ++i) {
        const Spawner& crowd = scene.spawners[i];
        const std::string name = crowd.body.name.empty() ? "crowd" : crowd.body.name;
        if (crowd.count > 0) row(first_of_spawner(scene, i), name, Icon::crowd, "× " + grouped(crowd.count));
    }
    ImGui::PopStyleVar();
}

/// The controls work on a copy of the selected body, which each change then commits.
class BodyForm {
public:
    BodyForm(Ui& ui, StageEditor& editor, BodyId id)
        : ui_(ui), app_(ui.app), editor_(editor), id_(id), spawner_(spawner_of(ui.app.scene(), id)) {}

    void lay_out() {
        using Group = void (BodyForm::*)();
        for (const Group group : {&BodyForm::heading, &BodyForm::first_probes, &BodyForm::shape, &BodyForm::place,
                                  &BodyForm::motion, &BodyForm::crowd, &BodyForm::behaviours, &BodyForm::tests}) {
            // A command may have removed the body, or selected what it made.
            if (app_.selection().empty() || app_.selection()[0] != id_) return;
            body_ = source_of(app_.scene(), id_);
            (this->*group)();
        }
    }

private:
    void commit(const char* action, bool changed) {
        if (changed) edit_body(app_, id_, action, [&](Body& body) { body = body_; });
    }

    [[nodiscard]] BodyView now() const { return app_.simulation().body(id_); }

    void heading() {
        const bool back = icon_button(Icon::left, "All bodies");
        ImGui::SameLine(0, 4);
        heading_line(name_of(app_.simulation(), id_), 2);
        const bool duplicate = icon_button(Icon::copy, "Duplicate", Look::quiet, "C");
        ImGui::SameLine(0, 0);
        const bool remove = icon_button(Icon::trash, spawner_ ? "Delete crowd" : "Delete", Look::quiet, "Delete");
        if (spawner_) help_text("One of a crowd. What you set here goes for all.");
        commit("Rename", name_field("Name", body_.name, "none"));
        body_ = source_of(app_.scene(), id_);  // a new name may have changed what its behaviours refer to
        commit("Colour", color_field("Colour", body_.color, color_of(app_.simulation(), id_)));
        commit("Background", toggle("Background", body_.background));
        tooltip("Meets the borders, but no other body.");
        commit("One-way", toggle("One-way", body_.one_way));
        tooltip("Solid only to what comes down on it from above.");
        if (back) app_.select({});
        if (duplicate) duplicate_body(app_, id_);
        if (remove) delete_body(app_, id_);
    }

    [[nodiscard]] Aabb own_bounds() const { return merged(bounds(Placed{now().subject.body.collider, {}}), Vec2{}); }
    [[nodiscard]] const Method& own_method() const {
        return method_of(body_.test.value_or(app_.scene().detection.mode));
    }

    /// Where they are what is tested, they come first.
    void first_probes() {
        if (!own_method().reads_probes) return;
        section("Probes");
        commit("Probes", probe_fields(body_.probes, own_bounds()));
    }

    void crowd() {
        if (!spawner_) return;
        section("Crowd");
        spawner_fields(app_, *spawner_);
    }

    void shape() {
        section("Shape");
        if (int kind = static_cast<int>(body_.shape.index()); choice("Kind", shape_names, kind))
            change_kind(app_, id_, kind);
        const Vec2 world = app_.scene().world;
        const double reach = spawner_ ? 60 : std::max(std::round(std::max(world.x, world.y) * 0.6), 16.0);
        commit("Reshape", shape_fields(body_.shape, reach));
        shape_tools();
    }

    void tool_button(std::string_view label, Icon icon, Tool tool, double width) {
        const bool in_use = editor_.tool() == tool;
        if (button(label, {icon, in_use ? Look::chosen : Look::plain, width}))
            editor_.use(in_use ? Tool::select : tool);
    }

    void shape_tools() {
        if (std::holds_alternative<Polygon>(body_.shape)) tool_button("Cut a hole", Icon::pen, Tool::hole, fill_width);
        if (std::holds_alternative<Sprite>(body_.shape)) {
            const double width = share_of_line(3);
            tool_button("Paint", Icon::brush, Tool::brush, width);
            ImGui::SameLine();
            tool_button("Erase", Icon::eraser, Tool::eraser, width);
            ImGui::SameLine();
            if (button("Fit hitbox", {.width = width})) ui_.requests.studio = true;
        }
        if (const auto* tiles = std::get_if<Tiles>(&body_.shape); tiles != nullptr && !is_one_tile(*tiles->grid))
            tile_tools(editor_);
        if (spawner_) return;
        if (std::holds_alternative<Compound>(body_.shape) && button("Split into parts", {.width = fill_width})) {
            split_body(app_, id_);
            return;
        }
        // Always there, so that the controls below do not jump as bodies meet and part.
        const std::optional<BodyId> partner = partner_to_join();
        ImGui::BeginDisabled(!partner);
        const bool join =
            button(partner ? "Join with " + name_of(app_.simulation(), *partner) : "Join with a body that it hits",
                   {Icon::compound, Look::quiet, fill_width});
        ImGui::EndDisabled();
        if (join && partner) join_bodies(app_, id_, *partner);
    }

    [[nodiscard]] std::optional<BodyId> partner_to_join() const {
        const std::optional<BodyPair> pair = app_.pair();
        if (!pair || std::max(pair->a, pair->b) >= app_.scene().bodies.size()) return {};
        const BodyId partner = pair->a == id_ ? pair->b : pair->a;
        const bool meant = app_.selection().size() == 2 || (now().hit && app_.simulation().body(partner).hit);
        return meant ? std::optional(partner) : std::nullopt;
    }

    void place() {
        section("Place");
        if (Vec2 position = now().subject.body.pose.position; !spawner_ && vector_field("Position", position))
            set_position(app_, id_, position);
        double angle = std::remainder(spawner_ ? body_.pose.angle : now().subject.body.pose.angle, 360);
        if (slider("Angle", angle, {-180, 180, 1, false, -360, 360})) turn_body(app_, id_, angle);
        commit("Resize", slider("Scale", body_.pose.scale, {0.1, 10, 2, true, 0.01, 1e6}));
        commit("Mirror", toggle("Mirrored", body_.pose.flip));
    }

    void motion() {
        section("Motion");
        const Vec2 velocity = spawner_ ? body_.velocity : now().motion.velocity;
        double speed = length(velocity);
        double heading = velocity == Vec2{} ? 0 : std::atan2(velocity.y, velocity.x) * 180 / std::numbers::pi;
        // A bullet gets a longer slider, which must not shrink under the hand that is slowing it down.
        float& longest = *ImGui::GetStateStorage()->GetFloatRef(ImGui::GetID("longest speed"));
        if (!ImGui::IsAnyItemActive()) longest = speed > (spawner_ ? 50 : 12) ? 200 : spawner_ ? 60 : 20;
        if (slider("Speed", speed, {.max = longest, .most = limits::coordinate})) set_speed(app_, id_, speed);
        tooltip("Pixels a tick. There are 60 ticks a second.");
        ImGui::BeginDisabled(velocity == Vec2{});
        if (slider("Heading", heading, {-180, 180, 1, false, -360, 360})) set_heading(app_, id_, heading);
        ImGui::EndDisabled();
        body_ = source_of(app_.scene(), id_);
        commit("Spin", slider("Spin", body_.spin, {-10, 10, 2, false, -3600, 3600}));
        tooltip("Degrees a tick, clockwise.");
    }

    void behaviours() {
        section("Behaviours");
        behaviour_fields(app_, id_);
    }

    void tests() {
        section("Detection");
        std::vector<std::string_view> names{"as the scene"};
        for (std::size_t i = 0; i < mode_names.size(); ++i)
            names.push_back(method_name(with_mode(app_.scene().detection, static_cast<Mode>(i))));
        int own = body_.test ? static_cast<int>(*body_.test) + 1 : 0;
        if (choice("Own method", names, own)) {
            body_.test = own == 0 ? std::nullopt : std::optional(static_cast<Mode>(own - 1));
            commit("Own test", true);
        }
        ImGui::Dummy({0, 4});
        const Method& method = own_method();
        const auto* sprite = std::get_if<Sprite>(&now().subject.body.collider->shape());
        const int frame = sprite != nullptr ? sprite->frame : 0;
        const Aabb box = own_bounds();
        if (!method.reads_probes && fold("Probes")) commit("Probes", probe_fields(body_.probes, box));
        if (fold("Hitboxes", method.reads_hitboxes)) commit("Hitboxes", hitbox_fields(body_.hitboxes, frame, box));
        if (fold("Layers")) commit("Layers", layer_fields(body_));
    }

    Ui& ui_;
    App& app_;
    StageEditor& editor_;
    BodyId id_;
    std::optional<std::size_t> spawner_;
    Body body_;
};

}  // namespace

void body_panel(Ui& ui, StageEditor& editor) {
    if (ui.app.selection().empty()) {
        body_list(ui.app);
        return;
    }
    // With ids of their own, a half-typed value cannot land in the next body that is selected.
    ImGui::PushID(static_cast<int>(ui.app.selection()[0]));
    BodyForm(ui, editor, ui.app.selection()[0]).lay_out();
    ImGui::PopID();
}

}  // namespace hitlab::ui
