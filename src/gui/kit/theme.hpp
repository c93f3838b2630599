#pragma once

#include <imgui.h>

#include <array>
#include <cstdint>

#include "core/scene/image.hpp"
#include "gui/kit/system_text.hpp"
#include "gui/model/palette.hpp"
#include "hitlab/aabb.hpp"
#include "hitlab/vec2.hpp"

namespace hitlab::ui {

constexpr ImU32 packed(Color color) { return IM_COL32(color.r, color.g, color.b, color.a); }
inline ImVec2 im(Vec2 v) { return {static_cast<float>(v.x), static_cast<float>(v.y)}; }
inline Vec2 vec(ImVec2 v) { return {v.x, v.y}; }

enum class Font : std::uint8_t { body, small, strong, caption, title, mono };

/// Uses a font until the end of the scope.
class FontScope {
public:
    explicit FontScope(Font font);
    ~FontScope() { ImGui::PopFont(); }
    FontScope(const FontScope&) = delete;
    FontScope& operator=(const FontScope&) = delete;
};

/// Without a typesetter, letters that the built-in fonts lack show as a replacement sign.
void load_fonts(const Typesetter& typesetter);

/// `roomy` makes controls large enough for fingers.
void apply_theme(bool roomy);

/// Strokes the list's path. Dear ImGui 1.92.8 swapped these arguments.
inline void stroke_path(ImDrawList& list, Color color, float width, ImDrawFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19280
    list.PathStroke(packed(color), width, flags);
#else
    list.PathStroke(packed(color), flags, width);
#endif
}

inline void stroke_box(ImDrawList& list, const Aabb& box, Color color, float rounding, float width) {
    list.PathRect(im(grown(box, -0.5).min), im(grown(box, -0.5).max), rounding);
    stroke_path(list, color, width, ImDrawFlags_Closed);
}

}  // namespace hitlab::ui
