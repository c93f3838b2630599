#pragma once

#include "gui/model/jobs.hpp"
#include "studio/model/document.hpp"

namespace hitlab {

/// Has the fits of one sheet worked out in jobs.
class FitStore {
public:
    /// Forgets everything if the pixels are others than before.
    void use(const StudioDocument& document);

    /// Takes in what has been found, and sees that the first of the orders which are not ready are being worked on.
    /// False when there is nothing to wait for.
    bool work(std::span<const FitOrder> orders, Jobs& jobs);

    /// Asking it measures, and so changes it.
    mutable FitCache cache;

private:
    Job<std::vector<Fit>> job_;
    std::vector<FitRecipe> asked_;  ///< of the job
};

/// For each shape, the nanoseconds that the exact test takes on this machine, for two copies whose bounds meet.
/// Nothing for a shape that cannot collide.
using ShapeCosts = std::vector<std::optional<double>>;
ShapeCosts time_shapes(const std::vector<Part>& parts, const Drafting<ShapeCosts>& progress);

}  // namespace hitlab
