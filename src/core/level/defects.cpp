#include "core/level/defects.hpp"

#include <algorithm>

#include "core/geometry/box_tree.hpp"
#include "core/hero/resolver.hpp"
#include "core/scene/hero.hpp"
#include "core/text/format.hpp"

namespace hitlab {
namespace {

/// In pixels: a difference that merging may itself have made.
constexpr double merging_error = 1e-3;

/// An edge, with what is solid on its right.
struct Face {
    Vec2 from;
    Vec2 to;

    [[nodiscard]] Vec2 along() const { return normalized(to - from); }
    [[nodiscard]] Vec2 outward() const { return -perpendicular(along()); }
    [[nodiscard]] Aabb box() const { return merged(Aabb{from, from}, to); }
};

double extent_along(Vec2 size, Vec2 axis) { return size.x * std::abs(axis.x) + size.y * std::abs(axis.y); }

class Inspector {
public:
    Inspector(const Terrain& terrain, const Yardstick& yardstick) : yardstick_(yardstick) {
        for (const Polygon& polygon : terrain.one_way) find_lips(polygon.points);
        for (const Polygon& polygon : terrain.solid) {
            add_faces(polygon.points);
            for (const Ring& hole : polygon.holes) add_faces(hole);
        }
        std::vector<Aabb> boxes;
        boxes.reserve(faces_.size());
        for (const Face& face : faces_) boxes.push_back(face.box());
        tree_ = build_box_tree(boxes);
        for (std::uint32_t i = 0; i < faces_.size() && work_ > 0; ++i) look_across(i);
    }

    std::vector<Defect> defects() {
        std::vector<Defect> all;
        for (std::vector<Defect>& kind : found_) {
            std::sort(kind.begin(), kind.end(),
                      [](const Defect& a, const Defect& b) { return precedes(a.middle(), b.middle()); });
            all.insert(all.end(), kind.begin(), kind.end());
        }
        return all;
    }

private:
    void add(const Defect& defect) {
        std::vector<Defect>& kind = found_[static_cast<std::size_t>(defect.kind)];
        const auto is_same = [&](const Defect& other) {
            return length(other.middle() - defect.middle()) < yardstick_.hero.x / 2;
        };
        if (kind.size() < max_defects_of_a_kind && std::ranges::none_of(kind, is_same)) kind.push_back(defect);
    }

    void add_faces(const Ring& ring) {
        find_lips(ring);
        for (std::size_t i = 0; i < ring.size(); ++i) faces_.push_back({ring[i], ring[(i + 1) % ring.size()]});
    }

    /// A short edge that stands across the way of two longer ones.
    void find_lips(const Ring& ring) {
        for (std::size_t i = 0; i < ring.size(); ++i) {
            const auto edge = [&](std::size_t k) {
                return ring[(i + k + 1) % ring.size()] - ring[(i + k) % ring.size()];
            };
            const double size = length(edge(1));
            if (size > yardstick_.tolerance || size < merging_error ||
                std::min(length(edge(0)), length(edge(2))) <= size)
                continue;
            const Vec2 before = normalized(edge(0));
            const Vec2 after = normalized(edge(2));
            const bool zigzags = cross(before, edge(1)) * cross(edge(1), after) < 0;
            if (zigzags && dot(before, after) > 0.5 && std::min(dot(before, edge(1)), dot(after, edge(1))) < 0.7 * size)
                add({DefectKind::lip, ring[(i + 1) % ring.size()], ring[(i + 2) % ring.size()]});
        }
    }

    /// The first face on the way from one, and how far that is.
    std::pair<std::uint32_t, double> cast(std::uint32_t own, Vec2 from, Vec2 way, double reach) {
        std::pair nearest{own, reach};
        each_leaf(tree_, Face{from, from + way * reach}.box(), [&](std::uint32_t index) {
            --work_;
            const Vec2 edge = faces_[index].to - faces_[index].from;
            const Vec2 offset = faces_[index].from - from;
            if (index == own || cross(way, edge) == 0) return;
            const double distance = cross(offset, edge) / cross(way, edge);
            const double share = cross(offset, way) / cross(way, edge);
            if (share >= 0 && share <= 1 && distance > 0 && distance < nearest.second) nearest = {index, distance};
        });
        return nearest;
    }

    /// Measures to each face that is opposite this one, through the air or through the solid.
    void look_across(std::uint32_t own) {
        const Face& face = faces_[own];
        const Vec2 along = face.along();
        const double hero = extent_along(yardstick_.hero, face.outward());
        // A hero whose middle gets past the wall's in one tick is pushed out on the far side.
        const double thin = std::max(2 * extent_along(yardstick_.speed, face.outward()) - hero, 0.0);
        const double reach = std::max({hero, thin, yardstick_.tolerance + merging_error});
        each_leaf(tree_, grown(face.box(), reach), [&](std::uint32_t index) {
            const Face& other = faces_[index];
            if (--work_ < 0 || index <= own || dot(other.along(), along) > -0.98) return;
            const double first = std::max(dot(other.to - face.from, along), 0.0);
            const double last = std::min(dot(other.from - face.from, along), length(face.to - face.from));
            if (last - first <= yardstick_.tolerance) return;
            const Vec2 from = face.from + along * ((first + last) / 2);
            const bool through_air = cross(other.along(), from - other.from) < 0;
            const Vec2 way = through_air ? face.outward() : -face.outward();
            const auto [met, distance] = cast(own, from, way, reach);
            if (met != index) return;
            if (distance <= yardstick_.tolerance) {
                add({through_air ? DefectKind::gap : DefectKind::sliver, from, from + way * distance});
            } else if (distance < (through_air ? hero : thin) - merging_error) {
                add({through_air ? DefectKind::narrow : DefectKind::thin, from, from + way * distance});
            }
        });
    }

    Yardstick yardstick_;
    std::vector<Face> faces_;
    std::vector<BoxNode> tree_;
    std::array<std::vector<Defect>, defect_names.size()> found_;
    double work_ = 2e8;
};

}  // namespace

Yardstick yardstick_for(const Scene& scene) {
    Yardstick yardstick;
    if (const std::optional<BodyId> id = hero_of(scene)) {
        const Body& hero = scene.bodies[*id];
        if (const Result<Collider> shape = make_collider(hero_shape(hero)))
            yardstick.hero = box_around(hero_piece({&*shape, {{}, hero.pose.angle, hero.pose.scale}})).size();
        yardstick.speed = {gait_of(hero).speed, gait_of(hero).jump};
    }
    yardstick.tolerance = std::clamp(std::round(yardstick.hero.y / 16), 1.0, 4.0);
    return yardstick;
}

std::vector<Defect> find_defects(const Terrain& terrain, const Yardstick& yardstick) {
    return Inspector(terrain, yardstick).defects();
}

std::string title_of(const Defect& defect) {
    constexpr std::array<const char*, defect_names.size()> titles{"Lip", "Gap", "Sliver", "Narrow passage",
                                                                  "Thin wall"};
    return fmt::format("{} of {} px", titles[static_cast<std::size_t>(defect.kind)], num(defect.size()));
}

std::string_view consequence_of(DefectKind kind) {
    constexpr std::array<std::string_view, defect_names.size()> sentences{
        "A step too small to see. It stops a hero that has no step height.",
        "A hairline between two solids. Its sides are walls to catch on.",
        "A solid so thin that an engine may drop it, or miss it.", "The hero does not fit through.",
        "Without a sweep, the hero can be through it in one tick."};
    return sentences[static_cast<std::size_t>(kind)];
}

}  // namespace hitlab
