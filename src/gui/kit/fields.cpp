#include "gui/kit/fields.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/typing.hpp"
#include "gui/model/typed_number.hpp"

namespace hitlab::ui {
namespace {

constexpr double label_width = 88;
constexpr double knob_radius = 7;

class IdScope {
public:
    explicit IdScope(std::string_view label) { ImGui::PushID(label.data(), label.data() + label.size()); }
    ~IdScope() { ImGui::PopID(); }
    IdScope(const IdScope&) = delete;
    IdScope& operator=(const IdScope&) = delete;
};

double share_of(double value, const Scale& scale) {
    if (scale.max <= scale.min) return 0;
    value = std::clamp(value, scale.min, scale.max);
    return scale.logarithmic ? std::log(value / scale.min) / std::log(scale.max / scale.min)
                             : (value - scale.min) / (scale.max - scale.min);
}

/// Rounded to the coarsest power of ten that the track can tell apart, so that dragging gives tidy numbers.
double value_at(double share, const Scale& scale) {
    const double value = scale.logarithmic ? scale.min * std::pow(scale.max / scale.min, share)
                                           : scale.min + (scale.max - scale.min) * share;
    const double extent = scale.logarithmic ? value / 10 : (scale.max - scale.min) / 40;
    const double digits = std::min<double>(scale.decimals, -std::floor(std::log10(std::max(extent, 1e-9))));
    const double power = std::pow(10, std::abs(digits));
    const double rounded = digits < 0 ? std::round(value / power) * power : std::round(value * power) / power;
    return std::clamp(rounded, scale.min, scale.max);
}

std::string number_text(double value, int decimals) {
    return decimals == 0 ? grouped(std::llround(value)) : number(value, decimals);
}

std::string_view name_in(std::string_view label) {
    return label.ends_with(" value") ? label.substr(0, label.rfind(' ')) : label;
}

bool swatch(std::string_view label, Color color, bool chosen, double width) {
    const Pressable item = pressable(label, {width, ImGui::GetFrameHeight()});
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddCircleFilled(im(item.box.center()), item.hovered ? 8.0F : 7.0F, packed(color));
    if (chosen) list.AddCircle(im(item.box.center()), 10, packed(colors::text), 0, 1.5F);
    return item.pressed;
}

bool any_color(Color& color) {
    std::array<float, 3> parts{color.r / 255.0F, color.g / 255.0F, color.b / 255.0F};
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool changed = ImGui::ColorPicker3("##colour", parts.data(),
                                             ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_DisplayHex);
    const auto byte = [](float part) { return static_cast<std::uint8_t>(std::lround(part * 255)); };
    if (changed) color = {byte(parts[0]), byte(parts[1]), byte(parts[2])};
    return changed;
}

}  // namespace

void field_label(std::string_view label) {
    const Aabb box = take_line(ImGui::GetFrameHeight(), label_width);
    draw_text({box.min, box.max - Vec2{4, 0}}, label, colors::muted);
    ImGui::SameLine(0, 0);
}

bool track(std::string_view label, double& value, const Scale& scale, double width) {
    // The keyboard types into the box beside it instead.
    ImGui::PushItemFlag(ImGuiItemFlags_NoNav, true);
    const Pressable item = pressable(label, {width, ImGui::GetFrameHeight()});
    ImGui::PopItemFlag();
    const Vec2 left{item.box.min.x + knob_radius, item.box.center().y};
    const Vec2 right{item.box.max.x - knob_radius, left.y};

    // A finger that lands here may be about to scroll the panel, so it counts once it moves sideways or lifts.
    const ImGuiIO& io = ImGui::GetIO();
    const bool meant = io.MouseSource != ImGuiMouseSource_TouchScreen || ImGui::IsMouseDragging(0, 10);
    const double before = value;
    if (((item.held && meant) || item.pressed) && ImGui::IsMousePosValid()) {
        value = value_at(std::clamp((io.MousePos.x - left.x) / (right.x - left.x), 0.0, 1.0), scale);
    }

    const double alpha = ImGui::GetStyle().Alpha;
    const Vec2 knob = lerp(left, right, share_of(value, scale));
    const Vec2 zero = lerp(left, right, share_of(0, scale));
    fill_box({left - Vec2{2, 2}, right + Vec2{2, 2}}, faded(colors::hover, alpha), 2);
    const auto [from, to] = std::minmax(zero.x, knob.x);
    fill_box({{from - 2, left.y - 2}, {to, left.y + 2}}, faded(colors::accent, alpha), 2);
    ImGui::GetWindowDrawList()->AddCircleFilled(im(knob), item.hovered || item.held ? 7.0F : 6.0F,
                                                packed(faded(colors::text, alpha)));
    return value != before;
}

bool number_box(std::string_view label, double& value, int decimals, double width, Range limits) {
    const std::string shown = number_text(value, decimals);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, 6);
    const std::optional<std::string> typed = entry_box(label, shown, Typed::number, width);
    ImGui::PopStyleVar();
    if (!typed || *typed == shown) return false;
    const std::optional<double> read = read_typed_number(*typed);
    if (!read) {
        constexpr std::size_t longest_quoted = 40;
        const std::string what = typed->empty() || typed->size() > longest_quoted ? "That" : "“" + *typed + "”";
        refuse_entry(*typed, shown, fmt::format("{} is not a number, so {} stays {}.", what, name_in(label), shown));
        return false;
    }
    const double wanted = decimals == 0 ? std::round(*read) : *read;
    value = std::clamp(wanted, limits.min, limits.max);
    if (value != wanted) {
        complain(fmt::format("{} goes {} to {}.", name_in(label), wanted > value ? "up" : "down",
                             number_text(value, std::max(decimals, 3))));
    }
    return true;
}

