#include "core/geometry/tiles.hpp"
#include "io/image/codec.hpp"
#include "io/scene/builtin_art.hpp"
#include "io/scene/format/silhouette.hpp"
#include "io/scene/format/writer.hpp"
#include "io/text/bytes.hpp"

namespace hitlab {
namespace {

/// Null for a bare mask, and for one that has been painted over since it was cut.
const SpriteArt* art_of(const Sprite& sprite) {
    const SpriteArt* art = sprite.art.get();
    if (art == nullptr || static_cast<std::size_t>(sprite.frame) >= art->masks.size()) return nullptr;
    const std::shared_ptr<const Mask>& cut = art->masks[sprite.frame];
    return cut == sprite.mask || *cut == *sprite.mask ? art : nullptr;
}

const void* pixels_of(const Sprite& sprite) {
    if (const SpriteArt* art = art_of(sprite)) return art;
    return sprite.mask.get();
}

std::string data_url(const SpriteArt& art) {
    const std::string file = art.file.empty() ? encode_png(*art.image) : art.file;
    const char* type = file.starts_with("\xff\xd8") ? "jpeg"
                       : file.starts_with("GIF")    ? "gif"
                       : file.starts_with("BM")     ? "bmp"
                                                    : "png";
    return std::string{"data:image/"} + type + ";base64," + encode_base64(file);
}

void write_rows(SceneWriter& out, const Mask& mask) {
    out.key("rows").begin_list();
    for (int y = 0; y < mask.height(); ++y) {
        std::string row;
        for (int x = 0; x < mask.width(); ++x) row += mask.solid(x, y) ? '#' : '.';
        out.text(row);
    }
    out.end_list();
}

void write_pixels(SceneWriter& out, const Sprite& sprite) {
    const SpriteArt* art = art_of(sprite);
    const Mask& mask = *sprite.mask;
    const BuiltinArt* builtin = art != nullptr ? find_builtin_art(*art) : nullptr;
    const int readable_side = out.style.terse ? 16 : 100;
    if (builtin != nullptr || (is_imported(sprite) && !out.style.silhouettes)) {
        out.key("image").text(builtin != nullptr ? "art:" + std::string{builtin->name} : data_url(*art));
        out.put("alpha", art->solidity.alpha, Solidity{}.alpha);
        out.put("key", art->solidity.key);
    } else if ((art == nullptr || art->masks.size() == 1) && std::max(mask.width(), mask.height()) <= readable_side) {
        write_rows(out, mask);
    } else {
        out.key("size").begin_list().whole(mask.width()).whole(mask.height()).end_list();
        out.key("silhouette").text(art != nullptr ? pack_silhouettes(art->masks) : pack_silhouettes({&sprite.mask, 1}));
    }
    if (art != nullptr && art->masks.size() > 1) {
        out.key("grid").begin_list().whole(art->columns).whole(art->rows).end_list();
    }
}

void collect(const Shape& shape, bool with_sheets, std::vector<const Sprite*>& sprites) {
    if (const auto* tiles = std::get_if<Tiles>(&shape); tiles != nullptr && with_sheets) {
        for (const Sprite& sheet : tiles->grid->sheets) sprites.push_back(&sheet);
    }
    if (const auto* sprite = std::get_if<Sprite>(&shape)) sprites.push_back(sprite);
    if (const auto* compound = std::get_if<Compound>(&shape)) {
        for (const Part& part : compound->parts) collect(part.shape, with_sheets, sprites);
    }
}

void collect(const Body& body, bool with_sheets, std::vector<const Sprite*>& sprites) {
    collect(body.shape, with_sheets, sprites);
    for (const Hitbox& hitbox : body.hitboxes) collect(hitbox.part.shape, with_sheets, sprites);
}

}  // namespace

std::vector<const Sprite*> sprites_in(const Scene& scene, bool with_sheets) {
    std::vector<const Sprite*> sprites;
    for (const Body& body : scene.bodies) collect(body, with_sheets, sprites);
    for (const Spawner& spawner : scene.spawners) collect(spawner.body, with_sheets, sprites);
    return sprites;
}

bool is_imported(const Sprite& sprite) {
    const SpriteArt* art = art_of(sprite);
    return art != nullptr && art->image && find_builtin_art(*art) == nullptr;
}

void write_sprite(SceneWriter& out, const Sprite& sprite) {
    const auto named = out.sprite_names.find(pixels_of(sprite));
    if (named != out.sprite_names.end()) {
        out.key("use").text(named->second);
    } else {
        write_pixels(out, sprite);
    }
    if (art_of(sprite) != nullptr) out.put("frame", sprite.frame);
}

void write_shared_sprites(SceneWriter& out, const Scene& scene) {
    const std::vector<const Sprite*> sprites = sprites_in(scene, !out.style.silhouettes);
    std::map<const void*, int> uses;
    for (const Sprite* sprite : sprites) ++uses[pixels_of(*sprite)];
    for (const Sprite* sprite : sprites) {
        const void* pixels = pixels_of(*sprite);
        const SpriteArt* art = art_of(*sprite);
        if (std::exchange(uses[pixels], 0) < 2 || (art != nullptr && find_builtin_art(*art) != nullptr)) continue;
        if (out.sprite_names.empty()) out.key("sprites").begin_object();
        const std::string name = "sprite" + std::to_string(out.sprite_names.size() + 1);
        out.sprite_names[pixels] = name;
        out.key(name).begin_object();
        write_pixels(out, *sprite);
        out.end_object();
    }
    if (!out.sprite_names.empty()) out.end_object();
}

}  // namespace hitlab
