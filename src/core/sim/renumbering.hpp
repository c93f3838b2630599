#pragma once

#include <optional>
#include <span>
#include <vector>

#include "hitlab/scene.hpp"

namespace hitlab {

/// For each body of an edited scene and then each spawner, its place in that same order before; nothing for a new one.
using Origins = std::vector<std::optional<BodyId>>;

/// Fills in what the `origins` of `Simulation::amend` may leave out.
Origins whole_origins(const Scene& before, const Scene& after, std::span<const std::optional<BodyId>> origins);

/// Follows the bodies of a run through an edit of its scene.
class Renumbering {
public:
    Renumbering(const Scene& before, const Scene& after, std::span<const std::optional<BodyId>> origins);

    /// Nothing for a body that is gone.
    [[nodiscard]] std::optional<BodyId> operator()(BodyId before) const;
    [[nodiscard]] std::optional<BodyPair> operator()(BodyPair before) const;

private:
    struct Block {
        BodyId first_before = 0;
        BodyId first = 0;
        BodyId count = 0;
    };

    std::vector<Block> blocks_;  ///< in their order before
};

}  // namespace hitlab
