// The browser's entry point: starting, drawing, and what the script asks of the app.

#include "hosts/page/page.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_internal.h>

#include <cstring>
#include <utility>
#include <vector>

#include "gui/kit/layout.hpp"
#include "io/prose/markdown.hpp"
#include "io/scene/state_json.hpp"
#include "io/text/json_writer.hpp"

// It is in imports.js.
extern "C" void script_call(const char* method, const char* text, std::size_t text_size, const char* bytes,
                            std::size_t byte_count, int number);

namespace hitlab {
namespace {

std::optional<Page> the_page;
std::vector<std::string> passed;
std::vector<OpenedFile> arriving;

ui::Lettering lettering;

ui::Lettering typeset(std::string_view text, double size, bool bold) {
    tell_script("typeset", JsonWriter().begin_list().text(text).number(size).flag(bold).end_list().take());
    return std::exchange(lettering, {});
}

Embedding embedding_from(const std::string& controls) {
    const auto has = [&](const std::string& name) {
        return ("," + controls + ",").find("," + name + ",") != std::string::npos;
    };
    return {.transport = has("transport"), .mode = has("mode"), .notes = has("notes"), .edit = has("edit")};
}

/// The label of the control that the keyboard is on, if any.
std::string focused_label() {
    const ImGuiContext& gui = *ImGui::GetCurrentContext();
    if (gui.NavWindow == nullptr || gui.NavId == 0 || !(gui.NavCursorVisible || gui.IO.WantTextInput)) return {};
    const ImVec2 middle = ImGui::WindowRectRelToAbs(gui.NavWindow, gui.NavWindow->NavRectRel[gui.NavLayer]).GetCenter();
    std::string label;
    for (const ui::WidgetBox& widget : page().screen->workspaces().widgets()) {
        if (length(widget.box.center() - Vec2{middle.x, middle.y}) < 2) label = widget.label;
    }
    return label;
}

}  // namespace

Page& page() { return *the_page; }

App& woken_app() {
    if (auto& screen = page().screen) screen->wake();
    return page().app;
}

void tell_script(const char* method, std::string_view text, std::string_view bytes, int number) {
    script_call(method, text.data(), text.size(), bytes.data(), bytes.size(), number);
}

std::string take_passed() {
    std::string oldest = std::move(passed.front());
    passed.erase(passed.begin());
    return oldest;
}

const char* answer(std::string text) {
    static std::string kept;
    kept = std::move(text);
    return kept.c_str();
}

Vec2 from_page(Vec2 point) { return point / page().screen->zoom(); }
Vec2 to_page(Vec2 point) { return point * page().screen->zoom(); }

void write_box(JsonWriter& out, const Aabb& laid_out) {
    const Aabb box{to_page(laid_out.min), to_page(laid_out.max)};
    out.begin_list().number(box.min.x).number(box.min.y).number(box.size().x).number(box.size().y).end_list();
}

void write_cover(JsonWriter& out) {
    out.key("dimmed").flag(ui::in_dialog()).key("inert").flag(!ImGui::GetCurrentContext()->OpenPopupStack.empty());
    out.key("holes").begin_list();
    for (const Aabb& box : ui::floating_boxes()) write_box(out, box);
    out.end_list();
}

HITLAB_EXPORT char* pass_bytes(std::size_t size) { return passed.emplace_back(size, '\0').data(); }

/// Passed: the page's address, and the controls of an embedded view.
HITLAB_EXPORT bool start(bool embedded) {
    std::string address = take_passed();
    const Embedding embedding = embedding_from(take_passed());
    the_page.emplace(std::move(address), embedded ? std::optional(embedding) : std::nullopt);
    glfwInit();
    page().window = open_window(1, 1);
    return page().window != nullptr;
}

// The screen.

HITLAB_EXPORT void open_screen(bool apple_keys) {
    page().screen.emplace(page().desk, ScreenOptions{page().embedding, typeset, true});
    ImGui::GetIO().ConfigMacOSXBehaviors = apple_keys;
    ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
    platform.Platform_GetClipboardTextFn = [](ImGuiContext*) { return page().clipboard.c_str(); };
    platform.Platform_SetClipboardTextFn = [](ImGuiContext*, const char* text) { page().copy_text(text); };
}

HITLAB_EXPORT void close_screen() { page().screen.reset(); }

HITLAB_EXPORT void resize(int width, int height, float ratio) {
    page().framebuffer = {width, height, ratio};
    glfwSetWindowSize(page().window, width, height);
    woken_app();
}

/// Returns whether another frame is due.
HITLAB_EXPORT bool draw(double seconds, bool shown) {
    page().screen->lay_out(page().framebuffer, seconds);
    if (shown || page().screen->workspaces().capturing()) Screen::paint(page().framebuffer);
    return page().screen->restless();
}

HITLAB_EXPORT const char* narration() {
    const Narration told = page().screen->workspaces().narration();
    JsonWriter out;
    out.begin_object().key("title").text(told.title).key("notes").text(told.notes);
    out.key("verdict").text(told.verdict).key("notice").text(told.notice).key("focus").text(focused_label());
    return answer(out.key("playing").flag(page().app.playing()).end_object().take());
}

/// Where the title and notes belong, what floats over them, and the notes themselves unless `edition` is the present
/// one.
HITLAB_EXPORT const char* notes(int edition) {
    const ui::Notes& shown = page().screen->workspaces().notes();
    JsonWriter out;
    out.begin_object()
        .key("title")
        .text(ui::shown_title(page().app.scene().title))
        .key("edition")
        .whole(shown.edition());
    if (edition != shown.edition()) out.key("prose").raw(prose_json(shown.prose()));
    out.key("light").flag(page().preferences().light()).key("zoom").number(page().screen->zoom());
    write_cover(out);
    out.key("places").begin_list();
    if (const auto& placement = shown.placement()) {
        write_box(out, placement->title);
        write_box(out, placement->text);
    }
    return answer(out.end_list().end_object().take());
}

HITLAB_EXPORT void set_notes_height(double height) {
    page().screen->workspaces().notes().set_text_height(from_page({0, height}).y);
    woken_app();
}

/// Passed: the pixels. It is the script's answer to "typeset".
HITLAB_EXPORT void set_lettering(int width, int height, int left, int baseline, double advance) {
    const std::string pixels = take_passed();
    lettering = {clear_image(width, height), left, baseline, advance};
    std::memcpy(lettering.image.pixels.data(), pixels.data(),
                std::min(pixels.size(), lettering.image.pixels.size() * sizeof(Color)));
}

HITLAB_EXPORT const char* widgets() {
    JsonWriter out;
    out.begin_list();
    for (const ui::WidgetBox& widget : page().screen->workspaces().widgets()) {
        out.begin_object().key("label").text(widget.label).key("takesText").flag(widget.takes_text);
        out.key("inView").flag(widget.in_view);
        out.key("min").point(to_page(widget.box.min)).key("max").point(to_page(widget.box.max)).end_object();
    }
    return answer(out.end_list().take());
}

HITLAB_EXPORT const char* to_window(double x, double y) {
    return answer(JsonWriter().point(to_page(page().screen->workspaces().to_window({x, y}))).take());
}

// Jobs.

/// In a Worker. Passed: the request. A job there is cancelled by ending the Worker.
HITLAB_EXPORT void run_job(JobEntry entry) {
    entry(take_passed(), [](std::string_view message) {
        tell_script("send", {}, message);
        return true;
    });
}

/// Passed: the message.
HITLAB_EXPORT void deliver_job(JobId id) { woken_app().host().jobs().deliver(id, take_passed()); }

// The app.

HITLAB_EXPORT bool project_at_risk() { return page().desk.studio.at_risk(); }

/// Passed: the name and the bytes.
HITLAB_EXPORT void add_file() {
    std::string name = take_passed();
    arriving.push_back({std::move(name), take_passed()});
}

HITLAB_EXPORT void open_files() {
    woken_app();
    page().desk.open_files(std::exchange(arriving, {}));
}

/// Passed: the message.
HITLAB_EXPORT void notify(int severity) { woken_app().notify(take_passed(), static_cast<Severity>(severity)); }

/// Passed: the key and the value of one that was kept.
HITLAB_EXPORT void take_preference() {
    const std::string key = take_passed();
    woken_app().host().preferences().take_in(key, take_passed());
}

HITLAB_EXPORT void set_system_light(bool light) { woken_app().host().preferences().system_is_light = light; }

HITLAB_EXPORT void copied(bool done) {
    woken_app();
    page().last_copy = done ? Copying::done : Copying::refused;
}

HITLAB_EXPORT void set_playing(bool playing) { playing ? woken_app().play() : woken_app().pause(); }
HITLAB_EXPORT void step(double ticks) { woken_app().step(static_cast<std::int64_t>(ticks)); }
HITLAB_EXPORT const char* state() { return answer(state_json(page().app.simulation())); }
HITLAB_EXPORT const char* whole_link() { return answer(page().app.link()); }

/// Runs part of the way to a link's moment, and returns whether there is more.
HITLAB_EXPORT bool catch_up() {
    App& app = woken_app();
    if (app.timeline().seeking()) app.update(0);
    return app.timeline().seeking();
}

}  // namespace hitlab
