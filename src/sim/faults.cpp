#include "sim/faults.hpp"

#include "text/format.hpp"

namespace hitlab {

Error too_many(std::size_t limit, const char* what) {
    return Error{format("more than %s %s in one tick; spread the bodies out or use fewer",
                        grouped(static_cast<long long>(limit)).c_str(), what)};
}

bool overworked(Run& run, Workspace& work) {
    if (run.fault) return true;
    if (run.paths.leg_count() - run.paths.bent().size() > max_turns) {
        run.fault = Error{format("bodies turn more than %s times in one tick; make them fewer or slower",
                                 grouped(max_turns).c_str())};
    } else if (work.deadline.passed()) {
        run.fault = Error{format("one tick takes more than %s seconds; use fewer or simpler bodies, or spread them out",
                                 number(max_tick_seconds).c_str())};
    }
    return run.fault.has_value();
}

}  // namespace hitlab
