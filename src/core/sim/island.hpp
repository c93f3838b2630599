#pragma once

// Solid bodies that are in contact, directly or through each other, and so are solved together.

#include <cstdint>
#include <span>
#include <vector>

#include "core/behaviour/hooks.hpp"
#include "core/sim/constraints.hpp"
#include "hitlab/scene.hpp"

namespace hitlab {

struct ContactBody {
    BodyId id = 0;
    const Traits* traits = nullptr;
    double inverse_mass = 0;  ///< 0 for a body that does not give way
    Vec2 velocity;            ///< its own
    Vec2 course;              ///< the same, unless it is led, as by the pointer
    bool led = false;

    // What `solve_velocities` makes of those.
    Vec2 new_velocity;
    Vec2 new_course;
    bool stopped = false;  ///< it has lost all of its speed, and stands firm against others that give way
    /// How it moves in this tick. That also takes it out of overlaps and clear of spinning corners, which gives it no
    /// speed to keep. `solve_velocities` sets it to the new course, and `solve_rates` corrects it.
    Vec2 rate;
};

struct Contact {
    std::uint32_t a = 0;  ///< places in the island
    std::uint32_t b = 0;
    Vec2 normal;  ///< from a to b
    double gap = 0;
    Vec2 surface;          ///< how b's surface moves past a's by an obstacle's spin
    double room = 0;       ///< the closing speed that the velocities may keep
    double least = 0;      ///< the parting speed that the rates must have
    double push = 0;       ///< and the one that they should have, if it is more
    double slack = 0;      ///< by how much they may fall short of `least`
    double squeeze = 0;    ///< and by how much more, to make way for the pushes of others
    double time = 1;       ///< of a bounce, within the tick
    double depth = 0;      ///< that they will be lifted out of after a bounce
    bool inner = false;    ///< it acts on the rates alone
    bool distant = false;  ///< the bodies do not touch, but one of them touches a surface that the other carries on
    bool spins = false;

    bool bounced = false;
    bool pressed = false;
    bool jammed = false;  ///< the bodies could not be kept from closing in
};

class Island {
public:
    std::vector<ContactBody> bodies;
    std::vector<Contact> contacts;
    Constraints constraints;

    /// Empties it, for a run of so many bodies.
    void clear(std::size_t body_count);
    [[nodiscard]] bool holds(BodyId id) const { return places_[id] != 0; }
    [[nodiscard]] std::uint32_t place_of(BodyId id) const { return places_[id] - 1; }
    std::uint32_t add(const ContactBody& body);

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    std::vector<std::uint32_t> places_;  ///< by body, from 1
};

/// Which bodies that give way have been in contact with each other in this tick.
class ContactGraph {
public:
    void clear(std::size_t body_count);
    void link(BodyId a, BodyId b);
    [[nodiscard]] bool linked(BodyId a, BodyId b) const;

    template <class Visit>
    void each_neighbour(BodyId id, const Visit& visit) const {
        for (std::uint32_t edge = first_[id]; edge != 0; edge = edges_[edge - 1].next) visit(edges_[edge - 1].to);
    }

    [[nodiscard]] std::size_t memory_bytes() const;

private:
    struct Edge {
        BodyId to = 0;
        std::uint32_t next = 0;
    };

    std::vector<std::uint32_t> first_;  ///< by body; edges are numbered from 1
    std::vector<Edge> edges_;
};

}  // namespace hitlab
