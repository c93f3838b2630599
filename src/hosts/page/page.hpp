#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "hosts/desk/desk.hpp"
#include "hosts/page/browser_storage.hpp"
#include "hosts/screen/screen.hpp"
#include "io/text/json_writer.hpp"

// What the page's script calls is marked so; web/core.js has the calling convention.
#define HITLAB_EXPORT extern "C" [[gnu::used]]

namespace hitlab {

/// Calls a method of the script's host (web/main.js).
void tell_script(const char* method, std::string_view text, std::string_view bytes = {}, int number = 0);

/// Hands over the oldest text or file that the script has passed with `pass_bytes`.
std::string take_passed();

/// Keeps a text until the next answer, for the script to read.
const char* answer(std::string text);

/// A point of the page in the layout's units, which large type makes larger, and back.
Vec2 from_page(Vec2 point);
Vec2 to_page(Vec2 point);

/// [left, top, width, height], in the page
void write_box(JsonWriter& out, const Aabb& box);
/// The members that say what floats over the elements that the script lays on the canvas.
void write_cover(JsonWriter& out);

/// Has the script run each job in a Worker, on another instance of this module.
class WorkerJobs final : public Jobs {
    void launch(JobId id, JobEntry entry, std::string request) override {
        tell_script("launchJob", std::to_string(reinterpret_cast<std::uintptr_t>(entry)), request,
                    static_cast<int>(id));
    }
    void cancel(JobId id) override { tell_script("cancelJob", {}, {}, static_cast<int>(id)); }
};

/// Has the script put the cases to the user's JavaScript, in a sandbox (web/editor/).
class SandboxExaminer final : public Examiner {
public:
    [[nodiscard]] bool runs_commands() const override { return false; }
    Job<checking::ExamResult> examine(const checking::ExamRequest& request, const checking::Source& source) override;
    void adapt(const std::vector<std::string>& conventions) override;
};

/// The playground in a browser tab.
class Page : public Host {
public:
    Page(std::string address, std::optional<Embedding> chosen) : embedding(chosen), address_(std::move(address)) {
        if (embedding) return;
        shelf().use(storage);
        desk.check.use(examiner);
        preferences().keep = [](const std::string& key, const std::string& value) {
            tell_script("prefer", key, value);
        };
    }

    [[nodiscard]] std::string page_address() const override { return address_; }
    void copy_text(std::string_view text) override {
        last_copy = Copying::pending;
        tell_script("copyText", text);
    }
    [[nodiscard]] Copying copying() const override { return last_copy; }
    void pick_files(FileKind kind) override { tell_script("pickFiles", kind == FileKind::art ? "art" : "scene"); }
    void save_file(std::string_view name, std::string_view bytes) override { tell_script("saveFile", name, bytes); }
    void remember(std::string_view fragment, std::string_view key, Change change) override {
        tell_script(change == Change::opened ? "opened" : "edited", fragment, key);
    }
    void remember_project(std::string_view key) override { tell_script("showsProject", key); }
    void open_address(std::string_view address) override { tell_script("openAddress", address); }
    void tell_goal_met(std::string_view task, std::string_view title, std::string_view link) override {
        JsonWriter out;
        out.begin_object().key("task").text(task).key("title").text(title).key("link").text(link);
        if (embedding) tell_script("goalMet", out.end_object().take());
    }

    Jobs& jobs() override { return workers; }

    const std::optional<Embedding> embedding;
    WorkerJobs workers;
    SandboxExaminer examiner;
    BrowserStorage storage;
    Copying last_copy = Copying::done;
    Desk desk{*this};
    App& app = desk.app;
    GLFWwindow* window = nullptr;
    std::optional<Screen> screen;  ///< nothing while the GL context is lost
    Framebuffer framebuffer;
    std::string clipboard;  ///< what was last pasted: a browser gives it only then

private:
    std::string address_;
};

/// There is one from `start` on.
Page& page();

/// Its app, with a frame to follow.
App& woken_app();

}  // namespace hitlab
