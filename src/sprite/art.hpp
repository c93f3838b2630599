#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "geometry/shape.hpp"
#include "sprite/image.hpp"

namespace hitlab {

/// Which pixels are solid: with a key, those of any other colour; otherwise those from `alpha` up.
struct Solidity {
    int alpha = 1;
    std::optional<Color> key;

    friend bool operator==(const Solidity&, const Solidity&) = default;
};

/// A picture cut into a grid of equal frames, counted row by row.
struct SpriteArt {
    std::shared_ptr<const Image> image;  ///< null when only the silhouettes are known
    std::string file;                    ///< the image as it was encoded, for saving it unchanged
    Solidity solidity;
    int columns = 1;
    int rows = 1;
    std::vector<std::shared_ptr<const Mask>> masks;  ///< one a frame
};

/// Decodes `file` and cuts its masks.
Result<std::shared_ptr<const SpriteArt>> make_art(std::string file, Solidity solidity, int columns = 1, int rows = 1);

/// The same picture under another rule, without decoding it again.
std::shared_ptr<const SpriteArt> with_solidity(const SpriteArt& art, Solidity solidity);

inline Sprite sprite_of(const std::shared_ptr<const SpriteArt>& art, int frame = 0) {
    return {art->masks[frame], art, frame};
}

}  // namespace hitlab
