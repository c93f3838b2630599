#include "core/explain/wording.hpp"

#include "core/geometry/tiles.hpp"

namespace hitlab::wording {

std::string place(Vec2 point) { return fmt::format("({}, {})", num(point.x), num(point.y)); }

const char* less_sign(Touching touching) { return touching == Touching::hit ? "≤" : "<"; }

Slide slide_of(const Story& story, std::size_t index) {
    Slide slide;
    const StepContext context{story, index, slide.diagram};
    slide.sentence = std::visit([&](const auto& step) { return tell(context, step); }, story.trace.steps[index]);
    if (const auto* word = std::get_if<WordScanned>(&story.trace.steps[index])) {
        slide.words = {word->count, word->a, word->b};
    }
    if (index == Trace::step_limit && story.trace.left_out > 0) {
        slide.sentence = fmt::format("({} later) {}", counted(story.trace.left_out, "step", "steps"), slide.sentence);
    }
    return slide;
}

void draw_proxy(Diagram& diagram, const Subject& subject, Role role, const Detection& detection, Weight weight) {
    // A perforated sprite can have more corners than a frame has time to draw.
    constexpr std::size_t most_points = 20'000;
    constexpr int most_traced_pixels = 600 * 600;
    const Tone tone = role == Role::a ? Tone::a : Tone::b;
    std::size_t points = 0;
    for (const Part& part : proxy_shape(subject, role, detection)) {
        const auto* sprite = std::get_if<Sprite>(&part.shape);
        const bool framed = sprite != nullptr && sprite->mask->width() * sprite->mask->height() > most_traced_pixels;
        const Shape drawn = framed ? Box{1.0 * sprite->mask->width(), 1.0 * sprite->mask->height()} : part.shape;
        if (const auto* tiles = std::get_if<Tiles>(&drawn); tiles != nullptr && tiles->grid->cells.size() > most_points)
            continue;
        for (Outline& outline : outlines(drawn, part.pose)) {
            if ((points += outline.points.size()) > most_points) return;
            if (outline.points.size() <= 2) {
                diagram.outline(outline, tone, weight);
            } else {
                const Annotation::Kind kind = outline.closed ? Annotation::Kind::ring : Annotation::Kind::line;
                diagram.annotations.push_back({kind, tone, weight, std::move(outline.points)});
            }
        }
    }
}

}  // namespace hitlab::wording
