#include "io/scene/answer_json.hpp"

#include "io/text/json_writer.hpp"

namespace hitlab {
namespace {

void write_truth(const Placed& a, const Placed& b, JsonWriter& out) {
    const Gap between = gap(a, b);
    out.key("relation").text(relation_names[static_cast<std::size_t>(relate(a, b))]);
    out.key("distance").number(between.distance);
    if (std::isfinite(between.distance)) {
        out.key("closest").begin_list().point(between.on_a).point(between.on_b).end_list();
    }
    if (const std::optional<Penetration> found = penetration(a, b)) {
        out.key("depth").number(found->depth).key("normal").point(found->normal).key("contacts").begin_list();
        for (const Vec2 point : found->contacts) out.point(point);
        out.end_list();
    }
}

void write_region(const std::optional<Aabb>& region, JsonWriter& out) {
    if (!region) {
        out.key("region").null();
        return;
    }
    out.key("region").begin_list().number(region->min.x).number(region->min.y);
    out.number(region->size().x).number(region->size().y).end_list();
}

void write_impact(const std::optional<Impact>& impact, JsonWriter& out) {
    if (!impact) {
        out.key("time").null();
        return;
    }
    out.key("time").number(impact->time).key("impact").begin_object();
    out.key("point").point(impact->point).key("normal").point(impact->normal).end_object();
}

void write_pair_answer(const Question& question, JsonWriter& out) {
    const auto& [a, b, a_motion, b_motion, detection, swept, ray] = question;
    out.key("hit").flag(hits(a.subject(), b.subject(), detection));
    write_truth(a.placed(), b.placed(), out);
    if (detection.mode == Mode::bounds) write_region(common_region(a.placed(), b.placed(), detection.touching), out);
    if (detection.mode == Mode::pixel) out.key("pixels").whole(common_pixels(a.placed(), b.placed()));
    if (swept) write_impact(first_hit(a.subject(), a_motion, b.subject(), b_motion, detection), out);
}

void write_ray(const Ray& ray, const Question& question, JsonWriter& out) {
    const std::optional<Impact> impact = cast_ray(ray.from, ray.to, question.a.subject(), question.detection);
    out.key("hit").flag(impact.has_value());
    write_impact(impact, out);
}

}  // namespace

std::string answer_json(const Question& question) {
    const CertaintyScope scope;
    JsonWriter out;
    out.begin_object();
    if (question.ray) {
        write_ray(*question.ray, question, out);
    } else {
        write_pair_answer(question, out);
    }
    if (!scope.certain()) out.key("certain").flag(false);
    return out.end_object().take();
}

}  // namespace hitlab
