#include "studio/model/studio.hpp"

#include <algorithm>
#include <utility>

namespace hitlab {
namespace {

constexpr std::size_t frames_ahead = 64;  ///< of a batch, in one job
constexpr int usual_frame_milliseconds = 100;

std::optional<SheetGrid> find_grid(const Mask& whole, const Drafting<std::optional<SheetGrid>>& /*progress*/) {
    return guess_grid(whole);
}

/// All that `follow` compares.
StudioDocument outline_of(const StudioDocument& document) { return {document.sheet, document.files, document.project}; }

}  // namespace

void SpriteStudio::change_document(StudioDocument changed) {
    const StudioDocument before = outline_of(document());
    history_.edit(planned(std::move(changed)));
    follow(before);
}

void SpriteStudio::edit(Project changed) {
    if (changed != project())
        change_document({document().sheet, document().files, std::move(changed), document().finder});
}

void SpriteStudio::undo() {
    if (!can_undo()) return;
    history_.back();
    follow(*history_.later());
}

void SpriteStudio::redo() {
    if (!can_redo()) return;
    history_.forward();
    follow(*history_.earlier());
}

void SpriteStudio::follow(const StudioDocument& before) {
    const bool other_sheet = before.sheet != document().sheet;
    const bool other_pixels = other_sheet || before.project.cutout != project().cutout;
    if (other_sheet) {
        frame_ = std::min(frame_, static_cast<int>(sheet().frames.size()) - 1);
        playing = false;
        advice_ = {};
        errors_.clear();
        changes_.reset();
    }
    if (before.files != document().files) advice_dismissed_ = false;
    if (other_pixels) {
        scene_art_ = {};
        advised_ = false;
        guessing_ = {};
    }
    if (other_pixels || before.project.hitboxes != project().hitboxes) cancel_batch();
    left_.reset();
    worked_on_ = true;
    unkept_for_ = 0;
    hitbox_ = std::min(hitbox_, project().hitboxes.size() - 1);
    store_.use(document());
    surveyed_ = 0;
    idle_ = false;
}

void SpriteStudio::set_cutout(const Cutout& cutout) {
    if (cutout == project().cutout) return;
    Project changed = project();
    changed.cutout = cutout;
    edit(std::move(changed));
}

std::optional<Error> SpriteStudio::cut(const SheetGrid& grid, Warnings& warnings) {
    if (grid == sheet().grid) return std::nullopt;
    Result<Sheet> frames = cut_sheet(sheet(), grid, warnings);
    if (!frames) return frames.error();
    StudioDocument changed{std::make_shared<const Sheet>(std::move(*frames)), document().files, project()};
    const Image& image = sheet().frames.front().page->image;
    changed.project.art.grid = grid == SheetGrid{image.width, image.height} ? std::nullopt : std::optional(grid);
    change_document(std::move(changed));
    return std::nullopt;
}

void SpriteStudio::select(std::size_t hitbox) {
    hitbox_ = hitbox;
    surveyed_ = 0;
    errors_.clear();
    show_frame(plan().is_on(frame_) || plan().frames.empty() ? frame_ : plan().frames.front());
}

void SpriteStudio::change_rule(HitboxRule changed) {
    if (changed == rule()) return;
    Project next = project();
    next.hitboxes[hitbox_] = std::move(changed);
    edit(std::move(next));
}

void SpriteStudio::show_frame(int frame) {
    frame_ = std::clamp(frame, 0, static_cast<int>(sheet().frames.size()) - 1);
    shown_for_ = 0;
    idle_ = false;
}

std::optional<Fit> SpriteStudio::fit(std::optional<FitKind> kind) const {
    return store_.cache.find(plan().order(sheet(), frame_, kind));
}

std::optional<Fit> SpriteStudio::fit(const HitboxPlan& of, int frame) const {
    return of.is_on(frame) ? store_.cache.find(of.order(sheet(), frame)) : std::nullopt;
}

bool SpriteStudio::is_blank() const {
    return store_.cache.ready(plan().order(sheet(), frame_, rule().kind)) && !fit(rule().kind);
}

std::shared_ptr<const Mask> SpriteStudio::mask() const {
    const std::shared_ptr<const Pixels> pixels = store_.cache.pixels(plan().order(sheet(), frame_).scored);
    return {pixels, &pixels->mask};
}

std::optional<double> SpriteStudio::cost(std::optional<FitKind> kind) const {
    return costs_.empty() ? std::nullopt : costs_[kind ? static_cast<std::size_t>(*kind) : fit_names.size()];
}

void SpriteStudio::start_batch(std::vector<int> frames) {
    cancel_batch();
    batch_ = {std::move(frames)};
    playing = false;
    idle_ = false;
}

void SpriteStudio::cancel_batch() {
    batch_.reset();
    scene_art_.stop();
}

/// It plays the tag that the frame is in, or else all. It waits for each frame's fit, so that none shows without it.
void SpriteStudio::animate(double seconds) {
    const int milliseconds = sheet().frames[frame_].milliseconds;
    shown_for_ += seconds;
    if (shown_for_ * 1000 < (milliseconds > 0 ? milliseconds : usual_frame_milliseconds)) return;
    if (!store_.cache.ready(plan().order(sheet(), frame_))) return;
    const std::vector<int> frames = animation_around(sheet(), frame_);
    const auto next = std::ranges::upper_bound(frames, frame_);
    show_frame(next != frames.end() ? *next : frames.front());
}

/// Takes in the frames whose fits are ready, and adds the orders of the next ones.
void SpriteStudio::add_batch_orders(std::vector<FitOrder>& orders) {
    if (!batch_) return;
    const std::size_t before = orders.size();
    const std::size_t end = std::min(batch_->frames.size(), batch_->fits.size() + frames_ahead);
    for (std::size_t i = batch_->fits.size(); i < end; ++i) {
        const int frame = batch_->frames[i];
        for (const HitboxPlan* each : plans_on(document().plans, frame)) {
            if (FitOrder order = each->order(sheet(), frame); !store_.cache.ready(order))
                orders.push_back(std::move(order));
        }
        if (orders.size() == before) batch_->fits.push_back(store_.cache.fit_frame(document().plans, frame));
    }
}

void SpriteStudio::add_survey_orders(std::vector<FitOrder>& orders) {
    if (surveyed_ == 0) std::erase_if(errors_, [&](const auto& error) { return !plan().is_on(error.first); });
    const std::size_t end = std::min(plan().frames.size(), surveyed_ + frames_ahead);
    for (std::size_t i = surveyed_; i < end; ++i) {
        const int frame = plan().frames[i];
        FitOrder order = plan().order(sheet(), frame);
        if (i > surveyed_ || !store_.cache.ready(order)) {
            orders.push_back(std::move(order));
            continue;
        }
        const std::optional<Fit> found = store_.cache.find(order);
        errors_[frame] = found ? found->error.wrong() : 0;
        ++surveyed_;
    }
}

std::shared_ptr<const SpriteArt> SpriteStudio::batch_art() {
    return batch_ && batch_->done() ? scene_art_.of(document(), batch_->frames, host_->jobs()) : nullptr;
}

void SpriteStudio::dismiss_advice() {
    advice_dismissed_ = true;
    advice_ = {};
}

void SpriteStudio::work_on_advice() {
    if (advice_dismissed_) return void(guessing_ = {});
    if (!std::exchange(advised_, true)) {
        advice_ = {advise(sheet(), project().cutout)};
        const bool uncut = sheet().grid && sheet().frames.size() == 1;
        if (uncut && !advice_.cutout) guessing_ = host_->jobs().start<find_grid>(store_.cache.pixels({{0}})->mask);
    }
    if (const auto grid = guessing_.take()) advice_.grid = *grid;
}

void SpriteStudio::work_on_costs() {
    std::vector<Part> parts;
    for (std::size_t kind = 0; kind <= fit_names.size(); ++kind) {
        const std::optional<Fit> found = kind < fit_names.size() ? fit(static_cast<FitKind>(kind)) : std::nullopt;
        parts.push_back(found ? found->part : Part{Sprite{mask()}, {}});
    }
    if (parts == timed_ || timing_.young()) return;
    timed_ = std::move(parts);
    timing_ = host_->jobs().start<time_shapes>(timed_);
}

void SpriteStudio::update(double seconds) {
    work_on_files();
    if (empty()) return;
    work_on_keeping(seconds);
    if (playing) animate(seconds);
    work_on_advice();
    if (std::optional<ShapeCosts> costs = timing_.take()) costs_ = std::move(*costs);
    // The most visible come first.
    std::vector<FitOrder> orders{plan().order(sheet(), frame_)};
    add_batch_orders(orders);
    for (std::size_t kind = 0; kind < fit_names.size(); ++kind)
        orders.push_back(plan().order(sheet(), frame_, static_cast<FitKind>(kind)));
    for (const HitboxPlan* each : plans_on(document().plans, frame_)) orders.push_back(each->order(sheet(), frame_));
    for (const int beside : {frame_ - 1, frame_ + 1}) {
        if (onion_skin && plan().is_on(beside)) orders.push_back(plan().order(sheet(), beside));
    }
    const bool surveying = std::exchange(wants_all_, false);
    if (surveying) add_survey_orders(orders);
    const bool fitting = store_.work(orders, host_->jobs());
    if (!fitting && !playing && !is_blank()) work_on_costs();
    idle_ = !fitting && !timing_.running() && !guessing_.running() && !(surveying && !has_all_frames()) &&
            !(batch_ && (!batch_->done() || scene_art_.under_way()));
}

}  // namespace hitlab
