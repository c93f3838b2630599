#include "core/text/format.hpp"
#include "gui/kit/layout.hpp"
#include "gui/kit/widgets.hpp"
#include "hitlab/scene_file.hpp"
#include "io/scene/link.hpp"
#include "playground/panels/chrome/chrome.hpp"

namespace hitlab::ui {
namespace {

std::string length_of(const std::string& link) { return grouped(std::ssize(link)) + " characters"; }

bool is_answer(const Sharing& sharing) { return sharing.scene.goal && sharing.scene.goal->handed_in; }

/// The start of a text, on one line of a dark box.
void preview(std::string_view words, double width) {
    const Aabb box = take_line(ImGui::GetFrameHeight(), width);
    fill_box(box, colors::backdrop, 6);
    const FontScope mono(Font::mono);
    draw_text({box.min + Vec2{9, 0}, box.max - Vec2{9, 0}}, words.substr(0, 200), colors::muted);
}

}  // namespace

void ShareDialog::open(App& app, Sharing sharing) {
    open_ = true;
    sharing_ = std::move(sharing);
    copied_.clear();
    if (!sharing_.refusal) copy(app, sharing_.link, "link");
}

void ShareDialog::copy(App& app, const std::string& words, std::string_view what) {
    app.host().copy_text(words);
    copied_ = what;
}

void ShareDialog::frame(App& app) {
    if (!begin_dialog(is_answer(sharing_)     ? "Hand in your answer"
                      : sharing_.scene.moment ? "Share this moment"
                                              : "Share this scene",
                      open_, 500))
        return;
    if (sharing_.refusal) {
        text("This scene is too much for a link (" + sharing_.refusal->message + "). Send it as a file.",
             colors::warning);
    } else {
        link_part(app);
    }
    if (button("Save as a file", {Icon::save})) {
        app.host().save_file(file_stem(sharing_.scene) + ".json", write_scene(sharing_.scene));
    }
    if (!sharing_.refusal && !is_answer(sharing_)) embed_part(app);
    end_dialog();
}

void ShareDialog::link_part(App& app) {
    const std::string holds = is_answer(sharing_) ? "It holds your answer, which is verified again when it is opened."
                              : sharing_.scene.moment
                                  ? "It opens at tick " + grouped(sharing_.scene.moment->tick) + ", as you see it now."
                                  : "It holds the whole scene, and nothing is uploaded.";
    const bool done = copied(app, "link");
    statement((done ? "The link is copied. " : "") + holds, done ? colors::text : colors::muted);
    if (!copied_.empty() && app.host().copying() == Copying::refused) {
        statement("The browser did not allow copying. Allow it the clipboard and try again, or save a file.",
                  colors::error);
    }
    constexpr double button_width = 116;
    preview(sharing_.link, ImGui::GetContentRegionAvail().x - button_width - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    if (button("Copy link", {done ? Icon::check : Icon::copy, Look::primary, button_width}))
        copy(app, sharing_.link, "link");

    if (sharing_.silhouettes) {
        text("To stay short, this link carries your sprites as silhouettes. They collide exactly as the pictures do.",
             colors::warning, Font::small);
        list_widget("Silhouettes");
    }
    if (sharing_.link.size() > comfortable_link_length) {
        text("At " + length_of(sharing_.link) + ", some chat programs will cut it off. A file is safer.",
             colors::warning, Font::small);
    }
    if (sharing_.long_link.empty()) return;
    if (button("Copy long link", {copied(app, "long link") ? Icon::check : Icon::copy}))
        copy(app, sharing_.long_link, "long link");
    tooltip("With the full art: " + length_of(sharing_.long_link));
    ImGui::SameLine();
}

void ShareDialog::embed_part(App& app) {
    section("Embed it in a page");
    bool changed = toggle("Play, step and reset", embedding_.transport);
    changed |= toggle("Choice of method", embedding_.mode);
    changed |= toggle("Title and notes", embedding_.notes);
    changed |= toggle("Bodies can be dragged", embedding_.edit);
    if (changed && copied_ == "snippet") copied_.clear();
    const std::string snippet = embed_snippet(sharing_.link, sharing_.scene.title, embedding_);
    constexpr double button_width = 140;
    preview(snippet, ImGui::GetContentRegionAvail().x - button_width - ImGui::GetStyle().ItemSpacing.x);
    ImGui::SameLine();
    if (button("Copy snippet", {copied(app, "snippet") ? Icon::check : Icon::copy, Look::plain, button_width}))
        copy(app, snippet, "snippet");
}

}  // namespace hitlab::ui
