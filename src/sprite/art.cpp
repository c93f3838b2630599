#include "sprite/art.hpp"

#include "text/format.hpp"

namespace hitlab {
namespace {

void cut_masks(SpriteArt& art) {
    const int width = art.image->width / art.columns;
    const int height = art.image->height / art.rows;
    art.masks.clear();
    for (int row = 0; row < art.rows; ++row) {
        for (int column = 0; column < art.columns; ++column) {
            const ImageRect cell{column * width, row * height, width, height};
            art.masks.push_back(std::make_shared<const Mask>(mask_of(*art.image, art.solidity, cell)));
        }
    }
}

}  // namespace

Mask mask_of(const Image& image, const Solidity& solidity, ImageRect part) {
    Mask mask(part.width, part.height);
    for (int y = 0; y < part.height; ++y) {
        const std::span<std::uint64_t> words = mask.row(y);
        for (int x = 0; x < part.width; ++x) {
            words[x / 64] |= std::uint64_t{is_solid(image.at(part.x + x, part.y + y), solidity)} << (x % 64);
        }
    }
    return mask;
}

Result<std::shared_ptr<const SpriteArt>> make_art(std::string file, Solidity solidity, int columns, int rows) {
    if (columns < 1 || rows < 1 || std::int64_t{columns} * rows > max_frames) {
        return Error{format("a grid of %d x %d frames is not possible: use from 1 to %s frames", columns, rows,
                            grouped(max_frames).c_str())};
    }
    Result<Image> image = decode_image(file);
    if (!image) return image.error();
    if (columns > image->width || rows > image->height) {
        return Error{format("an image of %d x %d pixels cannot be cut into %d x %d frames", image->width, image->height,
                            columns, rows)};
    }
    SpriteArt art{std::make_shared<const Image>(std::move(*image)), std::move(file), solidity, columns, rows};
    cut_masks(art);
    return std::make_shared<const SpriteArt>(std::move(art));
}

std::shared_ptr<const SpriteArt> with_solidity(const SpriteArt& art, Solidity solidity) {
    SpriteArt changed = art;
    changed.solidity = solidity;
    if (changed.image) cut_masks(changed);
    return std::make_shared<const SpriteArt>(std::move(changed));
}

}  // namespace hitlab
