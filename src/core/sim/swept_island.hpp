#pragma once

#include "core/sim/contacts.hpp"

namespace hitlab {

/// The gap at which two bodies are held with `sweep`. A pile has a wider one, to take up what its solving leaves over.
double resting_gap(const Run& run, BodyPair pair);

MovingBody moving_on(const Run& run, BodyId id, const Leg& leg, double time);

/// Gathers the contacts around some bodies at one time of a swept tick, and solves them in `work.island`.
class SweptIsland {
public:
    SweptIsland(Run& run, Workspace& work, double time) : run_(run), work_(work), island_(work.island), time_(time) {}

    /// Past the first `most_bodies`, bodies go on as they are, unless that jams the rest.
    void solve(std::span<const BodyId> seeds, std::size_t most_bodies);

private:
    void gather(std::span<const BodyId> seeds, std::size_t most_bodies);
    std::uint32_t join(BodyId id, bool gives_way);
    [[nodiscard]] MovingBody moving(BodyId id) const;
    [[nodiscard]] bool cautious(BodyId id) const;
    void add_neighbour(BodyId id, BodyId other, bool gives_way);
    void add_obstacles(BodyId id);
    void add_touches(BodyId id, bool gives_way);
    void add_borders(std::uint32_t place);
    [[nodiscard]] bool counts(BodyId id, BodyId other, double gap, Vec2 normal) const;
    void add(Contact contact);

    Run& run_;
    Workspace& work_;
    Island& island_;
    double time_;
    bool cut_short_ = false;
};

}  // namespace hitlab
