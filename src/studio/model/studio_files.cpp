// How the studio opens files and keeps its project.

#include <algorithm>
#include <utility>

#include "core/text/format.hpp"
#include "io/image/codec.hpp"
#include "studio/model/studio.hpp"

namespace hitlab {
namespace {

/// Each version holds the art, so a drag must not write one in every frame.
constexpr double rest_seconds = 0.4;
/// A browser that is left before it has stored a version finishes that later only if it is small.
constexpr std::size_t surely_kept_bytes = std::size_t{1} << 20;

}  // namespace

void SpriteStudio::open(Opening opening) {
    decoding_ = host_->jobs().start<decode_sheet>(request_for(opening));
    opening_ = std::move(opening);
}

void SpriteStudio::open_shelved(const std::string& key) {
    in_view = true;
    if (key == key_) return;
    host_->shelf().read(key, [this, key](const ShelvedDocument& shelved) {
        const OpenedFile file{fmt::format("“{}”", shelved.card.title), shelved.text};
        Result<Opening> opening = opening_of({&file, 1}, {});
        if (!opening) return host_->messages().notify(opening.error().message, Severity::error);
        if (opening->files.empty()) waiting_ = {{shelved.card.title + ".json", shelved.text}};
        opening->title = shelved.card.title;
        opening->key = key;
        opening->mark = shelved.card.mark;
        open(std::move(*opening));
    });
}

void SpriteStudio::set_art(ArtSource art) {
    Opening opening{Opening::Kind::new_source, project(), *document().files};
    opening.project.art = std::move(art);
    open(std::move(opening));
}

void SpriteStudio::cancel_opening() {
    opening_.reset();
    decoding_ = {};
    arriving_.clear();
}

void SpriteStudio::begin_next_files() {
    std::vector<OpenedFile> files = std::move(arriving_.front());
    arriving_.pop_front();
    const auto is_awaited = [&](const OpenedFile& file) {
        return std::ranges::any_of(waiting_, [&](const OpenedFile& text) { return belongs_to(file, text); });
    };
    if (std::ranges::any_of(files, is_awaited)) {
        std::erase_if(waiting_, [&](const OpenedFile& file) {
            return std::ranges::count(files, file.name, &OpenedFile::name) > 0;
        });
        files.insert(files.end(), waiting_.begin(), waiting_.end());
    }
    Result<Opening> opening = opening_of(files, document());
    const bool may_lack = opening && !std::ranges::all_of(files, looks_like_image, &OpenedFile::bytes);
    waiting_ = may_lack ? std::move(files) : std::vector<OpenedFile>{};
    opening ? open(std::move(*opening)) : host_->messages().notify(opening.error().message, Severity::error);
}

void SpriteStudio::work_on_files() {
    if (!opening_ && !arriving_.empty()) begin_next_files();
    if (decoding_.failed()) return cancel_opening();
    std::optional<OpenedSheet> opened = decoding_.take();
    if (!opened || !opening_) return;
    const Opening opening = std::move(*opening_);
    opening_.reset();
    Messages& messages = host_->messages();
    if (!opened->sheet) return messages.notify(opened->error.message, Severity::error);
    waiting_.clear();
    if (!host_->shelf().failure()) messages.clear();
    for (const Warnings& warnings : {opening.warnings, opened->warnings}) {
        for (const std::string& warning : warnings) messages.notify(warning, Severity::warning);
    }
    take(opening, document_of(opening, std::move(*opened)));
    if (bytes_of(*document().files) > most_kept_bytes)
        messages.notify("My work keeps the project, but not art of more than 64 MB. Open that again next time.",
                        Severity::warning);
}

void SpriteStudio::take(const Opening& opening, StudioDocument opened) {
    if (opening.kind == Opening::Kind::other_project) return start_project(std::move(opened), opening);
    if (opening.kind == Opening::Kind::new_art && !worked_on_ && opened.project.art.paths != project().art.paths) {
        // The files have come one after the other.
        opened.project.hitboxes = first_rules(*opened.sheet);
        return start_project(planned(std::move(opened)), opening);
    }
    // What was edited while the art was being decoded stays.
    const ArtSource art = opened.project.art;
    opened.project = project();
    opened.project.art = art;
    if (opening.kind == Opening::Kind::new_art) return take_new_art(std::move(opened));
    end_gesture();
    change_document(std::move(opened));
    end_gesture();
}

void SpriteStudio::take_new_art(StudioDocument opened) {
    const StudioDocument before = document();
    ArtChanges changes = changes_between(before, opened);
    std::vector<HitboxRule>& rules = opened.project.hitboxes = renumbered_rules(before, opened, changes);
    for (HitboxRule rule : slice_rules(*opened.sheet)) {
        const bool is_known = std::ranges::count(before.sheet->slices, rule.name, &Slice::name) > 0 ||
                              std::ranges::count(rules, rule.slice, &HitboxRule::slice) > 0;
        if (std::ranges::count(rules, rule.name, &HitboxRule::name) > 0) rule.name += " (slice)";
        if (!is_known && rules.size() < max_rules) rules.push_back(std::move(rule));
    }
    // Images are large, so undo reaches back to the last art only.
    history_.keep_while([&](const StudioDocument& old) { return old.files == before.files; });
    history_.push(planned(std::move(opened)));
    follow(before);
    changes_ = std::move(changes);
    const auto stays = [](const FrameChange& change) { return change.now >= 0; };
    if (const auto first = std::ranges::find_if(changes_->frames, stays); first != changes_->frames.end())
        show_frame(first->now);
    flush();
}

void SpriteStudio::start_project(StudioDocument opened, const Opening& opening) {
    const bool replaces = opening.kind == Opening::Kind::new_art;
    if (!replaces) flush();
    const bool is_bare_art = opening.own && opening.project.hitboxes.empty();
    const std::optional<Left> left =
        !empty() && worked_on_ && is_bare_art ? std::optional(Left{document(), title_, key_}) : std::nullopt;
    const StudioDocument before = document();
    history_ = History<StudioDocument>(std::move(opened), 100);
    hitbox_ = 0;
    frame_ = 0;
    follow(before);
    select(0);
    left_ = left;
    title_ = opening.title;
    if (!replaces) key_ = opening.key;
    mark_ = opening.mark;
    worked_on_ = !replaces && !opening.project.hitboxes.empty() && opening.own;
    if (!opening.own || !opening.key.empty()) unkept_for_.reset();
    flush();
}

void SpriteStudio::guess_otherwise() {
    StudioDocument dropped{document().sheet, document().files, project()};
    if (const std::optional<Left> left = std::exchange(left_, {})) {
        const std::string fresh = std::exchange(key_, host_->shelf().successor(left->key));
        const StudioDocument before = document();
        history_ = History<StudioDocument>(left->document, 100);
        follow(before);
        title_ = left->title;
        host_->shelf().discard(fresh);
        // Its cut may suit the new art or not, so that is read again.
        Opening opening{Opening::Kind::new_art, project(), *dropped.files};
        opening.project.art.paths = dropped.project.art.paths;
        open(std::move(opening));
    } else if (changes_) {
        while (can_undo() && document().files == dropped.files) undo();
        Opening opening{
            .project = {{dropped.project.art.paths}}, .files = *dropped.files, .title = dropped.sheet->name};
        open(std::move(opening));
    }
}

void SpriteStudio::accept_guess() {
    changes_.reset();
    left_.reset();
}

void SpriteStudio::work_on_keeping(double seconds) {
    // It may have been renamed on the shelf.
    key_ = host_->shelf().successor(key_);
    if (const Shelf::Entry* entry = host_->shelf().find(key_)) title_ = entry->card.title;
    if (unkept_for_ && (*unkept_for_ += seconds) > rest_seconds) flush();
}

void SpriteStudio::flush() {
    if (std::exchange(unkept_for_, {}))
        key_ = host_->shelf().put(shelved(document(), title_, mark_), host_->shelf().successor(key_));
}

bool SpriteStudio::at_risk() const {
    if (empty() || (!unkept_for_ && host_->shelf().stored(key_))) return false;
    return host_->shelf().failure() || bytes_of(*document().files) > surely_kept_bytes;
}

void SpriteStudio::save_project(bool with_art) {
    if (with_art && bytes_of(*document().files) > most_kept_bytes)
        return host_->messages().notify("A project holds up to 64 MB of art. Save it beside the art.",
                                        Severity::warning);
    host_->save_file(fmt::format("{}.hitlab.json", file_name(title_.empty() ? sheet().name : title_)),
                     write_project(project(), with_art ? *document().files : ArtFiles{}));
}

bool SpriteStudio::owns(const Sprite& sprite) const {
    if (sprite != marked_.first) marked_ = {sprite, mark_of(sprite)};
    return marked_.second == mark_;
}

void SpriteStudio::set_tried_as(const Sprite& sprite) {
    if (owns(sprite) && !key_.empty()) return flush();
    mark_ = marked_.second;
    unkept_for_ = 0;
    flush();
}

}  // namespace hitlab
