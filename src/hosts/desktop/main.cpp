// The desktop's entry point: the arguments, the window and its loop.

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_glfw.h>

#include <algorithm>
#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "hosts/desktop/desktop.hpp"
#include "hosts/desktop/disk.hpp"
#include "hosts/desktop/system_fonts.hpp"
#include "hosts/screen/screen.hpp"

namespace hitlab::desktop {
namespace {

constexpr const char* usage = R"(Usage: hitlab-desktop [SOURCE...]

Opens the collision playground in a window.

SOURCE is a scene or course file, a lesson's name, a link, a hitbox project, or art to fit hitboxes to.
Without one, it goes on with the scene or project that was last edited.

  --help     show this text
  --version  show the version
)";

struct Window {
    Desktop& desktop;
    Screen& screen;
    bool warned = false;
};

Window& owner(GLFWwindow* window) { return *static_cast<Window*>(glfwGetWindowUserPointer(window)); }

Framebuffer framebuffer_of(GLFWwindow* window) {
    Framebuffer framebuffer;
    glfwGetFramebufferSize(window, &framebuffer.width, &framebuffer.height);
    glfwGetWindowContentScale(window, &framebuffer.ratio, nullptr);
    framebuffer.ratio = std::max(framebuffer.ratio, 1.0F);
    return framebuffer;
}

/// X11 reports the pointer in pixels, where macOS and Wayland have scaled it already.
void on_pointer(GLFWwindow* window, double x, double y) {
    int width = 0;
    glfwGetWindowSize(window, &width, nullptr);
    const Framebuffer framebuffer = framebuffer_of(window);
    const double scale =
        static_cast<double>(framebuffer.width) / std::max(width, 1) / framebuffer.ratio / owner(window).screen.zoom();
    ImGui_ImplGlfw_CursorPosCallback(window, x * scale, y * scale);
}

void on_enter(GLFWwindow* window, int entered) {
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    if (entered == GLFW_TRUE) {
        on_pointer(window, x, y);
    } else if (!ImGui::IsAnyMouseDown()) {
        ImGui::GetIO().AddMousePosEvent(-FLT_MAX, -FLT_MAX);
    }
}

void on_drop(GLFWwindow* window, int count, const char** paths) {
    Desktop& desktop = owner(window).desktop;
    owner(window).screen.flush();
    if (const auto error = desktop.open_paths({paths, paths + count}))
        desktop.app.notify(error->message, Severity::error);
    owner(window).screen.wake();
}

/// While the shelf cannot keep the studio's project, the first request to close only warns.
void on_close(GLFWwindow* window) {
    owner(window).screen.flush();
    Desktop& desktop = owner(window).desktop;
    if (!desktop.desk.studio.at_risk() || std::exchange(owner(window).warned, true)) return;
    glfwSetWindowShouldClose(window, GLFW_FALSE);
    desktop.app.notify("The project could not be kept. Save it as a file, or close again to discard it.",
                       Severity::error);
    owner(window).screen.wake();
}

void listen(GLFWwindow* window) {
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    // While it thinks the pointer outside, the backend polls for it, in the wrong units.
    ImGui_ImplGlfw_CursorEnterCallback(window, GLFW_TRUE);
    glfwSetCursorEnterCallback(window, on_enter);
    glfwSetCursorPosCallback(window, on_pointer);
    glfwSetDropCallback(window, on_drop);
    glfwSetWindowCloseCallback(window, on_close);
    glfwSetWindowRefreshCallback(window, [](GLFWwindow* exposed) { owner(exposed).screen.wake(); });
}

void run(GLFWwindow* window, Desktop& desktop) {
    Screen screen(desktop.desk, {.typesetter = system_typesetter()});
    Window user{desktop, screen};
    glfwSetWindowUserPointer(window, &user);
    listen(window);

    const auto overlay = [&] {
        desktop.dialogs();
        if (!ImGui::IsKeyChordPressed(ImGuiMod_Ctrl | ImGuiKey_V)) return;
        if (const char* pasted = ImGui::GetClipboardText()) screen.open_pasted(pasted);
    };
    std::string title;
    double drawn_at = glfwGetTime();
    while (glfwWindowShouldClose(window) == GLFW_FALSE) {
        const bool hidden = glfwGetWindowAttrib(window, GLFW_ICONIFIED) == GLFW_TRUE;
        if (hidden) screen.flush();
        hidden || !screen.restless() ? glfwWaitEvents() : glfwPollEvents();

        desktop.threads.deliver_waiting();
        const double now = glfwGetTime();
        ImGui_ImplGlfw_NewFrame();
        const Framebuffer framebuffer = framebuffer_of(window);
        screen.lay_out(framebuffer, now - std::exchange(drawn_at, now), overlay);
        Screen::paint(framebuffer);
        glfwSwapBuffers(window);
        if (title != desktop.app.scene().title) {
            title = desktop.app.scene().title;
            glfwSetWindowTitle(window, (title.empty() ? "hitlab" : title + " – hitlab").c_str());
        }
    }
    screen.flush();
    glfwSetWindowRefreshCallback(window, nullptr);
    ImGui_ImplGlfw_Shutdown();
}

/// Most of the main monitor, up to a size that suits the layout.
GLFWwindow* open_main_window() {
    int width = 1440;
    int height = 900;
    if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
        int room_across = 0;
        int room_down = 0;
        glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room_across, &room_down);
        float scale = 1;
#ifndef __APPLE__
        glfwGetMonitorContentScale(monitor, &scale, nullptr);
#endif
        width =
            std::clamp(room_across * 9 / 10, 360, static_cast<int>(static_cast<float>(width) * std::max(scale, 1.0F)));
        height =
            std::clamp(room_down * 9 / 10, 360, static_cast<int>(static_cast<float>(height) * std::max(scale, 1.0F)));
    }
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "hitlab");
    GLFWwindow* window = open_window(width, height);
    if (window == nullptr) return nullptr;
    glfwSetWindowSizeLimits(window, 320, 320, GLFW_DONT_CARE, GLFW_DONT_CARE);
    glfwSwapInterval(1);
    return window;
}

int complain(const std::string& message, int status) {
    std::fprintf(stderr, "hitlab-desktop: %s\n", message.c_str());
    return status;
}

int launch(const std::vector<std::string>& arguments) {
    for (const std::string& argument : arguments) {
        if (argument == "--help" || argument == "-h") {
            std::printf("%s\nEdits are kept in %s.\n", usage, shelf_folder().c_str());
            return 0;
        }
        if (argument == "--version") {
            std::puts("hitlab " HITLAB_VERSION);
            return 0;
        }
        if (argument.starts_with('-')) return complain("there is no option " + argument + "; see --help", 2);
    }

    Desktop desktop;
    if (const auto error = desktop.start(arguments)) return complain(error->message, 1);

    GLFWwindow* window = glfwInit() == GLFW_TRUE ? open_main_window() : nullptr;
    if (window == nullptr) {
        const char* cause = nullptr;
        glfwGetError(&cause);
        return complain(std::string("cannot open a window, which takes a display with OpenGL ES 3: ") +
                            (cause != nullptr ? cause : "no cause given"),
                        1);
    }
    run(window, desktop);
    glfwTerminate();
    return 0;
}

}  // namespace
}  // namespace hitlab::desktop

int main(int count, char** arguments) { return hitlab::desktop::launch({arguments + 1, arguments + count}); }
