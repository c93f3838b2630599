#include "playground/model/my_work.hpp"

#include "core/text/format.hpp"
#include "hitlab/scene_file.hpp"
#include "io/image/codec.hpp"
#include "playground/model/thumbnail.hpp"

namespace hitlab {
namespace {

using SceneReceiver = std::function<void(Scene scene, ShelfCard card, const Warnings& warnings)>;

void read_scene_from_shelf(App& app, const std::string& key, const SceneReceiver& receiver) {
    app.host().shelf().read(key, [&app, receiver](const ShelvedDocument& document) {
        Warnings warnings;
        Result<Scene> scene =
            document.card.kind == scene_kind ? read_scene(document.text, warnings) : Error{"it is from a newer hitlab"};
        if (scene) return receiver(std::move(*scene), document.card, warnings);
        app.notify(fmt::format("“{}” cannot be opened: {}", document.card.title, scene.error().message),
                   Severity::error);
    });
}

/// A project's or a course's title is that on its card. False for a document of any other kind.
bool put_retitled_card(App& app, const std::string& key, const std::string& title, bool copy) {
    Shelf& shelf = app.host().shelf();
    const Shelf::Entry* entry = shelf.find(key);
    if (entry == nullptr || (entry->card.kind != project_kind && entry->card.kind != course_kind)) return false;
    shelf.read(key, [&shelf, key, title, copy](ShelvedDocument document) {
        document.card.title = copy ? document.card.title + " copy" : title;
        if (copy) document.card = {document.card.kind, document.card.title, 0, document.card.picture};
        shelf.put(std::move(document), copy ? "" : key);
    });
    return true;
}

void put_retitled(App& app, Scene scene, ShelfCard card, std::string title, const std::string& replaced) {
    card.title = scene.title = std::move(title);
    if (const std::optional<Error> error = check_limits(scene)) {
        return app.notify(error->message, Severity::warning);
    }
    app.host().shelf().put({std::move(card), write_scene(scene)}, replaced);
}

}  // namespace

ShelvedDocument shelved(const Simulation& run) {
    return {{std::string(scene_kind), run.scene().title, 0, encode_png(thumbnail_of(run))}, write_scene(run.scene())};
}

std::optional<Error> shelve(Shelf& shelf, Scene scene, const std::function<void()>& done) {
    const Result<Simulation> run = Simulation::start(std::make_shared<const Scene>(std::move(scene)));
    if (!run) return run.error();
    shelf.put(shelved(*run), {}, done);
    return {};
}

void open_from_shelf(App& app, const std::string& key) {
    read_scene_from_shelf(app, key, [&app, key](Scene scene, const ShelfCard&, const Warnings& warnings) {
        app.open(std::move(scene), warnings, {.key = key});
    });
}

void rename_on_shelf(App& app, const std::string& key, const std::string& title) {
    if (put_retitled_card(app, key, title, false)) return;
    if (key == app.shelf_key() && app.history().current().own) {
        app.end_gesture();
        app.edit("Title", [&](Scene& scene) { scene.title = title; });
        app.flush();
        return;
    }
    read_scene_from_shelf(app, key, [&app, key, title](Scene scene, ShelfCard card, const Warnings&) {
        put_retitled(app, std::move(scene), std::move(card), title, key);
    });
}

void duplicate_on_shelf(App& app, const std::string& key) {
    if (put_retitled_card(app, key, {}, true)) return;
    read_scene_from_shelf(app, key, [&app](Scene scene, ShelfCard card, const Warnings&) {
        card.time = 0;
        std::string title = (scene.title.empty() ? "Untitled scene" : scene.title) + " copy";
        put_retitled(app, std::move(scene), std::move(card), std::move(title), {});
    });
}

void save_whole_shelf(App& app) {
    app.flush();
    app.host().shelf().gather([&app](const std::string& file) { app.host().save_file("hitlab-my-work.json", file); });
}

std::optional<Error> add_to_shelf(App& app, std::string_view bytes) {
    Warnings warnings;
    const Result<std::vector<ShelvedDocument>> documents = read_shelf_file(bytes, warnings);
    if (!documents) return documents.error();
    for (const std::string& warning : warnings) app.notify(warning, Severity::warning);
    app.host().shelf().refresh([&app, all = *documents] {
        const std::size_t added = app.host().shelf().merge(all);
        const std::size_t known = all.size() - added;
        app.notify(counted(added, "document was", "documents were") + " added to My work." +
                   (known > 0 ? fmt::format(" It had the other {} already.", known) : ""));
    });
    return {};
}

}  // namespace hitlab
