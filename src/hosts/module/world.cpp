#include "hosts/module/world.hpp"

#include <algorithm>
#include <bit>
#include <iterator>
#include <numeric>

#include "core/broadphase/built_in.hpp"
#include "core/broadphase/radix_sort.hpp"
#include "core/geometry/collider_data.hpp"

namespace hitlab::module {

void World::add(const Placed& body) {
    const auto slot = static_cast<std::uint32_t>(colliders_.size());
    colliders_.push_back(*body.collider);
    poses_.emplace_back();
    pieces_.emplace_back();
    boxes_.emplace_back();
    if (slot == still_.size()) {
        still_.push_back(false);
        moved_.push_back(true);
        movers_.push_back(slot);
    }
    place(slot, body.pose);
}

void World::remove(std::uint32_t slot) {
    wake(slot);
    wake(static_cast<std::uint32_t>(colliders_.size() - 1));
    const auto fill = [&](auto& list) {
        std::swap(list[slot], list.back());
        list.pop_back();
    };
    fill(colliders_);
    fill(poses_);
    fill(pieces_);
    fill(boxes_);
}

void World::place(std::uint32_t slot, const Pose& pose) {
    // A script may well give every body its place, whether it has moved or not.
    if (pose == poses_[slot] && !boxes_[slot].empty()) return;
    wake(slot);
    poses_[slot] = pose;
    const ColliderData& data = colliders_[slot].data();
    boxes_[slot] = data.form == Form::piece ? pose_piece(data.lanes, pose, pieces_[slot]) : bounds(placed(slot));
}

void World::wake(std::uint32_t slot) {
    if (still_[slot]) movers_.push_back(slot);
    still_[slot] = false;
    moved_[slot] = true;
}

void World::wake_all() {
    still_.assign(boxes_.size(), false);
    moved_.resize(boxes_.size());
    movers_.resize(boxes_.size());
    std::iota(movers_.begin(), movers_.end(), 0);
    still_tree_ = {};
    kept_ = {};
    wasted_ = 0;
}

void World::test(std::uint32_t a, std::uint32_t b, Meetings& found) const {
    if (a > b) std::swap(a, b);
    const Clearly clearly = relate_posed(pieces_[a], pieces_[b]);
    if (clearly == Clearly::apart || (clearly == Clearly::unsure && !meet(boxes_[a], boxes_[b]))) return;
    const Relation relation = clearly == Clearly::unsure ? relate(placed(a), placed(b)) : Relation::overlapping;
    if (relation != Relation::apart)
        (relation == Relation::touching ? found.touching : found.overlapping).push_back(SlotPair{a} << 32 | b);
}

std::optional<World::Meetings> World::find_movers_pairs() {
    struct Tester final : PairSink {
        explicit Tester(const World& own) : world(own) {}
        bool take(std::span<const BoxPair> pairs) override {
            for (const auto [a, b] : pairs) world.test(world.movers_[a], world.movers_[b], found);
            return true;
        }

        const World& world;
        Meetings found;
    } tester(*this);

    std::vector<Aabb> boxes;
    boxes.reserve(movers_.size());
    std::vector<std::uint32_t> near;
    for (const std::uint32_t slot : movers_) {
        near.clear();
        still_tree_.find(boxes.emplace_back(slot < boxes_.size() ? boxes_[slot] : Aabb{}), near);
        for (const std::uint32_t other : near) {
            if (still_[other]) test(slot, other, tester.found);
        }
    }
    if (!phase_->find_pairs(BoxList{boxes}, tester)) return std::nullopt;
    return std::move(tester.found);
}

void World::set_idle_bodies_aside(const Meetings& all) {
    std::vector<Aabb> boxes(boxes_.size());
    std::erase_if(movers_, [&](std::uint32_t slot) {
        if (!moved_[slot]) boxes[slot] = boxes_[slot];
        return still_[slot] = !moved_[slot];
    });
    still_tree_ = PackedTree(boxes);
    kept_ = all;
    for (std::vector<SlotPair>* pairs : {&kept_.overlapping, &kept_.touching})
        std::erase_if(*pairs, [&](SlotPair pair) { return !both_still(pair); });
}

std::optional<std::vector<World::SlotPair>> World::pairs(Touching touching) {
    // Setting bodies aside costs about a search of all, so it waits until as much has been wasted. Where most bodies
    // move, a broad phase is quicker than looking each of them up.
    const auto idle =
        static_cast<std::size_t>(std::ranges::count_if(movers_, [&](std::uint32_t slot) { return !moved_[slot]; }));
    const std::size_t moving = movers_.size() - idle;
    const bool mostly_still = 3 * moving < 2 * boxes_.size();
    wasted_ += idle;
    const bool settles = mostly_still && wasted_ > boxes_.size();
    if (settles || (!mostly_still && movers_.size() < still_.size())) wake_all();

    std::optional<Meetings> found = find_movers_pairs();
    if (!found) return std::nullopt;
    const auto add_kept = [&](const std::vector<SlotPair>& kept) {
        std::ranges::copy_if(kept, std::back_inserter(found->overlapping),
                             [&](SlotPair pair) { return both_still(pair); });
    };
    add_kept(kept_.overlapping);
    if (touching == Touching::hit) add_kept(kept_.touching);
    if (settles) set_idle_bodies_aside(*found);
    for (const std::uint32_t slot : movers_) moved_[slot] = false;

    std::vector<SlotPair>& hits = found->overlapping;
    if (touching == Touching::hit) hits.insert(hits.end(), found->touching.begin(), found->touching.end());
    const auto bits = static_cast<int>(std::bit_width(boxes_.size()));
    radix_sort(hits, std::vector<SlotPair>(hits.size()).data(), bits, bits);
    return std::move(hits);
}

}  // namespace hitlab::module
