#include "gui/model/palette.hpp"

#include <algorithm>
#include <utility>

namespace hitlab::ui {
namespace {

bool is_light = false;

}  // namespace

void use_palette(bool light) {
    using namespace colors;
    // Each colour, with the value that it does not have at present.
    static std::array<std::pair<Color&, Color>, 23> others{{
        {backdrop, rgb(0xeef1f5)},     {stage, rgb(0xfdfdfe)},        {panel, rgb(0xf7f8fb)},
        {raised, rgb(0xe6eaf0)},       {hover, rgb(0xd3dae5)},        {border, rgb(0xd3d9e3)},
        {stark, rgb(0x0b0e13)},        {text, rgb(0x1b2230)},         {muted, rgb(0x4c586b)},
        {faint, rgb(0x667287)},        {accent, rgb(0x1668c4)},       {hit, rgb(0x4a3410)},
        {true_hit, rgb(0x08806f)},     {false_hit, rgb(0xb06400)},    {miss, rgb(0xb82a8d)},
        {proxy, rgb(0x46536a)},        {region, rgb(0x6b3fd4)},       {warning, rgb(0x9a5800)},
        {error, rgb(0xc22f24)},        {resolvers[0], rgb(0x08806f)}, {resolvers[1], rgb(0xb06400)},
        {resolvers[2], rgb(0xb82a8d)}, {resolvers[3], rgb(0x6b3fd4)},
    }};
    if (std::exchange(is_light, light) == light) return;
    for (auto& [color, other] : others) std::swap(color, other);
}

Color legible(Color color) {
    constexpr double lightest = 118;
    const double lightness = 0.3 * color.r + 0.59 * color.g + 0.11 * color.b;
    return is_light ? blend(color, {0, 0, 0, color.a}, 1 - lightest / std::max(lightness, lightest)) : color;
}

}  // namespace hitlab::ui
