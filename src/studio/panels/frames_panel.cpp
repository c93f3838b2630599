#include <algorithm>
#include <cctype>

#include "core/fitting/field.hpp"
#include "core/text/format.hpp"
#include "gui/kit/fields.hpp"
#include "studio/panels/panels.hpp"

namespace hitlab::ui {
namespace {

bool has_part(std::string_view name, std::string_view part) {
    const auto alike = [](unsigned char a, unsigned char b) { return std::tolower(a) == std::tolower(b); };
    return part.empty() || !std::ranges::search(name, part, alike).empty();
}

void changes_list(SpriteStudio& studio, Canvas& canvas, const ArtChanges& changes, std::string_view search) {
    std::vector<FrameChange> found = changes.frames;
    std::erase_if(found, [&](const FrameChange& change) { return !has_part(change.key, search); });
    section("Since the last art");
    each_row(found.size(), [&](int i) {
        const FrameChange& change = found[i];
        const std::string_view verb = change_verbs[static_cast<std::size_t>(change.kind)];
        const bool shown = canvas.gone_frame >= 0 ? change.now < 0 && change.before == canvas.gone_frame
                                                  : change.now == studio.frame();
        if (list_row(change.key, shown, Icon::none, verb)) {
            canvas.gone_frame = change.now < 0 ? change.before : -1;
            if (change.now >= 0) studio.show_frame(change.now);
        }
        listed_widgets().back().label = fmt::format("{} {}", change.key, verb);
    });
    section("All frames");
}

/// By a part of their name or of a tag's.
std::vector<int> found_frames(const SpriteStudio& studio, std::string_view search) {
    const Sheet& sheet = studio.sheet();
    std::vector<bool> tagged(sheet.frames.size());
    for (const FrameTag& tag : sheet.tags) {
        if (!has_part(tag.name, search)) continue;
        for (const int frame : tag.frames) tagged[frame] = true;
    }
    std::vector<int> frames = all_frames(sheet);
    std::erase_if(frames, [&](int i) {
        return !tagged[i] && !has_part(sheet.frames[i].name, search) &&
               !has_part(studio.document().finder->keys()[i], search);
    });
    return frames;
}

void rank(std::vector<int>& frames, const std::map<int, double>& errors) {
    std::vector<fitting::Ranked> ranks;
    for (const int frame : frames) {
        if (const auto error = errors.find(frame); error != errors.end()) ranks.emplace_back(-error->second, frame);
    }
    fitting::sort_ranked(ranks);
    frames.clear();
    for (const auto& [error, frame] : ranks) frames.push_back(static_cast<int>(frame));
}

}  // namespace

void FramesPanel::frame(SpriteStudio& studio, Canvas& canvas) {
    text_field("Search", search_, "a name or a tag");
    if (const ArtChanges* changes = studio.changes(); changes != nullptr && !changes->frames.empty())
        changes_list(studio, canvas, *changes, search_);
    constexpr std::array<std::string_view, 2> orders{"In order", "Worst first"};
    chips(orders, order_);
    std::vector<int> frames = found_frames(studio, search_);
    const std::map<int, double> errors = order_ == 1 ? studio.errors() : std::map<int, double>{};
    if (order_ == 1) {
        studio.want_all_frames();
        const std::size_t count = studio.plan().frames.size();
        help_text(errors.size() < count ? fmt::format("Fitting frame {} of {}", errors.size() + 1, count)
                                        : fmt::format("By the wrong area of “{}”.", studio.rule().name));
        rank(frames, errors);
    }
    if (frames.empty() && !search_.empty()) help_text("No frame has that in its name or tags.");
    each_row(frames.size(), [&](int i) {
        const int frame = frames[i];
        const std::string& key = studio.document().finder->keys()[frame];
        const HitboxPlan& plan = studio.plan();
        const std::string remark = errors.contains(frame)       ? percent(errors.at(frame))
                                   : !plan.is_on(frame)         ? "without"
                                   : plan.drawn.contains(frame) ? "drawn"
                                                                : "";
        if (list_row(key, frame == studio.frame(), Icon::none, remark)) {
            studio.playing = false;
            studio.show_frame(frame);
        }
        listed_widgets().back().label = fmt::format("Go to {}", key);
    });
}

void each_row(std::size_t count, const std::function<void(int)>& row) {
    ImGui::PushID(static_cast<int>(ImGui::GetCursorPosY()));
    ImGui::PushStyleVarY(ImGuiStyleVar_ItemSpacing, 1);
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(count), ImGui::GetFrameHeight() + 1);
    while (clipper.Step()) {
        for (int i = clipper.DisplayStart; i < clipper.DisplayEnd; ++i) {
            ImGui::PushID(i);
            row(i);
            ImGui::PopID();
        }
    }
    ImGui::PopStyleVar();
    ImGui::PopID();
}

}  // namespace hitlab::ui
