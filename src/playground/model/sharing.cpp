#include "playground/model/sharing.hpp"

#include "hitlab/scene_file.hpp"
#include "io/scene/limits.hpp"
#include "io/scene/link.hpp"
#include "playground/model/hero_commands.hpp"

namespace hitlab {
namespace {

Sharing share(const App& app, Scene scene, const std::string& fragment) {
    Sharing sharing{std::move(scene), app.host().page_address() + fragment};
    if (sharing.link.size() > comfortable_link_length && has_imported_art(sharing.scene)) {
        std::string shorter = app.host().page_address() + write_link(sharing.scene, LinkArt::silhouettes);
        if (shorter.size() < sharing.link.size()) sharing.long_link = std::exchange(sharing.link, std::move(shorter));
    }
    sharing.silhouettes = !sharing.long_link.empty();
    Warnings warnings;
    if (const Result<Scene> reopened = read_link(sharing.link, warnings); !reopened) sharing.refusal = reopened.error();
    if (!sharing.long_link.empty() && !read_link(sharing.long_link, warnings)) sharing.long_link.clear();
    return sharing;
}

/// Keeps a link short: most bodies have the scale and the side that their scene gives them.
void leave_out_the_usual(const Scene& scene, RunState& state) {
    auto body = state.bodies.begin();
    const auto trim = [&](const Pose& pose, int count, bool scaled_at_random) {
        for (const auto end = body + count; body != end; ++body) {
            if (body->scale == pose.scale && !scaled_at_random) body->scale.reset();
            if (body->flip == pose.flip) body->flip.reset();
        }
    };
    for (const Body& listed : scene.bodies) trim(listed.pose, 1, false);
    for (const Spawner& spawner : scene.spawners) trim(spawner.body.pose, spawner.count, spawner.scale != Range{1, 1});
}

std::string attribute_text(std::string_view text) {
    std::string escaped;
    for (const char letter : text) {
        switch (letter) {
            case '&': escaped += "&amp;"; break;
            case '<': escaped += "&lt;"; break;
            case '>': escaped += "&gt;"; break;
            case '"': escaped += "&quot;"; break;
            case '\'': escaped += "&#39;"; break;
            case '\n':
            case '\r': escaped += ' '; break;
            default: escaped += letter;
        }
    }
    return escaped;
}

}  // namespace

Embedding widened(Embedding embedding, const Scene& scene) {
    embedding.edit |= scene.view.has(Control::drag);
    embedding.transport |= scene.view.has(Control::play);
    return embedding;
}

Sharing share_answer(const App& app, const Scene& answer) { return share(app, answer, write_link(answer)); }

Sharing share_scene(const App& app) {
    Scene scene = app.scene();
    if (!scene.moment) return share(app, std::move(scene), app.fragment());
    scene.moment.reset();
    const std::string fragment = write_link(scene);
    return share(app, std::move(scene), fragment);
}

Sharing share_moment(const App& app) {
    Moment moment;
    moment.tick = app.simulation().tick();
    // With the keys in place of the state, the other resolvers' ghosts come along.
    const std::optional<std::vector<HeldKeys>> keys = app.hero() ? played_keys(app) : std::nullopt;
    if ((!keys && !app.timeline().pristine()) || moment.tick > limits::replayed_ticks) {
        moment.state = app.simulation().capture();
        leave_out_the_usual(app.scene(), *moment.state);
        // It doubles the link, and a larger scene is not judged.
        if (app.simulation().body_count() <= Timeline::most_judged_bodies) moment.arrival = app.timeline().arrival();
        if (moment.arrival) leave_out_the_usual(app.scene(), moment.arrival->from);
    }
    moment.pointer = app.timeline().input().pointer;
    moment.selection = app.selection();
    moment.camera = app.framed().value_or(app.camera().visible());
    moment.topic = app.bookmark().topic;
    moment.step = app.bookmark().step;

    Scene scene = app.scene();
    scene.moment = std::move(moment);
    if (keys) scene.input = *keys;
    scene.view.pair = app.pair();
    const std::string fragment = write_link(scene);
    return share(app, std::move(scene), fragment);
}

std::string embed_snippet(std::string_view link, std::string_view title, const Embedding& embedding) {
    std::string controls;
    for (const auto& [chosen, name] : {std::pair{embedding.transport, "transport"},
                                       {embedding.mode, "mode"},
                                       {embedding.notes, "notes"},
                                       {embedding.edit, "edit"}}) {
        if (chosen) controls += (controls.empty() ? "" : ",") + std::string(name);
    }
    std::string address(link);
    address.insert(std::min(address.find('#'), address.size()), "?embed=" + controls);
    return "<iframe src=\"" + attribute_text(address) + "\" title=\"" +
           attribute_text(title.empty() ? "hitlab" : title) +
           R"(" width="720" height="480" style="max-width: 100%; border: 0" loading="lazy"></iframe>)";
}

std::string file_stem(std::string_view title, std::string_view otherwise) {
    std::string stem;
    for (const char letter : title) {
        const auto byte = static_cast<unsigned char>(letter);
        const bool continues_a_letter = (byte & 0xc0) == 0x80;
        if (stem.size() >= 60 && !continues_a_letter) break;
        if (letter >= 'A' && letter <= 'Z') {
            stem += static_cast<char>(letter - 'A' + 'a');
        } else if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || byte >= 0x80) {
            stem += letter;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    if (stem.ends_with('-')) stem.pop_back();
    return stem.empty() ? std::string(otherwise) : stem;
}

void save_scene(App& app) { app.host().save_file(file_stem(app.scene()) + ".json", write_scene(app.scene())); }

}  // namespace hitlab
