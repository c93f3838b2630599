#pragma once

#include "core/fitting/problem.hpp"

namespace hitlab {

/// Fits several hitboxes to one mask, which must have a solid pixel. The freer shapes start from the plainer ones, so
/// each is kept; the order of asking makes no difference.
class Fitter {
public:
    Fitter(Mask mask, const FitSettings& settings) : problem_(std::move(mask), settings) {}

    /// Once the progress has said no, this and all later fits mean nothing.
    const Fit& fit(FitKind kind, const Progress& progress = {});

    [[nodiscard]] const Mask& mask() const { return problem_.mask; }
    [[nodiscard]] const FitSettings& settings() const { return problem_.settings; }

private:
    Part search(FitKind kind, const Progress& progress);

    fitting::Problem problem_;
    std::array<std::optional<Fit>, fit_names.size()> fits_;
};

}  // namespace hitlab
