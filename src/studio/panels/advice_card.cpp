#include <algorithm>

#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

/// What to say, and the label of the button that acts on it.
std::pair<std::string, std::string> in_words(const Advice& advice) {
    switch (advice.reason) {
        case Advice::Reason::opaque:
            return {"This image has no transparency, so all of it is solid.",
                    "Key out #" + hex_digits(advice.cutout.solidity.key.value_or(Color{}))};
        case Advice::Reason::nothing_solid:
            return {"Nothing is solid at this threshold.", fmt::format("Use alpha {}", advice.cutout.solidity.alpha)};
        case Advice::Reason::all_keyed_out: return {"The colour key leaves nothing solid.", "Drop the key"};
        case Advice::Reason::blank: break;
    }
    return {"This image is wholly transparent.", ""};
}

std::string in_words(const ArtChanges& changes) {
    std::string words;
    for (std::size_t kind = 0; kind < change_verbs.size(); ++kind) {
        const auto count = std::ranges::count(changes.frames, static_cast<FrameChange::Kind>(kind), &FrameChange::kind);
        if (count == 0) continue;
        words += words.empty() ? fmt::format("{} {}", counted(count, "frame", "frames"), change_verbs[kind])
                               : fmt::format(", {} {}", grouped(count), change_verbs[kind]);
    }
    return fmt::format("New art: {}. Hitboxes kept.", words.empty() ? "no frame changed" : words);
}

void guess_card(SpriteStudio& studio) {
    const ArtChanges* changes = studio.changes();
    statement(changes != nullptr ? in_words(*changes)
                                 : fmt::format("This is a new project. “{}” is in My work.", *studio.left_project()));
    if (button("OK", {.look = Look::primary, .width = 64})) return studio.accept_guess();
    ImGui::SameLine();
    if (button(changes != nullptr ? "Make it a new project" : "It is new art for that one", {.look = Look::quiet}))
        studio.guess_otherwise();
}

}  // namespace

double advice_card(StudioUi& ui, SpriteStudio& studio, Canvas& canvas, const Aabb& area) {
    const ImageAdvice advice = studio.advice();
    const bool guessed = studio.changes() != nullptr || studio.left_project() != nullptr;
    if (!canvas.picking_key && !guessed && !advice.cutout && !advice.grid) return 0;
    const Card card("advice", {area.center().x, area.min.y + 8}, {{0.5, 0}, std::min(area.size().x - 16, 420.0)});
    if (canvas.picking_key) {
        statement("Press the background colour in the picture.");
        if (button("Cancel")) canvas.picking_key = false;
        return card.box().size().y + 8;
    }
    if (guessed) guess_card(studio);
    std::pair<std::string, std::string> words;
    if (advice.cutout) {
        words = in_words(*advice.cutout);
    } else if (advice.grid) {
        const Image& image = studio.sheet().frames.front().page->image;
        words = {"This looks like a sprite sheet.",
                 fmt::format("Cut into {} × {} frames", advice.grid->columns(image), advice.grid->rows(image))};
    }
    if (!words.first.empty()) statement(words.first);
    if (!words.second.empty()) {
        if (button(words.second, {.look = Look::primary})) {
            if (advice.cutout) studio.set_cutout(advice.cutout->cutout);
            if (advice.grid) cut(ui, studio, *advice.grid);
        }
        ImGui::SameLine();
        if (button("Leave it", {.look = Look::quiet})) studio.dismiss_advice();
    }
    return card.box().size().y + 8;
}

}  // namespace hitlab::ui
