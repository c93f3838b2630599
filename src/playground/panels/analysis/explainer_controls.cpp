// What the user sees of an explanation.
#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/analysis/explainer.hpp"

namespace hitlab::ui {
namespace {

using TopicWords = std::array<std::string_view, topic_names.size()>;
constexpr TopicWords short_titles{"Boxes", "Circles", "Point",  "Probes", "Pixels",
                                  "Axes",  "GJK",     "Pieces", "Sweep",  "Broad phase"};
constexpr TopicWords topic_titles{"Bounding boxes",  "Circles",     "Point in shape", "Probes",    "Pixel scan",
                                  "Separating axes", "GJK and EPA", "Convex pieces",  "The sweep", "The broad phase"};

std::string title_of(Topic topic) { return std::string(topic_titles[static_cast<std::size_t>(topic)]); }

/// The two words and their AND, a cell to a bit.
void draw_words(const Words& words, const SelectedPair& pair) {
    constexpr double row_height = 15;
    Aabb all = take_line(3 * row_height);
    const auto row = [&](std::string_view name, std::uint64_t bits, Color color) {
        Aabb line = cut_top(all, row_height);
        draw_small(cut_left(line, 44), name, color);
        const double side = std::min(line.size().x / words.count, row_height);
        for (int i = 0; i < words.count; ++i) {
            const Aabb cell = cut_left(line, side);
            fill_box({cell.min + Vec2{0, 2}, cell.max - Vec2{1, 1}}, (bits >> i & 1) != 0 ? color : colors::hover);
        }
    };
    row("A", words.a, pair.a_color);
    row("B", words.b, pair.b_color);
    row("A & B", words.a & words.b, colors::true_hit);
}

}  // namespace

std::string Explainer::spoken() const {
    return title_of(topic()) + ", step " + grouped(step_ + 1) + " of " + grouped(explanation_.size) + ". " +
           slide_.sentence;
}

void Explainer::draw(Painter& painter, const SelectedPair& pair) const {
    painter.box(painter.camera().visible(), {.fill = faded(colors::backdrop, 0.58)});
    draw_diagram(painter, slide_.diagram, pair);
}

void Explainer::controls(App& app) {
    const double side = ImGui::GetFrameHeight() + 2;
    const double spacing = ImGui::GetStyle().ItemSpacing.x;
    constexpr double next_width = 76;
    const double width = ImGui::GetContentRegionAvail().x;
    const auto step = static_cast<int>(step_);
    const int last = static_cast<int>(explanation_.size) - 1;

    ImGui::BeginDisabled(step == 0);
    if (icon_button(Icon::left, "Previous step", Look::plain)) app.set_bookmark({app.bookmark().topic, step - 1});
    ImGui::EndDisabled();
    ImGui::SameLine();
    ImGui::BeginDisabled(step == last);
    if (button("Next", {.icon = Icon::right, .look = Look::primary, .width = next_width}))
        app.set_bookmark({app.bookmark().topic, step + 1});
    ImGui::EndDisabled();
    ImGui::SameLine();
    const std::string count = grouped(step + 1) + " of " + grouped(last + 1);
    const double count_width = text_width(grouped(last + 1)) * 2 + 26;
    double place = step;
    if (track("Step of the explanation", place, {0, static_cast<double>(last), 0},
              width - 2 * side - next_width - count_width - 4 * spacing)) {
        app.set_bookmark({app.bookmark().topic, static_cast<int>(place)});
    }
    ImGui::SameLine();
    draw_small(take_line(ImGui::GetFrameHeight(), count_width), count, colors::muted, 0.5);
    ImGui::SameLine();
    if (icon_button(Icon::close, "Stop explaining")) stop(app);
}

void Explainer::card(App& app, const Aabb& room, const SelectedPair& pair) {
    const bool cramped = room.size().x < 600;
    const Card card("step", {room.center().x, room.max.y}, {{0.5, 1}, std::min(room.size().x, 640.0), {14, 10}});
    if (!cramped) section(title_of(topic()));
    statement(slide_.sentence, colors::text, cramped ? Font::small : Font::body);
    if (slide_.words) draw_words(*slide_.words, pair);
    ImGui::Spacing();
    // The controls come last, so that they stay under the pointer however long the sentence is.
    controls(app);
}

void Explainer::sheet(App& app, const SelectedPair& pair) {
    controls(app);
    statement(slide_.sentence);
    if (slide_.words) draw_words(*slide_.words, pair);
}

void Explainer::transcript(App& app) const {
    constexpr double number_width = 34;
    const FontScope small(Font::small);
    const auto wrap = static_cast<float>(ImGui::GetContentRegionAvail().x - number_width - 8);
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 2);
    for (std::size_t i = 0; i < nearby_.size(); ++i) {
        const std::size_t step = first_nearby_ + i;
        const char* sentence = nearby_[i].c_str();
        const double height = ImGui::CalcTextSize(sentence, nullptr, false, wrap).y + 10;
        const Pressable item = pressable("Go to step " + grouped(step + 1), {fill_width, height});
        if (step == step_ || item.hovered)
            fill_box(item.box, step == step_ ? faded(colors::accent, 0.2) : colors::raised, 6);
        draw_text({item.box.min, item.box.min + Vec2{number_width, 26}}, std::to_string(step + 1), colors::faint, 0.5);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, im(item.box.min + Vec2{number_width, 5}),
                                            packed(step == step_ ? colors::text : colors::muted), sentence, nullptr,
                                            wrap);
        if (item.pressed) app.set_bookmark({app.bookmark().topic, static_cast<int>(step)});
    }
    ImGui::PopStyleVar();
}

void Explainer::topics(App& app, const SelectedPair& pair) {
    std::optional<Topic> wanted;
    if (!active() && button("Step through this test", {Icon::step, Look::primary, fill_width})) wanted = natural_;
    if (!active()) help_text("Or see another method at work on the same pair:");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {3, 3});
    const double quarter = share_of_line(4);
    for (std::size_t i = 0; i < short_titles.size(); ++i) {
        const auto topic = static_cast<Topic>(i);
        if (i % 4 != 0) ImGui::SameLine();
        const double width = topic >= Topic::sweep ? 2 * quarter + 3 : quarter;
        if (button(short_titles[i], {.look = topic == topic_ ? Look::chosen : Look::plain, .width = width}))
            wanted = topic;
    }
    ImGui::PopStyleVar();
    ImGui::Spacing();
    if (!wanted) return;
    ImGui::SetScrollY(0);
    start(app, pair, *wanted);
}

}  // namespace hitlab::ui
