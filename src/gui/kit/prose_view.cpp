#include "gui/kit/prose_view.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "gui/kit/widgets.hpp"
#include "io/text/scripts.hpp"

namespace hitlab::ui {
namespace {

using Kind = Prose::Kind;

constexpr double list_indent = 24;
constexpr double block_gap = 5;

struct Style {
    Font font = Font::body;
    Color color = blend(colors::muted, colors::text, 0.35);
    const std::string* address = nullptr;
};

/// Sets words in lines, from the top left of the room that it is given.
class Flow {
public:
    explicit Flow(const Aabb& room) : left_(room.min.x), right_(room.max.x), pen_(room.min) {}

    void add(const std::vector<Prose>& nodes, const Style& style) {
        for (const Prose& node : nodes) add(node, style);
    }

    double bottom() {
        end_line();
        return pen_.y;
    }

    std::optional<std::string> pressed;

private:
    void add(const Prose& node, Style style) {
        switch (node.kind) {
            case Kind::text: return add_text(node.text, style);
            case Kind::bullets:
            case Kind::numbers: return add_list(node, style);
            case Kind::paragraph:
            case Kind::code_block: begin_block(); break;
            case Kind::link: style.address = &node.text; break;
            default: break;
        }
        if (node.kind == Kind::code || node.kind == Kind::code_block) style.font = Font::mono;
        if (node.kind == Kind::strong) style.font = Font::strong;
        // There is no italic font, so emphasis is only brighter.
        if (node.kind != Kind::paragraph) style.color = style.address != nullptr ? colors::accent : colors::stark;
        add(node.children, style);
    }

    void end_line() {
        if (std::exchange(line_begun_, false)) pen_.y += line_;
        pen_.x = left_;
    }

    void begin_block() {
        if (line_begun_) pen_.y += block_gap;
        end_line();
    }

    void add_list(const Prose& list, const Style& style) {
        long number = std::strtol(list.text.c_str(), nullptr, 10);
        left_ += list_indent;
        for (const Prose& item : list.children) {
            end_line();
            const std::string marker = list.kind == Kind::numbers ? std::to_string(number++) + "." : "•";
            draw_text({pen_ - Vec2{3 * list_indent, 0}, pen_ + Vec2{-6, line_}}, marker, colors::faint, 1);
            add(item.children, style);
        }
        left_ -= list_indent;
    }

    void add_text(std::string_view text, const Style& style) {
        const FontScope font(style.font);
        bool leftwards = false;
        for (const TextRun& run : split_by_script(text)) {
            // Side by side, the second part of a phrase would be read before the first.
            if (run.right_to_left && leftwards) end_line();
            leftwards = run.right_to_left || (leftwards && run.text == " ");
            run.shaped ? add_word(run.text, style) : add_words(run.text, style);
        }
    }

    void add_words(std::string_view text, const Style& style) {
        while (!text.empty()) {
            std::string_view word = text.substr(0, std::max<std::size_t>(text.find_first_of(" \n"), 1));
            // What is too long for any line, as Chinese with no spaces is, breaks between letters.
            if (text_width(word) > right_ - left_) {
                const char* end = nullptr;
                const auto room =
                    static_cast<float>(right_ - pen_.x > line_ ? right_ - pen_.x : std::max(right_ - left_, 2 * line_));
                ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, word.data(), word.data() + word.size(),
                                                &end);
                if (end > word.data()) word = {word.data(), end};
            }
            line_begun_ |= word == "\n";
            word == "\n" ? end_line() : add_word(word, style);
            text.remove_prefix(word.size());
        }
    }

    void add_word(std::string_view word, const Style& style) {
        const double width = text_width(word);
        if (pen_.x + width > right_ && word != " ") end_line();
        const Aabb box{pen_, pen_ + Vec2{width + 1, line_}};
        pen_.x += width;
        line_begun_ = true;
        if (!ImGui::IsRectVisible(im(box.min), im(box.max))) return;
        draw_text(box, word, style.color);
        if (style.address == nullptr) return;
        draw_line({box.min.x, box.max.y - 2}, {pen_.x, box.max.y - 2}, faded(style.color, 0.6));
        ImGui::SetCursorScreenPos(im(box.min));
        ImGui::PushID(++links_);
        const Pressable link = pressable(*style.address, box.size());
        ImGui::PopID();
        if (link.hovered) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
        tooltip(*style.address);
        if (link.pressed) pressed = *style.address;
    }

    double left_;
    double right_;
    Vec2 pen_;
    double line_ = ImGui::GetFontSize() + 1;
    bool line_begun_ = false;
    int links_ = 0;
};

}  // namespace

std::optional<std::string> prose_view(const std::vector<Prose>& blocks) {
    const Vec2 corner = vec(ImGui::GetCursorScreenPos());
    Flow flow({corner, corner + Vec2{ImGui::GetContentRegionAvail().x, 0}});
    flow.add(blocks, {});
    ImGui::SetCursorScreenPos(im(corner));
    take_line(flow.bottom() - corner.y);
    return flow.pressed;
}

}  // namespace hitlab::ui
