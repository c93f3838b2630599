#ifdef HITLAB_HAS_PEERS

#include <CGAL/box_intersection_d.h>

#include "peers/peers.hpp"

namespace bench {
namespace {

template <class Number>
void race_in(Swarm& swarm, int cutoff) {
    using Box = NumberedBox<Number>;
    std::vector<Box> boxes(swarm.movers.size());
    for (std::uint32_t i = 0; i < boxes.size(); ++i) boxes[i].index = i;
    swarm.race([&] {
        // The boxes stay in the order that the last tick left, which shortens the next.
        for (Box& box : boxes) {
            const Mover& mover = swarm.movers[box.index];
            box.low = {Number(mover.x - mover.radius), Number(mover.y - mover.radius)};
            box.high = {Number(mover.x + mover.radius), Number(mover.y + mover.radius)};
        }
        CGAL::box_self_intersection_d(
            boxes.begin(), boxes.end(), [&](const Box& a, const Box& b) { swarm.test(a.index, b.index); },
            std::ptrdiff_t{cutoff});
    });
}

}  // namespace

void race_cgal(Swarm swarm, int cutoff) {
    if (swarm.side < 65536) {
        race_in<float>(swarm, cutoff);
    } else {
        race_in<double>(swarm, cutoff);
    }
}

}  // namespace bench

#endif
