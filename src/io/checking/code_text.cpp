#include "io/checking/code_text.hpp"

#include <algorithm>
#include <cmath>

#include "core/checking/truth.hpp"
#include "core/text/format.hpp"
#include "io/checking/lines.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::checking {
namespace {

/// JSON of numbers, as a person would type it.
std::string as_literal(std::string_view json) {
    std::string text;
    for (const char letter : json) {
        if (letter == '}') text += ' ';
        if (letter != '"') text += letter;
        if (letter == '{' || letter == ':' || letter == ',') text += ' ';
    }
    return text;
}

std::string short_number(double value) {
    return std::isfinite(value) ? number(value, 4) : std::isnan(value) ? "NaN" : value > 0 ? "Infinity" : "-Infinity";
}

std::string fields_of(Kind kind) {
    if (has_vertices(kind)) return "{ points: [{ x, y }, ...] }";
    std::string text;
    for (const std::string_view field : field_names(kind)) text += (text.empty() ? "{ " : ", ") + std::string(field);
    return text + (kind == Kind::rect          ? " }, from its top left"
                   : kind == Kind::turned_rect ? " },\n//    from its centre, in radians"
                                               : " }");
}

/// Each of the pushes that are as short as any. None when there is no end to them, as for circles with one centre.
std::vector<Vec2> shortest_pushes(const Truth& truth, double slack) {
    const Answer want = truth.answer();
    std::vector<Vec2> pushes{want.push};
    for (int degrees = 5; degrees < 360; degrees += 15) {
        const Vec2 push = truth.separation(direction(degrees) * (slack / 100)).normal * length(want.push);
        const bool known = std::ranges::any_of(pushes, [&](Vec2 other) { return length(push - other) < slack / 4; });
        if (!known && !truth.judge({true, push}, {}).flaw) pushes.push_back(push);
    }
    return pushes.size() > 8 ? std::vector<Vec2>{} : pushes;
}

std::string assertion(const Fault& fault, Query query) {
    const Answer& want = fault.want;
    if (!want.hit)
        return query == Query::sweep ? "assert(got === null || got === undefined || got === false);" : "assert(!got);";
    if (query == Query::hit) return "assert(got);";
    const double slack = 2 * margin_of(fault.asked);
    if (query == Query::sweep) {
        const double room = fault.asked.move == Vec2{} ? 1e-3 : std::max(slack / length(fault.asked.move), 1e-4);
        return fmt::format("assert(typeof got === \"number\" && Math.abs(got - {:.7g}) <= {:.2g});", want.time, room);
    }
    std::string list;
    for (const Vec2 push : shortest_pushes(Truth(fault.asked, query), slack)) {
        list += (list.empty() ? "" : ", ") + js_text(Answer{true, push}, query);
    }
    if (list.empty()) {
        return fmt::format("assert(got && Math.abs(Math.hypot(got.x, got.y) - {:.7g}) <= {:.2g});", length(want.push),
                           slack);
    }
    return fmt::format(
        "const shortest = [{}];\n    assert(got && shortest.some(({{ x, y }}) => Math.hypot(got.x - x, got.y - y) <= "
        "{:.2g}));",
        list, slack);
}

}  // namespace

std::string stub_for(const Settings& settings) {
    constexpr std::array answers{"true if they hit, or false",
                                 "the shortest { x, y } that moves b out\n// of a, or null if they do not hit",
                                 "the time from 0 to 1 at which b first\n// hits a, or null if it does not"};
    const auto query = static_cast<std::size_t>(settings.query);
    const bool swept = settings.query == Query::sweep;
    return fmt::format(
        "// Write your function here, or paste it over this.\n// a: {}\n// b: {}\n{}// Return {}.\nfunction {}(a, b{}) "
        "{{\n    return {};\n}}\n",
        fields_of(settings.pair[0]), fields_of(settings.pair[1]), swept ? "// move: { x, y }, how far b goes\n" : "",
        answers[query], query_names[query], swept ? ", move" : "", settings.query == Query::hit ? "false" : "null");
}

std::string_view example_code() {
    return R"(// This has a common mistake. Mend it,
// or paste your own function over it.
// circle: { x, y, r }
// rect: { x, y, w, h }, from its top left
function circleHitsRect(circle, rect) {
    const { x, y, r } = circle;
    return x + r > rect.x
        && x - r < rect.x + rect.w
        && y + r > rect.y
        && y - r < rect.y + rect.h;
}
)";
}

std::string js_text(const GameShape& shape) {
    JsonWriter out;
    write_shape(out, shape);
    return as_literal(out.take());
}

std::string js_text(Vec2 vector) { return js_text(GameShape{Kind::point, {vector}}); }

std::string js_text(const Answer& answer, Query query) {
    if (!answer.error.empty()) return answer.error;
    if (query == Query::hit) return answer.hit ? "true" : "false";
    if (!answer.hit) return "null";
    if (query == Query::sweep) return short_number(answer.time);
    return fmt::format("{{ x: {}, y: {} }}", short_number(answer.push.x), short_number(answer.push.y));
}

std::string unit_test(const Fault& fault, const Settings& settings, std::string_view adapter) {
    const bool swept = settings.query == Query::sweep;
    return fmt::format(R"(import assert from "node:assert";
import {{ test }} from "node:test";
// Import your function here.

{}

test({}, () => {{
    const a = {};
    const b = {};
    const got = adapter(a, b{});
    {}
}});
)",
                       trimmed(adapter), json_string("Once wrong: " + fault.sentence), js_text(fault.asked.a),
                       js_text(fault.asked.b), swept ? ", " + js_text(fault.asked.move) : "",
                       assertion(fault, settings.query));
}

}  // namespace hitlab::checking
