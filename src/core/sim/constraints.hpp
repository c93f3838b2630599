#pragma once

// Finds the velocities that are nearest to some wanted ones, by mass, and that let no contact close.

#include <cstdint>
#include <vector>

#include "hitlab/vec2.hpp"

namespace hitlab {

/// Two bodies, by their place in `Constraints`, must part at `least` or more along the normal from a to b.
struct Constraint {
    std::uint32_t a = 0;
    std::uint32_t b = 0;
    Vec2 normal;
    double least = 0;
    double slack = 0;  ///< by how much `enforce` lets two that both give way fall short
    double friction = 0;
    double drift = 0;           ///< the sliding speed at which friction does nothing
    std::uint32_t contact = 0;  ///< the caller's own
    bool pressed = false;       ///< it has changed a velocity
    bool jammed = false;        ///< nothing could be found that keeps it

    // For `relax`: along the normal, and across it.
    double mass = 0;
    Vec2 impulse;
    Vec2 change;
    Vec2 heading;
};

class Constraints {
public:
    std::vector<Vec2> velocities;
    std::vector<double> inverse_masses;  ///< 0 for a body that does not give way
    std::vector<Constraint> rows;

    /// Comes nearer with each round, and stops once one changes no speed by more than the tolerance. Without
    /// `accelerated` it is slower, but safe to use on constraints that cannot all be kept. Returns the greatest change
    /// of its last round.
    double relax(int rounds, double tolerance, bool accelerated = true);

    /// Keeps every constraint that `relax` has not, or else marks it as jammed. Bodies that still close in are made to
    /// move as one, like the rigid impact zones of cloth simulation.
    void enforce();
    /// Whether the last `enforce` made the body move as one with another.
    [[nodiscard]] bool joined(std::uint32_t body) const { return !zones_.empty() && zones_[body].joined; }

    void reserve(std::size_t bodies, std::size_t contacts);
    [[nodiscard]] std::size_t memory_bytes() const;

private:
    struct Round {
        double residual = 0;
        double worst = 0;
    };
    struct Trend {
        Vec2 before;
        Vec2 heading;
    };
    struct Zone {
        std::uint32_t parent = 0;
        double mass = 0;
        Vec2 velocity;
        bool joined = false;
    };
    /// What a body that does not give way asks of a zone: `dot(velocity, normal) >= least`.
    struct Bound {
        std::uint32_t zone = 0;
        std::uint32_t row = 0;
        Vec2 normal;
        double least = 0;
    };

    Round relax_once();
    void carry_on(double share);
    [[nodiscard]] bool both_give(const Constraint& row) const;
    [[nodiscard]] bool all_kept() const;
    std::uint32_t zone_of(std::uint32_t body);
    bool join_zones(bool all);
    void bound_zones();
    void bound_zone(std::size_t first, std::size_t end);

    std::vector<Vec2> wanted_;
    std::vector<Trend> trends_;
    std::vector<Zone> zones_;
    std::vector<Bound> bounds_;
};

}  // namespace hitlab
