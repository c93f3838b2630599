#pragma once

#include <imgui.h>
#include <optional>
#include <string>

#include "desk/box_examiner.hpp"
#include "desk/memory_storage.hpp"
#include "hosts/screen/workspaces.hpp"

namespace hitlab {

/// Error maps and fits have tests of their own, and would take all the playground's monkey's time. So jobs wait until
/// they are let run.
struct IdleJobs final : Jobs {
    void launch(JobId id, JobEntry entry, std::string request) override { waiting[id] = {entry, std::move(request)}; }
    void cancel(JobId id) override { waiting.erase(id); }

    void run() {
        for (auto& [number, job] : std::exchange(waiting, {})) {
            job.first(std::move(job.second), [this, id = number](std::string_view message) {
                deliver(id, message);
                return true;
            });
        }
    }

    std::map<JobId, std::pair<JobEntry, std::string>> waiting;
};

struct QuietHost final : Host {
    [[nodiscard]] std::string page_address() const override { return "https://example.org/"; }
    void copy_text(std::string_view /*text*/) override {}
    void pick_files(FileKind /*kind*/) override {}
    void save_file(std::string_view /*name*/, std::string_view /*bytes*/) override {}
    void remember(std::string_view /*fragment*/, std::string_view /*key*/, Change /*change*/) override {}
    void open_address(std::string_view /*address*/) override {}
    Jobs& jobs() override { return idle; }

    IdleJobs idle;
};

/// The real panels in a Dear ImGui context with no window.
class Tab {
public:
    explicit Tab(MemoryStorage& storage) : storage_(storage) {
        host.shelf().use(storage);
        host.shelf().refresh();
        examiner.hasty = true;
        desk.check.use(examiner);
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
        io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
        io.DisplaySize = {1440, 900};
        const auto block = [](std::string_view text, double, bool) {
            return ui::Lettering{clear_image(static_cast<int>(text.size()), 8), 0, 8, static_cast<double>(text.size())};
        };
        screen_.emplace(desk, ScreenOptions{.typesetter = block});
    }
    ~Tab() {
        storage_.answer();
        screen_.reset();
        ImGui::DestroyContext();
    }
    Tab(const Tab&) = delete;
    Tab& operator=(const Tab&) = delete;

    void frame(double seconds = 1.0 / 60) {
        ImGui::GetIO().DeltaTime = static_cast<float>(seconds);
        ImGui::NewFrame();
        if (screen_) screen_->frame(seconds);
        ImGui::Render();
        for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
            texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy ? ImTextureStatus_Destroyed
                                                                              : ImTextureStatus_OK);
        }
    }

    void move(Vec2 to) {
        ImGui::GetIO().AddMousePosEvent(static_cast<float>(to.x), static_cast<float>(to.y));
        frame();
    }

    void button(bool down) {
        ImGui::GetIO().AddMouseButtonEvent(ImGuiMouseButton_Left, down);
        frame();
    }

    void click(Vec2 at) {
        move(at);
        button(true);
        button(false);
    }

    void key(ImGuiKey name, bool control = false, int frames = 1) {
        for (const bool down : {true, false}) {
            ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, control && down);
            ImGui::GetIO().AddKeyEvent(name, down);
            for (int i = 0; i < (down ? frames : 1); ++i) frame();
        }
    }

    void type(const char* text) {
        ImGui::GetIO().AddInputCharactersUTF8(text);
        frame();
    }

    QuietHost host;
    BoxExaminer examiner{host.idle};
    Desk desk{host};
    App& app = desk.app;

private:
    MemoryStorage& storage_;
    std::optional<Workspaces> screen_;
};

}  // namespace hitlab
