// What the user sees of an explanation.
#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "playground/panels/analysis/explainer.hpp"
#include "playground/panels/analysis/transcript.hpp"

namespace hitlab::ui {
namespace {

constexpr std::array<std::string_view, topic_names.size()> topic_titles{"AABB",           "Circles",
                                                                        "Point in shape", "Probes",
                                                                        "Pixels",         "SAT",
                                                                        "GJK and EPA",    "Exact, by convex pieces",
                                                                        "The sweep",      "The broad phase",
                                                                        "From the book",  "From the book",
                                                                        "From the book"};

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
    painter.box(painter.camera().visible(), {.fill = faded(colors::backdrop, slide_.elsewhere ? 0.9 : 0.58)});
    draw_diagram(painter, slide_.diagram, pair.a_color, pair.b_color);
}

void Explainer::controls(App& app) {
    if (step_controls(app, step_, explanation_.size)) stop(app);
}

Aabb Explainer::card(App& app, const Aabb& room, const SelectedPair& pair) {
    const bool cramped = room.size().x < 600;
    const Card card("step", {room.center().x, room.max.y}, {{0.5, 1}, std::min(room.size().x, 640.0), {14, 10}});
    if (!cramped) section(title_of(topic()));
    statement(slide_.sentence, colors::text, cramped ? Font::small : Font::body);
    if (slide_.words) draw_words(*slide_.words, pair);
    ImGui::Spacing();
    // The controls come last, so that they stay under the pointer however long the sentence is.
    controls(app);
    return card.box();
}

void Explainer::sheet(App& app, const SelectedPair& pair) {
    controls(app);
    statement(slide_.sentence);
    if (slide_.words) draw_words(*slide_.words, pair);
}

void Explainer::transcript(App& app) const {
    if (const auto chosen = transcript_rows(nearby_, first_nearby_, step_))
        app.set_bookmark({app.bookmark().topic, static_cast<int>(*chosen)});
}

void Explainer::topics(App& app, const SelectedPair& pair) {
    std::optional<Topic> wanted;
    if (topic_ != natural_ && button("Step through this test", {Icon::step, Look::primary, fill_width}))
        wanted = natural_;
    const double half = share_of_line(2);
    const auto offer = [&](std::string_view label, Topic topic, double width) {
        if (button(label,
                   {query_of(topic) ? Icon::book : Icon::none, topic == topic_ ? Look::chosen : Look::plain, width}))
            wanted = topic;
    };
    offer("Sweep", Topic::sweep, half);
    ImGui::SameLine();
    offer("Broad phase", Topic::broad_phase, half);
    for (const book::Query query : {book::Query::hit, book::Query::push, book::Query::sweep}) {
        if (const auto exercise = pair.exercise(query)) offer(exercise->recipe->title, topic_of(query), fill_width);
    }
    if (!wanted) return;
    ImGui::SetScrollY(0);
    start(app, pair, *wanted);
}

}  // namespace hitlab::ui
