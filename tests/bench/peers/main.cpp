// bench_peers WORKLOAD PEER SETTING: the native libraries that hitlab is measured against.

#include "peers/peers.hpp"

int main(int count, [[maybe_unused]] char** words) {
    if (count != 4) bench::quit("usage: bench_peers WORKLOAD cgal|chipmunk|spinners|box2d SETTING");
#ifdef HITLAB_HAS_PEERS
    bench::Workload workload{words[1]};
    const std::string peer = words[2];
    const std::string setting = words[3];
    if (peer == "cgal") {
        race_cgal(bench::Swarm{workload}, std::stoi(setting));
    } else if (peer == "chipmunk") {
        race_chipmunk(bench::Swarm{workload}, std::stoi(setting));
    } else if (peer == "spinners") {
        bench::race_spinners(words[1], std::stoi(setting));
    } else {
        race_box2d_polygons(workload, setting);
    }
#else
    bench::quit("CGAL, Chipmunk or Box2D was missing when this was built; ./run bench installs them");
#endif
}
