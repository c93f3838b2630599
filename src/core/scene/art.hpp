#pragma once

#include <algorithm>
#include <compare>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/scene/image.hpp"
#include "hitlab/shape.hpp"

namespace hitlab {

/// Which pixels are solid: those from `alpha` up and, with a key, of any other colour than it.
struct Solidity {
    int alpha = 1;
    std::optional<Color> key;

    friend bool operator==(const Solidity&, const Solidity&) = default;
};

/// In the channel in which they differ most, alpha aside.
inline int difference(Color a, Color b) {
    return std::max(std::abs(a.r - b.r), std::max(std::abs(a.g - b.g), std::abs(a.b - b.b)));
}

/// Sets the bits of a mask's row, from `left` on, for the solid ones among the pixels. The key has this `tolerance`.
void mark_solid(std::span<const Color> pixels, const Solidity& solidity, int tolerance, std::span<std::uint64_t> row,
                int left);

/// Whole pixels of a picture.
struct ImageRect {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    friend auto operator<=>(ImageRect, ImageRect) = default;
};

inline constexpr int max_frames = 65536;

/// A picture cut into a grid of equal frames, counted row by row.
struct SpriteArt {
    std::shared_ptr<const Image> image;  ///< null when only the silhouettes are known
    std::string file;                    ///< the image as it was encoded, for saving it unchanged
    Solidity solidity;
    int columns = 1;
    int rows = 1;
    std::vector<std::shared_ptr<const Mask>> masks;  ///< one a frame
};

/// The same picture under another rule, without decoding it again.
std::shared_ptr<const SpriteArt> with_solidity(SpriteArt art, Solidity solidity);

inline Sprite sprite_of(const std::shared_ptr<const SpriteArt>& art, int frame = 0) {
    return {art->masks[frame], art, frame};
}

}  // namespace hitlab
