#include "hosts/screen/screen.hpp"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <vector>

#include "gui/kit/typing.hpp"
#include "gui/render/gl.hpp"
#include "io/scene/link.hpp"
#include "io/text/unicode.hpp"

namespace hitlab {
namespace {

/// Long enough for a tooltip to appear under a pointer that has stopped.
constexpr double settling_seconds = 0.8;
/// A longer gap between frames is a hidden tab or a sleeping machine, not time to catch up on.
constexpr double longest_frame_seconds = 1;
/// Past this, a frame is felt as a stutter.
constexpr double slow_frame_seconds = 0.05;

/// Large type magnifies the whole screen, but leaves the layout its least side.
constexpr float large_type = 1.35F;
constexpr float least_side = 320;

#ifdef __APPLE__
constexpr const char* shader_version = "#version 330 core";
#else
constexpr const char* shader_version = "#version 300 es";
#endif

bool anything_held() {
    for (int key = ImGuiKey_NamedKey_BEGIN; key < ImGuiKey_NamedKey_END; ++key) {
        if (ImGui::IsKeyDown(static_cast<ImGuiKey>(key))) return true;  // mouse buttons are among the keys
    }
    return false;
}

/// When frames are slow, Dear ImGui takes a drag's last move together with its release, or the S of Ctrl+S together
/// with the release of Ctrl, and the gesture is lost. So a release waits for the frame after such an event.
void begin_frame() {
    ImVector<ImGuiInputEvent>& queue = ImGui::GetCurrentContext()->InputEventsQueue;
    const auto releases = [](const ImGuiInputEvent& event) {
        return (event.Type == ImGuiInputEventType_MouseButton && !event.MouseButton.Down) ||
               (event.Type == ImGuiInputEventType_Key && !event.Key.Down);
    };
    ImGuiInputEvent* release =
        std::find_if(std::find_if_not(queue.begin(), queue.end(), releases), queue.end(), releases);
    const std::vector<ImGuiInputEvent> later(release, queue.end());
    queue.shrink(static_cast<int>(release - queue.begin()));
    ImGui::NewFrame();
    for (const ImGuiInputEvent& event : later) queue.push_back(event);
}

}  // namespace

GLFWwindow* open_window(int width, int height) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
#ifdef __APPLE__
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
#else
    glfwWindowHint(GLFW_CLIENT_API, GLFW_OPENGL_ES_API);
#endif
    glfwWindowHint(GLFW_ALPHA_BITS, 0);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    GLFWwindow* window = glfwCreateWindow(width, height, "hitlab", nullptr, nullptr);
    if (window != nullptr) glfwMakeContextCurrent(window);
    return window;
}

Screen::Screen(Desk& desk, const ScreenOptions& options) : desk_(desk), app_(desk.app) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.ConfigFlags |= ImGuiConfigFlags_NavEnableKeyboard;
    io.ConfigInputTextCursorBlink = false;  // blinking would need frames while nothing happens
    ImGui_ImplOpenGL3_Init(shader_version);
    workspaces_ = std::make_unique<Workspaces>(desk, options);
}

Screen::~Screen() {
    workspaces_.reset();
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Screen::lay_out(Framebuffer framebuffer, double seconds, const std::function<void()>& overlay) {
    const double passed = slept_ ? 0 : std::min(seconds, longest_frame_seconds);
    quiet_for_ += passed;
    framebuffer_ = framebuffer;
    if (has_input()) wake();
    const float room =
        static_cast<float>(std::min(framebuffer.width, framebuffer.height)) / framebuffer.ratio / least_side;
    zoom_ = app_.host().preferences().get(Preferences::type) == "large" ? std::clamp(room, 1.0F, large_type) : 1;
    framebuffer.ratio *= zoom_;

    ImGuiIO& io = ImGui::GetIO();
    // The backend multiplies by the ratio again and rounds down, which must not lose a pixel.
    const auto units = [&](int pixels) { return (static_cast<float>(pixels) + 0.01F) / framebuffer.ratio; };
    io.DisplaySize = {units(framebuffer.width), units(framebuffer.height)};
    io.DisplayFramebufferScale = {framebuffer.ratio, framebuffer.ratio};
    io.DeltaTime = static_cast<float>(std::max(seconds, 1e-4));

    ImGui_ImplOpenGL3_NewFrame();
    begin_frame();
    advance(passed);
    if (overlay) overlay();
    ImGui::Render();
    slept_ = !restless();
}

void Screen::flush() {
    if (ui::has_pending_entry()) {
        ui::enter_pending();
        lay_out(framebuffer_, 0);
        wake();
    }
    desk_.flush();
}

void Screen::paint(Framebuffer framebuffer) {
    const ImVec4 ground = ImGui::GetStyleColorVec4(ImGuiCol_WindowBg);
    glViewport(0, 0, framebuffer.width, framebuffer.height);
    glClearColor(ground.x, ground.y, ground.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

/// A tick cannot be cut short. So that a heavy scene does not put one between every two steps of a click or a drag,
/// a user who is at work gets as much time without ticks as the last slow one took.
void Screen::advance(double seconds) {
    const double began = glfwGetTime();
    const std::int64_t tick = app_.simulation().tick();
    if (began < ticks_wait_until_ && (quiet_for_ < settling_seconds || anything_held())) app_.hold(true);
    workspaces_->frame(seconds);
    const double took = glfwGetTime() - began;
    if (took > slow_frame_seconds && app_.simulation().tick() != tick) ticks_wait_until_ = began + 2 * took;
}

bool Screen::restless() const {
    return quiet_for_ < settling_seconds || has_input() || anything_held() || workspaces_->busy();
}

bool Screen::has_input() { return !ImGui::GetCurrentContext()->InputEventsQueue.empty(); }

bool Screen::open_pasted(std::string_view text) {
    if (ImGui::GetIO().WantTextInput || !(looks_like_link(text) || trimmed(text).starts_with('{'))) return false;
    desk_.load(text);
    wake();
    return true;
}

}  // namespace hitlab
