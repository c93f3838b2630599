#pragma once

#include <map>
#include <optional>
#include <string>

#include "core/scene/art.hpp"
#include "hitlab/scene.hpp"
#include "io/scene/limits.hpp"
#include "io/text/json_reader.hpp"

namespace hitlab {

// The parts of the scene reader. Each reads straight through, and the first error sticks.

/// What is costly to make, and can serve many shapes and documents.
struct SpriteCache {
    /// By the image's name or data, then by its settings.
    std::map<std::string, std::map<std::string, std::shared_ptr<const SpriteArt>>, std::less<>> pictures;
    /// Masks that are known to be sound. Each collider keeps its mask alive.
    std::map<const Mask*, Collider> colliders;
    std::int64_t pixels = 0;
};

class SceneReader : public JsonReader {
public:
    SceneReader(Warnings& warnings, const limits::Totals& totals, const FileReader& beside, SpriteCache& shared)
        : JsonReader(warnings), files(beside), cache(shared), totals_(totals) {}

    /// Count against the document's totals, before the work is done. False once there is an error.
    bool spend_pixels(Json at, std::int64_t count);
    bool spend_details(Json at, std::int64_t count);

    const FileReader& files;
    SpriteCache& cache;
    std::map<std::string_view, Sprite> sprites;  ///< the document's named ones
    std::vector<std::string_view> counter_names;
    std::vector<Json> body_references;  ///< names that some body should have
    std::optional<Collider> collider;   ///< of the last shape that was checked
    double reach = 0;                   ///< of that shape from its origin

private:
    limits::Totals totals_;
    std::int64_t pixels_ = 0;
    std::int64_t details_ = 0;
};

/// The bodies of a run and their behaviours, to be held against the limits.
struct BodyCensus {
    std::uint64_t bodies = 0;
    std::uint64_t behaviours = 0;

    void add(const Body& body, std::uint64_t copies);
    [[nodiscard]] std::optional<Error> excess() const;
};

Result<Scene> read_scene_within(const limits::Totals& totals, std::string_view bytes, Warnings& warnings,
                                const FileReader& files);

/// The reader may have read others before, and their totals count together.
Scene read_root(SceneReader& reader, Json json);
void read_detection(SceneReader& reader, Fields& fields, Detection& detection);
/// Leaves the body's collider in the reader.
Body read_body(SceneReader& reader, Json json);
/// The members `shape`, `position`, `angle`, `scale` and `flip`. Depth 0 is a body's own shape.
Part read_part(SceneReader& reader, Fields& fields, int depth);
/// Refuses a shape that has no meaning, or that is too large at this scale.
void check_shape(SceneReader& reader, Json json, const Shape& shape, double scale);
Sprite read_sprite(SceneReader& reader, Fields& fields);
Tiles read_tiles(SceneReader& reader, Fields& fields);
std::vector<HeldKeys> read_input(JsonReader& reader, Json json);
void read_view(SceneReader& reader, Json json, View& view, std::size_t body_count);
/// The members that the scene format and the JavaScript package have in common.
checking::Settings read_check_settings(JsonReader& reader, Fields& fields);
checking::Check read_check(JsonReader& reader, Json json);
Goal read_goal(JsonReader& reader, Json json);
Moment read_moment(SceneReader& reader, Json json, std::size_t body_count);

std::vector<Vec2> read_points(SceneReader& reader, Json json, std::string_view what, std::size_t max_count);
std::optional<Color> read_color(SceneReader& reader, Json json);
/// {"from": [x, y], "to": [x, y]}
Ray read_ends(SceneReader& reader, Json json, double reach = limits::coordinate);
/// The box between two such corners.
std::optional<Aabb> read_area(SceneReader& reader, Json json, double reach = limits::coordinate);

}  // namespace hitlab
