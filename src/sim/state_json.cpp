#include "sim/simulation.hpp"
#include "text/format.hpp"
#include "text/json.hpp"

namespace hitlab {

std::string state_json(const Simulation& simulation) {
    std::string counters;
    for (std::size_t i = 0; i < simulation.counters().size(); ++i) {
        counters += format("%s%s:%lld", i > 0 ? "," : "", quoted(simulation.scene().counters[i].name).c_str(),
                           static_cast<long long>(simulation.counters()[i]));
    }
    return format(R"({"tick":%lld,"hash":"%016llx","pairs":%zu,"hits":%lld,"counters":{%s}})",
                  static_cast<long long>(simulation.tick()), static_cast<unsigned long long>(simulation.hash()),
                  simulation.pair_count(), static_cast<long long>(simulation.hits()), counters.c_str());
}

}  // namespace hitlab
