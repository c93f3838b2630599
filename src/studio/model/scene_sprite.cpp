#include "studio/model/scene_sprite.hpp"

#include <algorithm>

#include "core/text/format.hpp"
#include "io/export/hitboxes.hpp"
#include "io/image/codec.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

/// Nothing for a shape that the studio cannot measure.
std::optional<FitKind> kind_of(const Part& hitbox) {
    std::optional<FitKind> kind;
    const std::vector<Part> shapes = leaves(hitbox);
    for (const Part& leaf : shapes) {
        if (extent(leaf).empty()) return std::nullopt;
        kind = std::holds_alternative<Circle>(leaf.shape) ? (shapes.size() > 1 ? FitKind::circles : FitKind::circle)
               : std::holds_alternative<Box>(leaf.shape)  ? (leaf.pose.angle != 0 ? FitKind::turned_box : FitKind::box)
               : std::holds_alternative<Capsule>(leaf.shape) ? FitKind::capsule
                                                             : FitKind::polygon;
    }
    return kind;
}

/// The masks in a grid, in a plain colour.
Image silhouettes(std::span<const std::shared_ptr<const Mask>> masks, int columns) {
    const int width = masks.front()->width();
    const int height = masks.front()->height();
    Image image = clear_image(width * columns, height * (static_cast<int>(masks.size()) / columns));
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const Mask& mask = *masks[y / height * columns + x / width];
            if (mask.solid(x % width, y % height)) image.at(x, y) = {110, 140, 180};
        }
    }
    return image;
}

/// A PNG of the frames and no more, so that a grid gives just those.
std::string picture_of(const Sprite& sprite, const SpriteArt* art) {
    if (art == nullptr) return encode_png(silhouettes({&sprite.mask, 1}, 1));
    if (!art->image) return encode_png(silhouettes(art->masks, art->columns));
    const Image& image = *art->image;
    const ImageSize size{art->columns * sprite.mask->width(), art->rows * sprite.mask->height()};
    const bool is_plain = art->file.starts_with("\x89PNG") && art->file.find("acTL") > art->file.find("IDAT");
    if (is_plain && size.width == image.width && size.height == image.height) return art->file;
    Image used = clear_image(size.width, size.height);
    for (int y = 0; y < used.height; ++y) std::copy_n(image.row(y).data(), used.width, &used.at(0, y));
    return encode_png(used);
}

/// A mask that was painted over is no longer its art's.
const SpriteArt* art_of(const Sprite& sprite) {
    return sprite.art && *sprite.art->masks[sprite.frame] == *sprite.mask ? sprite.art.get() : nullptr;
}

}  // namespace

std::string mark_of(const Sprite& sprite) {
    const SpriteArt* art = art_of(sprite);
    std::string sums = fmt::format("{} {}", sprite.mask->width(), sprite.mask->height());
    for (const auto& mask : art != nullptr ? std::span(art->masks) : std::span(&sprite.mask, 1)) {
        const std::span<const std::uint64_t> first = mask->row(0);
        sums +=
            std::to_string(crc32({reinterpret_cast<const char*>(first.data()), first.size_bytes() * mask->height()}));
    }
    return fmt::format("{:08x}", crc32(sums));
}

Opening opening_of(const Sprite& sprite, std::string_view name) {
    const SpriteArt* art = art_of(sprite);
    Opening opening{.title = std::string(name.empty() ? "sprite" : name), .mark = mark_of(sprite), .own = false};
    std::string file = opening.title + ".png";
    std::ranges::replace_if(
        file, [](char letter) { return letter == '/' || letter == '\\'; }, '_');
    opening.files[file] = std::make_shared<const std::string>(picture_of(sprite, art));
    opening.project.art.paths = {file};
    if (art != nullptr && art->masks.size() > 1)
        opening.project.art.grid = {sprite.mask->width(), sprite.mask->height()};
    if (art != nullptr && art->image) opening.project.cutout.solidity = art->solidity;
    return opening;
}

Opening opening_of(const Body& body) {
    const auto& sprite = std::get<Sprite>(body.shape);
    const BuiltinArt* builtin = sprite.art ? find_builtin_art(*sprite.art) : nullptr;
    Opening opening = opening_of(sprite, builtin != nullptr ? builtin->name : body.name);
    const Pose corner{Vec2{sprite.mask->width() + 0.0, sprite.mask->height() + 0.0} / 2};
    std::vector<HitboxRule>& rules = opening.project.hitboxes;
    for (const Hitbox& hitbox : body.hitboxes) {
        const std::optional<FitKind> kind = kind_of(hitbox.part);
        if (!kind || rules.size() == max_rules || (!opening.project.art.grid && hitbox.frame.value_or(0) > 0)) continue;
        const Part part = exporting::baked({hitbox.part.shape, compose(corner, hitbox.part.pose)});
        const bool on_all = !hitbox.frame || !opening.project.art.grid;
        const std::string frame = std::to_string(hitbox.frame.value_or(0));
        const auto has_room = [&](const HitboxRule& rule) {
            return !on_all && !rule.shape && !rule.drawn.contains(frame);
        };
        // Two shapes of one name on a frame need two names here.
        std::string name = hitbox.name;
        auto rule = std::ranges::find(rules, name, &HitboxRule::name);
        for (int number = 2; rule != rules.end() && !has_room(*rule); ++number)
            rule = std::ranges::find(rules, name = fmt::format("{}{}", hitbox.name, number), &HitboxRule::name);
        if (rule == rules.end()) rule = rules.insert(rule, {.name = name, .frames = {}, .kind = *kind});
        rule->frames.push_back(on_all ? "*" : frame);
        if (on_all) rule->shape = part;
        if (!on_all) rule->drawn[frame] = part;
    }
    return opening;
}

}  // namespace hitlab
