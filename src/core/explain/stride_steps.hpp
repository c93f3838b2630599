#pragma once

#include <string>
#include <vector>

#include "core/explain/diagram.hpp"
#include "core/hero/misstep.hpp"

namespace hitlab {

struct StrideStep {
    std::string sentence;
    Diagram diagram;  ///< in the world
};

/// One tick of a hero: what it wanted, each thing that its resolver did, and the verdict.
std::vector<StrideStep> explain_stride(const Stride& stride);

}  // namespace hitlab
