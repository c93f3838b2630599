#pragma once

#include <string>
#include <vector>

#include "text/json.hpp"

namespace hitlab {

/// Internal: a document as one array, each list or object followed by all that is in it. A tree of allocated nodes
/// would take several times the memory, which a million bodies do not leave.
struct JsonTape {
    struct Extent {
        std::uint32_t size;  ///< bytes of a text, or items
        std::uint32_t at;    ///< where a text starts in `texts`, or the node past the last item
    };

    struct Node {
        std::uint32_t kind : 3;
        std::uint32_t key : 29;  ///< an index into `keys`
        std::uint32_t line;
        union {
            double number;
            Extent extent;
        };
    };

    [[nodiscard]] std::string_view text(Extent extent) const { return {texts.data() + extent.at, extent.size}; }

    std::vector<Node> nodes;
    std::vector<Extent> keys{{0, 0}};
    std::string texts;
};

}  // namespace hitlab