bool slider(std::string_view label, double& value, const Scale& scale) {
    constexpr double box_width = 68;
    field_label(label);
    const bool dragged = track(label, value, scale, ImGui::GetContentRegionAvail().x - box_width - 4);
    ImGui::SameLine(0, 4);
    const bool typed = number_box(std::string(label) + " value", value, scale.decimals, box_width,
                                  {scale.least.value_or(scale.min), scale.most.value_or(scale.max)});
    return dragged || typed;
}

bool slider(std::string_view label, int& value, Scale scale) {
    double exact = value;
    scale.decimals = 0;
    const bool changed = slider(label, exact, scale);
    value = static_cast<int>(exact);
    return changed;
}

bool vector_field(std::string_view label, Vec2& value) {
    field_label(label);
    const double width = share_of_line(2);
    const bool x = number_box(std::string(label) + " x", value.x, 2, width);
    ImGui::SameLine();
    const bool y = number_box(std::string(label) + " y", value.y, 2, width);
    return x || y;
}

bool text_field(std::string_view label, std::string& value, std::string_view placeholder) {
    field_label(label);
    return live_box(label, value, -FLT_MIN, placeholder);
}

bool name_field(std::string_view label, std::string& value, std::string_view placeholder) {
    field_label(label);
    const std::optional<std::string> typed = entry_box(label, value, Typed::words, -FLT_MIN, placeholder);
    return typed && std::exchange(value, *typed) != *typed;
}

bool choice(std::string_view label, std::span<const std::string_view> names, int& chosen) {
    field_label(label);
    const Pressable item = pressable(label, {fill_width, ImGui::GetFrameHeight()});
    fill_box(item.box, item.hovered ? colors::hover : colors::raised, ImGui::GetStyle().FrameRounding);
    if (chosen >= 0 && chosen < static_cast<int>(names.size())) {
        draw_text({item.box.min + Vec2{9, 0}, item.box.max - Vec2{26, 0}}, names[chosen], colors::text);
    }
    draw_icon(*ImGui::GetWindowDrawList(), Icon::down, {item.box.max.x - 14, item.box.center().y}, colors::muted);

    const IdScope id(label);
    const int before = chosen;
    if (begin_menu("list", item.pressed, item.box.size().x)) {
        for (int i = 0; i < static_cast<int>(names.size()); ++i) {
            ImGui::PushID(i);
            if (menu_row(names[i], i == before)) chosen = i;
            ImGui::PopID();
        }
        end_menu();
    }
    return chosen != before;
}

bool color_field(std::string_view label, std::optional<Color>& value, Color automatic) {
    field_label(label);
    const IdScope id(label);
    const std::optional<Color> before = value;
    Color shown = value.value_or(automatic);
    const double width = std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - 2) /
                                    static_cast<double>(colors::bodies.size()));
    for (std::size_t i = 0; i < colors::bodies.size(); ++i) {
        const Color color = colors::bodies[i];
        if (swatch(std::string(label) + " " + std::to_string(i + 1), color, shown == color, width)) value = color;
        ImGui::SameLine(0, 0);
    }
    if (begin_menu("any", icon_button(Icon::more, "Any colour"), 240)) {
        if (any_color(shown)) value = shown;
        end_menu();
    }
    return value != before;
}

}  // namespace hitlab::ui
