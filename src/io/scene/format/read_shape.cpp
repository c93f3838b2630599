#include "core/text/format.hpp"
#include "io/scene/format/reader.hpp"
#include "io/scene/format/silhouette.hpp"

namespace hitlab {
namespace {

/// Reads the members of each kind of shape. Whether their values make a shape is for `make_collider` to say.
class ShapeReader {
public:
    ShapeReader(SceneReader& reader, Fields& fields, int depth) : reader_(reader), fields_(fields), depth_(depth) {}

    void operator()(Point& /*point*/) {}
    void operator()(Circle& circle) { size("radius", circle.radius); }

    void operator()(Box& box) {
        size("width", box.width);
        size("height", box.height);
    }

    void operator()(Ellipse& ellipse) {
        size("rx", ellipse.rx);
        size("ry", ellipse.ry);
    }

    void operator()(Segment& segment) { ends(segment.a, segment.b); }

    void operator()(Capsule& capsule) {
        ends(capsule.a, capsule.b);
        size("radius", capsule.radius);
    }

    void operator()(Polygon& polygon) {
        polygon.points = read_points(reader_, fields_.required("points"), "vertices", limits::polygon_vertices);
        std::size_t total = polygon.points.size();
        for (const Json hole : reader_.list(fields_["holes"], "holes", limits::polygon_vertices)) {
            total += hole.size();
            if (total > limits::polygon_vertices) {
                return reader_.fail(hole, "too many vertices in one polygon and its holes; the limit is " +
                                              grouped(limits::polygon_vertices));
            }
            polygon.holes.push_back(read_points(reader_, hole, "vertices", limits::polygon_vertices));
        }
    }

    void operator()(Bezier& bezier) {
        bezier.points = read_points(reader_, fields_.required("points"), "control points", 4);
        reader_.read(fields_["radius"], bezier.radius, 0, limits::coordinate);
    }

    void operator()(Sprite& sprite) {
        sprite = read_sprite(reader_, fields_);
        // Bodies share what is prepared from a mask, but each compound prepares its own.
        if (depth_ > 0 && sprite.mask) {
            reader_.spend_pixels(fields_.object(), std::int64_t{sprite.mask->width()} * sprite.mask->height() / 16);
            reader_.spend_details(fields_.object(), count_runs(*sprite.mask));
        }
    }

    void operator()(Compound& compound) {
        if (depth_ >= limits::nesting) {
            reader_.fail(fields_.object(),
                         fmt::format("compounds are nested too deeply; the limit is {}", limits::nesting));
        }
        for (const Json item : reader_.list(fields_.required("parts"), "parts", limits::parts)) {
            if (!reader_.spend_details(item, 1)) return;
            Fields part(reader_, item);
            part["name"];  // a part is written like a body, and may well be labelled like one
            compound.parts.push_back(read_part(reader_, part, depth_ + 1));
        }
    }

    void operator()(Tiles& tiles) { tiles = read_tiles(reader_, fields_); }

private:
    void size(std::string_view key, double& target) {
        reader_.read(fields_.required(key), target, 0, 2 * limits::coordinate);
    }

    void ends(Vec2& a, Vec2& b) {
        reader_.read(fields_.required("a"), a, limits::coordinate);
        reader_.read(fields_.required("b"), b, limits::coordinate);
    }

    SceneReader& reader_;
    Fields& fields_;
    int depth_;
};

Shape read_shape(SceneReader& reader, Json json, int depth) {
    Fields fields(reader, json);
    std::size_t kind = 0;
    reader.read_choice(fields.required("type"), kind, "shape", shape_names);
    Shape shape = blank_shape(kind);
    std::visit(ShapeReader{reader, fields, depth}, shape);
    return shape;
}

Result<Collider> collider_of(const Shape& shape, SpriteCache& cache) {
    const auto* sprite = std::get_if<Sprite>(&shape);
    if (sprite == nullptr) return make_collider(shape);
    const auto known = cache.colliders.find(sprite->mask.get());
    if (known != cache.colliders.end()) return known->second;
    Result<Collider> collider = make_collider(shape);
    if (collider && sprite->mask.use_count() > 2) cache.colliders.emplace(sprite->mask.get(), *collider);
    return collider;
}

}  // namespace

Part read_part(SceneReader& reader, Fields& fields, int depth) {
    Part part{read_shape(reader, fields.required("shape"), depth), {}};
    reader.read(fields["position"], part.pose.position, limits::coordinate);
    reader.read(fields["angle"], part.pose.angle, -limits::coordinate, limits::coordinate);
    reader.read(fields["scale"], part.pose.scale, limits::min_scale, limits::max_scale);
    reader.read(fields["flip"], part.pose.flip);
    return part;
}

void check_shape(SceneReader& reader, Json json, const Shape& shape, double scale) {
    if (reader.error()) return;
    if (!reader.collider || reader.collider->shape() != shape) {
        const Result<Collider> collider = collider_of(shape, reader.cache);
        if (!collider) return reader.fail(json, collider.error().message);
        reader.collider = *collider;
        const Aabb box = merged(frame_bounds({&*collider, {}}), Vec2{});
        reader.reach = std::max({-box.min.x, -box.min.y, box.max.x, box.max.y});
    }
    if (reader.reach * scale > 2 * limits::coordinate) {
        reader.fail(json,
                    "at its scale this shape reaches too far; the limit is " + grouped(2'000'000'000) + " pixels");
    }
}

}  // namespace hitlab
