#include "studio/model/duel.hpp"

#include <algorithm>

#include "hitlab/query.hpp"

namespace hitlab {
namespace {

/// From its origin down to its body's ground line, or else to where its first frames end.
double height_of(const StudioDocument& document) {
    const Sheet& sheet = *document.sheet;
    for (const HitboxPlan& plan : document.plans) {
        if (plan.rule.purpose == Purpose::body && plan.rule.ground && !plan.frames.empty())
            return *plan.rule.ground - origin_of(sheet.frames[plan.frames.front()]).y;
    }
    std::vector<int> frames = all_frames(sheet);
    frames.resize(std::min<std::size_t>(frames.size(), 32));
    return pixels_of(sheet, document.project.cutout, {.frames = frames, .steady = true}).ground -
           origin_of(sheet.frames[0]).y;
}

int usual_target(const StudioDocument& document) {
    for (const Purpose purpose : {Purpose::hurt, Purpose::body}) {
        const auto found = std::ranges::find(document.project.hitboxes, purpose, &HitboxRule::purpose);
        if (found != document.project.hitboxes.end())
            return static_cast<int>(found - document.project.hitboxes.begin());
    }
    return static_cast<int>(document.plans.size());
}

}  // namespace

void Duel::choose_opponent(SpriteStudio& studio, const std::string& key) {
    *this = {};
    key_ = key;
    if (key.empty()) return;
    // The shelf may answer when this is gone.
    arriving_ = std::make_shared<std::optional<Opening>>();
    studio.host().shelf().read(key, [arriving = arriving_, &host = studio.host()](const ShelvedDocument& shelved) {
        const OpenedFile file{shelved.card.title, shelved.text};
        const Result<Opening> opening = opening_of({&file, 1}, {});
        if (opening) *arriving = *opening;
        if (!opening) host.messages().notify(opening.error().message, Severity::error);
    });
}

double Duel::ground(const SpriteStudio& studio, int frame) const {
    return origin_of(studio.sheet().frames[frame]).y + heights_[0];
}

Pose Duel::opponent_pose(const SpriteStudio& studio, int frame) const {
    const std::vector<SheetFrame>& frames = opponent(studio).sheet->frames;
    const Vec2 origin = origin_of(frames[std::min<std::size_t>(opponent_frame, frames.size() - 1)]);
    return {{origin_of(studio.sheet().frames[frame]).x + distance + origin.x,
             ground(studio, frame) - heights_[1] - origin.y},
            0,
            1,
            true};
}

bool Duel::find_target(const StudioDocument& other, Jobs& jobs) {
    store_.use(other);
    if (opponent_hitbox == std::ssize(other.plans)) {
        const std::shared_ptr<const Pixels> pixels = store_.cache.pixels({{opponent_frame}});
        const Mask& mask = pixels->mask;
        target_ = Part{Sprite{{pixels, &mask}}, {{mask.width() / 2.0, mask.height() / 2.0}}};
        return false;
    }
    const HitboxPlan& plan = other.plans[opponent_hitbox];
    const FitOrder order = plan.order(*other.sheet, opponent_frame);
    const bool fitting = store_.work({&order, 1}, jobs);
    const std::optional<Fit> fit = plan.is_on(opponent_frame) ? store_.cache.find(order) : std::nullopt;
    target_ = fit ? std::optional(fit->part) : std::nullopt;
    return fitting;
}

void Duel::find_reaches(const SpriteStudio& studio, const Part& target) {
    reaches_.clear();
    const Result<Collider> struck = make_collider(target.shape);
    for (const int frame : studio.plan().frames) {
        const std::optional<Fit> fit = studio.fit(studio.plan(), frame);
        const Result<Collider> striking = fit ? make_collider(fit->part.shape) : Error{};
        Reach& reach = reaches_.emplace_back(Reach{frame});
        if (!fit || !striking || !struck) continue;
        const Placed attack{&*striking, fit->part.pose};
        Placed other{&*struck, compose(opponent_pose(studio, frame), target.pose)};
        reach.hits = relate(attack, other) == Relation::overlapping;
        // The opponent comes closer from beyond all reach, until their origins meet.
        const double far = distance + std::max(bounds(attack).max.x - bounds(other).min.x, 0.0) + 1;
        other.pose.position.x += far - distance;
        if (const auto impact = sweep(attack, {}, other, {{-far, 0}}, Touching::miss))
            reach.distance = far * (1 - impact->time);
    }
}

void Duel::update(SpriteStudio& studio) {
    if (arriving_ && *arriving_) opening_ = std::exchange(*arriving_, {});
    if (opening_ && !decoding_.running() && !decoding_.failed())
        decoding_ = studio.host().jobs().start<decode_sheet>(request_for(*opening_));
    if (std::optional<OpenedSheet> opened = decoding_.take(); opened && opening_) {
        if (!opened->sheet) studio.host().messages().notify(opened->error.message, Severity::error);
        if (opened->sheet) other_ = document_of(*opening_, std::move(*opened));
        opening_.reset();
        opponent_hitbox = -1;
    }
    const StudioDocument& other = opponent(studio);
    opponent_frame = std::clamp(opponent_frame, 0, static_cast<int>(other.sheet->frames.size()) - 1);
    if (opponent_hitbox < 0 || opponent_hitbox > std::ssize(other.plans)) opponent_hitbox = usual_target(other);
    if (distance < 0) distance = std::round(studio.sheet().frames[studio.frame()].width * 0.5);

    studio.want_all_frames();
    busy_ = find_target(other, studio.host().jobs()) || decoding_.running() || !studio.has_all_frames();
    const Part aim = busy_ ? Part{} : target_.value_or(Part{});
    const auto now = std::tuple(&studio.sheet(), other.sheet.get(), studio.project(), studio.hitbox(), opponent_frame,
                                aim, distance);
    if (now == known_) return;
    if (std::get<0>(now) != std::get<0>(known_) || std::get<1>(now) != std::get<1>(known_) ||
        std::get<2>(now) != std::get<2>(known_))
        heights_ = {height_of(studio.document()), height_of(other)};
    known_ = now;
    busy_ || !target_ ? reaches_.clear() : find_reaches(studio, aim);
}

}  // namespace hitlab
