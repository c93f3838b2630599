#include "core/sim/renumbering.hpp"

#include <algorithm>

namespace hitlab {
namespace {

/// The first id of each body and spawner, and then one past the last.
std::vector<BodyId> first_ids(const Scene& scene) {
    std::vector<BodyId> firsts(scene.bodies.size() + 1);
    for (BodyId id = 0; id < firsts.size(); ++id) firsts[id] = id;
    for (const Spawner& spawner : scene.spawners) firsts.push_back(firsts.back() + std::max(spawner.count, 0));
    return firsts;
}

}  // namespace

Origins whole_origins(const Scene& before, const Scene& after, std::span<const std::optional<BodyId>> origins) {
    const std::size_t listed = before.bodies.size();
    Origins whole;
    whole.reserve(after.bodies.size() + after.spawners.size());
    for (std::size_t i = 0; i < after.bodies.size(); ++i) {
        const std::size_t origin = origins.empty() ? i : origins[i].value_or(listed);
        whole.push_back(origin < listed ? std::optional<BodyId>(origin) : std::nullopt);
    }

    // Unless it says more, an edit either changes spawners, or adds and removes some.
    std::size_t next = 0;
    for (const Spawner& spawner : after.spawners) {
        std::size_t match = next;
        if (whole.size() < origins.size()) {
            match = origins[whole.size()].value_or(listed + before.spawners.size()) - listed;
        } else if (before.spawners.size() != after.spawners.size()) {
            while (match < before.spawners.size() && !(before.spawners[match] == spawner)) ++match;
        }
        const bool found = match < before.spawners.size();
        whole.push_back(found ? std::optional<BodyId>(listed + match) : std::nullopt);
        if (found) next = match + 1;
    }
    return whole;
}

Renumbering::Renumbering(const Scene& before, const Scene& after, std::span<const std::optional<BodyId>> origins) {
    const std::vector<BodyId> was = first_ids(before);
    const std::vector<BodyId> is = first_ids(after);
    const Origins whole = whole_origins(before, after, origins);
    for (std::size_t i = 0; i < whole.size(); ++i) {
        const std::optional<BodyId> origin = whole[i];
        const BodyId count = origin ? std::min(is[i + 1] - is[i], was[*origin + 1] - was[*origin]) : 0;
        if (origin && count > 0) blocks_.push_back({was[*origin], is[i], count});
    }
    std::ranges::sort(blocks_, {}, [](const Block& block) { return std::pair(block.first_before, block.first); });
}

std::optional<BodyId> Renumbering::operator()(BodyId before) const {
    const auto after = std::ranges::upper_bound(blocks_, before, {}, &Block::first_before);
    if (after == blocks_.begin()) return {};
    const Block& block = *std::prev(after);
    if (before - block.first_before >= block.count) return {};
    return block.first + (before - block.first_before);
}

std::optional<BodyPair> Renumbering::operator()(BodyPair before) const {
    const std::optional<BodyId> a = (*this)(before.a);
    const std::optional<BodyId> b = (*this)(before.b);
    if (!a || !b) return {};
    return BodyPair{*a, *b};
}

}  // namespace hitlab
