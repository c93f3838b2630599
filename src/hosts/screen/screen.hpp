#pragma once

#include <functional>
#include <memory>

#include <string_view>

#include "hosts/screen/workspaces.hpp"

struct GLFWwindow;

namespace hitlab {

/// What is drawn on: its size in device pixels, and how many of them make one unit of the layout.
struct Framebuffer {
    int width = 0;
    int height = 0;
    float ratio = 1;
};

/// Makes a window with the GL context that the renderer needs, and makes it current. GLFW must be running.
GLFWwindow* open_window(int width, int height);

/// Dear ImGui and the playground in the current GL context: the part of a frame that page and desktop share.
class Screen {
public:
    Screen(Desk& desk, const ScreenOptions& options);
    ~Screen();
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    /// One frame, `seconds` after the last. `overlay` may add windows over the playground.
    void lay_out(Framebuffer framebuffer, double seconds, const std::function<void()>& overlay = {});
    /// Draws that frame. It may be left out unless the playground is busy, which may mean reading its pixels back.
    static void paint(Framebuffer framebuffer);

    /// Applies what has been typed but not entered, and shelves the document: before it is left, or the window is.
    void flush();

    /// Something has changed that Dear ImGui was not told of.
    void wake() { quiet_for_ = 0; }
    /// Whether another frame is due even without input.
    [[nodiscard]] bool restless() const;
    /// Whether Dear ImGui has input that it has not yet acted on: it takes a press and its release in separate frames.
    [[nodiscard]] static bool has_input();

    /// Opens pasted text if it is a link or a scene and no text field would take it.
    bool open_pasted(std::string_view text);

    /// The host's units for one of the layout's.
    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] Workspaces& workspaces() { return *workspaces_; }

private:
    void advance(double seconds);

    Desk& desk_;
    App& app_;
    std::unique_ptr<Workspaces> workspaces_;
    Framebuffer framebuffer_;  ///< of the last frame
    float zoom_ = 1;
    double quiet_for_ = 0;
    double ticks_wait_until_ = 0;  ///< by GLFW's clock
    bool slept_ = true;
};

}  // namespace hitlab
