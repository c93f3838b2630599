// What the script asks about documents and the shelf.

#include "hosts/page/page.hpp"
#include "io/scene/limits.hpp"
#include "io/scene/link.hpp"
#include "io/text/json_writer.hpp"
#include "playground/model/my_work.hpp"

namespace hitlab {
namespace {

const char* outcome(const std::optional<Error>& error) { return answer(error ? error->message : ""); }

/// The user's own work may have come from a file, whose limits are higher than those of a stranger's link.
Result<Scene> read_own_link(const std::string& link, Warnings& warnings) {
    return read_link(link, warnings, limits::file);
}

}  // namespace

/// Passed: the source, and its key on the shelf or nothing. Returns the error, or an empty text.
HITLAB_EXPORT const char* load(bool own) {
    const std::string source = take_passed();
    const std::string key = take_passed();
    if (own && source.starts_with("#v")) {
        Warnings warnings;
        Result<Scene> scene = read_own_link(source, warnings);
        if (scene) return outcome(woken_app().open(std::move(*scene), warnings, {.key = key}));
    }
    woken_app();
    return outcome(page().desk.load(source));
}

/// Passed: the key.
HITLAB_EXPORT void open_shelved() {
    woken_app();
    page().desk.open_shelved(take_passed());
}

/// Passed: a link that an earlier release saved. Returns the error; the script hears "tookIn" once it is stored.
HITLAB_EXPORT const char* take_in() {
    Warnings warnings;
    Result<Scene> scene = read_own_link(take_passed(), warnings);
    return outcome(scene ? shelve(page().shelf(), *scene, [] { tell_script("tookIn", {}); }) : scene.error());
}

HITLAB_EXPORT void flush() {
    std::optional<Screen>& screen = page().screen;
    screen ? screen->flush() : page().desk.flush();
}

/// It refreshes the shelf too.
HITLAB_EXPORT void resume_course() { page().desk.syllabus.resume(); }
HITLAB_EXPORT void refresh_shelf() { page().shelf().refresh(); }

/// What the storage holds, the latest first.
HITLAB_EXPORT const char* shelf_entries() {
    JsonWriter out;
    out.begin_list();
    for (const auto& [key, card] : page().shelf().entries()) {
        out.begin_object().key("key").text(key).key("title").text(card.title).key("kind").text(card.kind);
        out.key("stored").flag(page().shelf().stored(key)).end_object();
    }
    return answer(out.end_list().take());
}

/// Passed: the text that was asked for, or why the request failed.
HITLAB_EXPORT void storage_replied(int request, bool failed, bool found) {
    std::string text = take_passed();
    woken_app();
    if (failed) return page().storage.deliver(request, Error{std::move(text)});
    page().storage.deliver(request, found ? std::optional(std::move(text)) : std::nullopt);
}

}  // namespace hitlab
