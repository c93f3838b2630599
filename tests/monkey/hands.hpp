#pragma once

#include <cstdio>
#include <cstdlib>
#include <memory>

#include "core/math/random.hpp"
#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "tab.hpp"

namespace hitlab {

/// What a monkey can do to any screen, and a record of what it did.
class Hands {
protected:
    explicit Hands(std::uint64_t seed) : seed_(seed), random_(seed) {}

    void require(bool holds, const char* what, const std::string& detail = {}) const {
        if (holds) return;
        std::fprintf(stderr, "seed %llu: %s\n%s\nThe last actions:\n", static_cast<unsigned long long>(seed_), what,
                     detail.c_str());
        for (std::size_t i = log_.size() - std::min<std::size_t>(log_.size(), 12); i < log_.size(); ++i)
            std::fprintf(stderr, "  %s\n", log_[i].c_str());
        std::fprintf(stderr, "%s\n", share_moment(tab_->app).link.c_str());
        std::abort();
    }

    template <class List>
    auto any_of(const List& list) {
        return list[random_.whole(0, static_cast<int>(std::size(list)) - 1)];
    }

    Vec2 any_point(const Aabb& box) {
        const double x = random_.between(box.min.x, box.max.x);
        return {x, random_.between(box.min.y, box.max.y)};
    }

    void press_a_control(bool for_text) {
        std::vector<ui::WidgetBox> controls = ui::listed_widgets();
        const std::vector<Aabb> floating = ui::floating_boxes();
        std::erase_if(controls, [&](const ui::WidgetBox& control) {
            const bool under = !floating.empty() && !contains(floating.back(), control.box.center());
            return !control.in_view || (for_text && !control.takes_text) || under;
        });
        // The lessons are so many that it would hardly stay with any.
        const bool leaves = random_.whole(0, 9) == 0;
        std::erase_if(controls, [&](const ui::WidgetBox& control) {
            return !leaves && !tab_->desk.studio.in_view && floating.empty() &&
                   control.box.max.x < tab_->app.camera().viewport.min.x;
        });
        if (controls.empty()) return tab_->key(ImGuiKey_Escape);
        const ui::WidgetBox control = any_of(controls);
        log_.push_back("press " + control.label);
        tab_->click(any_point(grown(control.box, -1)));
        if (control.takes_text) type_something();
    }

    void type_something() {
        constexpr std::array texts{"3",        "40",
                                   "-7",       "0",
                                   "1,200",    "30px",
                                   "0.5",      "1e30",
                                   "two",      "wall",
                                   "band",     "ball",
                                   "water",    "مرحبا بالعالم",
                                   "日本語 🎯", "*a* `b`\n- [c](https://example.org)",
                                   "%s##%n",   "walk*, !1"};
        const char* text = any_of(texts);
        log_.push_back(std::string("type ") + text);
        if (random_.whole(0, 2) > 0) tab_->key(ImGuiKey_A, true);
        tab_->type(text);
        const ImGuiKey ending =
            any_of(std::array{ImGuiKey_Enter, ImGuiKey_Enter, ImGuiKey_Escape, ImGuiKey_Tab, ImGuiKey_None});
        if (ending != ImGuiKey_None) tab_->key(ending);
    }

    void press_a_key() {
        constexpr std::array keys{ImGuiKey_Space,      ImGuiKey_Delete,  ImGuiKey_Escape,
                                  ImGuiKey_Enter,      ImGuiKey_Tab,     ImGuiKey_LeftArrow,
                                  ImGuiKey_RightArrow, ImGuiKey_UpArrow, ImGuiKey_DownArrow};
        constexpr std::array chords{ImGuiKey_Z, ImGuiKey_Z, ImGuiKey_Y, ImGuiKey_S, ImGuiKey_X, ImGuiKey_V};
        constexpr std::string_view letters = "1234567890nnnoqe[]chm.,..rvvpbx";
        const int kind = random_.whole(0, 4);
        const std::string letter(1, any_of(letters));
        const ImGuiKey key = kind == 0 ? any_of(chords) : any_of(keys);
        log_.push_back("key " + (kind < 3 ? (kind == 0 ? "Ctrl+" : "") + std::string(ImGui::GetKeyName(key)) : letter));
        kind < 3 ? tab_->key(key, kind == 0, random_.whole(1, 4)) : tab_->type(letter.c_str());
    }

    void drag_between(Vec2 from, Vec2 to) {
        log_.emplace_back("drag");
        tab_->move(from);
        tab_->button(true);
        tab_->move(lerp(from, to, 0.5));
        // What no one means to do in the middle of a drag.
        if (random_.whole(0, 9) == 0) press_a_key();
        tab_->move(to);
        tab_->button(false);
    }

    void resize() {
        ImGuiIO& io = ImGui::GetIO();
        io.DisplaySize =
            any_of(std::array<ImVec2, 6>{{{1440, 900}, {1440, 1600}, {960, 540}, {390, 844}, {667, 320}, {320, 320}}});
        io.AddMouseSourceEvent(io.DisplaySize.x < 700 ? ImGuiMouseSource_TouchScreen : ImGuiMouseSource_Mouse);
        log_.push_back(fmt::format("resize {} x {}", io.DisplaySize.x, io.DisplaySize.y));
    }

    std::uint64_t seed_;
    Random random_;
    MemoryStorage storage_;
    std::unique_ptr<Tab> tab_;
    std::vector<std::string> log_;
};

/// The arguments are the first seed, the number of seeds and the actions of each. `run` says whether it got far enough
/// to have checked anything.
inline int run_seeds(const std::vector<std::string>& arguments, long usual_seeds,
                     const std::function<bool(long seed, long actions)>& run) {
    const auto argument = [&](std::size_t index, long usual) {
        return index < arguments.size() ? std::strtol(arguments[index].c_str(), nullptr, 10) : usual;
    };
    const long actions = argument(2, 500);
    for (long seed = argument(0, 1); seed < argument(0, 1) + argument(1, usual_seeds); ++seed) {
        if (!run(seed, actions) && actions >= 500) return 1;
        std::fflush(stdout);
    }
    return 0;
}

}  // namespace hitlab
