#include "core/sim/workspace.hpp"

#include "core/broadphase/buffer.hpp"
#include "core/text/format.hpp"

namespace hitlab {

void Workspace::begin(TickStage stage) {
    steps_to_poll = 1;
    cancelled.reset();
    enter(stage);
}

void Workspace::forget_bodies() {
    boxes.clear();
    pieces.clear();
    progress.clear();
    has_still_boxes = false;
}

bool Workspace::poll() {
    if (cancelled) return true;
    const Result<int> steps = extensions.watcher ? extensions.watcher->poll() : 16;
    if (!steps) cancelled = steps.error();
    steps_to_poll = steps ? *steps : 1;
    return cancelled.has_value();
}

std::size_t Workspace::memory_bytes() const {
    return broad_phase->memory_bytes() + tree.memory_bytes() + obstacle_tree.memory_bytes() + graph.memory_bytes() +
           island.memory_bytes() + (pile_phase != nullptr ? pile_phase->memory_bytes() : 0) +
           (true_phase != nullptr ? true_phase->memory_bytes() : 0) +
           bytes_of(boxes, pieces, still_near, found, spare, begun, begin_times, end_times, jump_times, seeds, solved,
                    pile_boxes, touches, obstacles, obstacle_boxes, obstacles_near, collisions, progress, nearby,
                    true_boxes, hit);
}

Error too_many(std::size_t limit, const char* what) {
    return Error{fmt::format("more than {} {} in one tick; spread the bodies out or use fewer", grouped(limit), what)};
}

bool overworked(Run& run, Workspace& work) {
    if (run.fault) return true;
    if (run.paths.leg_count() - run.paths.bent().size() > max_bounces) {
        run.fault = Error{
            fmt::format("bodies turn more than {} times in one tick; make them fewer or slower", grouped(max_bounces))};
    } else if (work.poll()) {
        run.fault = work.cancelled;
    }
    return run.fault.has_value();
}

}  // namespace hitlab
