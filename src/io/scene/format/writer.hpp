#pragma once

#include <map>
#include <string>

#include "hitlab/scene.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab {

// The parts of the scene writer.

struct SceneStyle {
    bool terse = false;        ///< for a link, which nobody reads
    bool silhouettes = false;  ///< in place of imported pictures
};

class SceneWriter : public JsonWriter {
public:
    explicit SceneWriter(SceneStyle wanted = {}) : style(wanted) {}

    // Members that are left out while they have their usual value.
    void put(std::string_view name, double value, double usual = 0);
    void put_flag(std::string_view name, bool value, bool usual = false);
    void put(std::string_view name, Vec2 value);
    void put(std::string_view name, std::string_view value, std::string_view usual = {});
    void put(std::string_view name, const std::optional<Color>& color);

    /// Left out when it is empty.
    template <class Item, class Write>
    void put_list(std::string_view name, const std::vector<Item>& items, Write write) {
        if (items.empty()) return;
        key(name).begin_list();
        for (const Item& item : items) write(*this, item);
        end_list();
    }

    SceneStyle style;
    /// The names under which pixels that several shapes share have been written, by `pixels_of`.
    std::map<const void*, std::string> sprite_names;
};

/// Without spaces.
std::string scene_json(const Scene& scene, SceneStyle style);

/// Whether a position of [0, 0] is written, for people to change.
enum class Origin : std::uint8_t { left_out, shown, of_parts_too };

void write_body(SceneWriter& out, const Body& body, Origin origin);
/// The members `shape`, `position`, `angle`, `scale` and `flip`.
void write_part(SceneWriter& out, const Shape& shape, const Pose& pose, Origin origin = Origin::left_out);
void write_points(SceneWriter& out, const std::vector<Vec2>& points);
/// The members of a sprite but for its type.
void write_sprite(SceneWriter& out, const Sprite& sprite);
void write_tiles(SceneWriter& out, const Tiles& tiles);
void write_input(SceneWriter& out, const std::vector<HeldKeys>& input);
void write_goal(SceneWriter& out, const Goal& goal);
/// The member `sprites`, with the pixels that would otherwise be written more than once.
void write_shared_sprites(SceneWriter& out, const Scene& scene);

/// Every sprite of the scene's bodies, parts, hitboxes and spawners, in order; and the sheets of its tiles.
std::vector<const Sprite*> sprites_in(const Scene& scene, bool with_sheets = true);
/// Whether it has a picture that is not built in.
bool is_imported(const Sprite& sprite);

}  // namespace hitlab
