#pragma once

#include "contender.hpp"

namespace bench {

/// Circles that move and bounce as the simulation's do. A peer finds their pairs.
struct Swarm {
    explicit Swarm(Workload& workload) : side(workload.number()), movers(workload.list<Mover>()) {}

    void move() {
        for (Mover& mover : movers) {
            move_along(mover.x, mover.vx, mover.radius);
            move_along(mover.y, mover.vy, mover.radius);
        }
        answer = {};
    }

    void test(std::uint32_t a, std::uint32_t b) {
        const double dx = movers[a].x - movers[b].x;
        const double dy = movers[a].y - movers[b].y;
        const double reach = movers[a].radius + movers[b].radius;
        if (dx * dx + dy * dy < reach * reach) answer.add(a, b);
    }

    void race(const std::function<void()>& find_pairs) {
        const auto tick = [&] {
            move();
            find_pairs();
        };
        for (int i = 0; i < warm_ticks; ++i) tick();
        contend(answer, 1, tick);
    }

    double side;
    std::vector<Mover> movers;
    Answer answer;

private:
    void move_along(double& place, double& speed, double radius) const {
        place += speed;
        if (place >= radius && place <= side - radius) return;
        place = 2 * (place < radius ? radius : side - radius) - place;
        speed = -speed;
    }
};

/// For CGAL. Floats hold the workloads' coordinates near the origin exactly, and it sorts them faster than doubles.
template <class Number>
struct NumberedBox {
    using NT = Number;
    using ID = std::uint32_t;

    static int dimension() { return 2; }
    [[nodiscard]] ID id() const { return index; }
    [[nodiscard]] NT min_coord(int axis) const { return low[axis]; }
    [[nodiscard]] NT max_coord(int axis) const { return high[axis]; }

    std::array<NT, 2> low;
    std::array<NT, 2> high;
    ID index;
};

void race_cgal(Swarm swarm, int cutoff);
void race_chipmunk(Swarm swarm, int cell);

/// CGAL's boxes with Box2D's test of polygons, on a scene file.
void race_spinners(const std::string& path, int cutoff);

/// `job` is "distance" or "manifold" for yes or no, or "depth".
void race_box2d_polygons(Workload& workload, const std::string& job);

}  // namespace bench
