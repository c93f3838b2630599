#pragma once

#include <string>

#include "core/methods/owned_subject.hpp"
#include "hitlab/error_map.hpp"

namespace hitlab {

// The long work on one pair, as functions for Jobs.

struct PairRequest {
    OwnedSubject a;
    OwnedSubject b;
    Detection detection;
    double patience_ms = 0;  ///< if above zero, a map that takes longer is left as a draft
};

struct MapAnswer {
    ErrorMap map;
    std::optional<Error> refusal;
};
MapAnswer draw_map(const PairRequest& request, const Drafting<MapAnswer>& progress);

ErrorTable count_methods(const PairRequest& request, const Drafting<ErrorTable>& progress);

/// By listed method, the nanoseconds of one verdict on this machine. The positions are spread over those at which the
/// two bounding boxes meet, since a broad phase spares the test at all others.
using Costs = std::vector<double>;
Costs time_methods(const PairRequest& request, const Drafting<Costs>& progress);

/// A cost against the exact test's: "1×", "3×", "10×", "1/3" and so on. It is rounded towards 1, so that two timings
/// must differ by far more than noise before either is called the dearer.
std::string coarse_ratio(double cost, double exact_cost);

}  // namespace hitlab
