#ifdef HITLAB_HAS_PEERS

#include <chipmunk/chipmunk.h>

#include "peers/peers.hpp"

namespace bench {

void race_chipmunk(Swarm swarm, int cell) {
    const auto box_of = [](void* body) {
        const Mover& mover = *static_cast<Mover*>(body);
        return cpBBNewForCircle({mover.x, mover.y}, mover.radius);
    };
    const auto test = [](void* a, void* b, cpCollisionID id, void* data) {
        Swarm& all = *static_cast<Swarm*>(data);
        all.test(static_cast<Mover*>(a) - all.movers.data(), static_cast<Mover*>(b) - all.movers.data());
        return id;
    };
    cpSpatialIndex* hash = cpSpaceHashNew(cell, static_cast<int>(swarm.movers.size()), box_of, nullptr);
    for (std::size_t i = 0; i < swarm.movers.size(); ++i) cpSpatialIndexInsert(hash, &swarm.movers[i], i);
    swarm.race([&] { cpSpatialIndexReindexQuery(hash, test, &swarm); });
    cpSpatialIndexFree(hash);
}

}  // namespace bench

#endif
