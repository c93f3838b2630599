#pragma once

#include <array>
#include <cstdint>

#include "hitlab/color.hpp"

namespace hitlab::ui {

constexpr Color rgb(std::uint32_t hex) {
    return {static_cast<std::uint8_t>(hex >> 16), static_cast<std::uint8_t>(hex >> 8), static_cast<std::uint8_t>(hex)};
}

constexpr Color faded(Color color, double opacity) {
    return {color.r, color.g, color.b, static_cast<std::uint8_t>(color.a * opacity)};
}

constexpr Color blend(Color from, Color to, double share) {
    const auto part = [&](int a, int b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
    return {part(from.r, to.r), part(from.g, to.g), part(from.b, to.b), part(from.a, to.a)};
}

/// Those of the dark theme, until `use_palette` says otherwise. web/theme.css has the same.
namespace colors {

inline constexpr Color none{0, 0, 0, 0};
inline constexpr Color white = rgb(0xffffff);
inline Color backdrop = rgb(0x0b0e13);  ///< around the world
inline Color stage = rgb(0x11151c);
inline Color panel = rgb(0x181d26);
inline Color raised = rgb(0x232a37);
inline Color hover = rgb(0x2f394b);
inline Color border = rgb(0x2b3342);
inline Color stark = white;  ///< as far from the ground as can be
inline Color text = rgb(0xe6eaf0);
inline Color muted = rgb(0x9aa6b8);
inline Color faint = rgb(0x7a879c);
inline Color accent = rgb(0x5aa9f0);

// Signals. They differ in lightness and along the blue-yellow axis, and each comes with a word or a sign as well.
inline Color hit = rgb(0xfff1c2);
inline Color true_hit = rgb(0x4fd1c0);
inline Color false_hit = rgb(0xf2b84b);
inline Color miss = rgb(0xe86bc4);
inline Color proxy = rgb(0xc3cddc);
inline Color region = rgb(0xf7e26b);
inline Color warning = rgb(0xf2b84b);
inline Color error = rgb(0xff8a80);

/// For bodies without a colour of their own, in turn. They are written into scenes, and so follow no theme.
inline constexpr std::array bodies{rgb(0x5aa9f0), rgb(0xf0786a), rgb(0x4fd1c0), rgb(0xa78bfa),
                                   rgb(0xf2b84b), rgb(0x9bd26a), rgb(0xf09ac0), rgb(0xb6c2d4)};

/// By resolver.
inline std::array resolvers{rgb(0x4fd1c0), rgb(0xf2b84b), rgb(0xe86bc4), rgb(0xa78bfa)};

}  // namespace colors

void use_palette(bool light);

/// A body's colour, made darker where it would be lost on a light ground.
Color legible(Color color);

}  // namespace hitlab::ui
