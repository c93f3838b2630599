// Each takes a row of numbers for every pair, and gives a row for each. package/queries.js reads them.

#include "hosts/module/module.hpp"
#include "io/scene/answer_json.hpp"
#include "io/text/json_writer.hpp"
#include "io/text/names.hpp"

namespace hitlab::module {
namespace {

using Row = std::span<const double>;

/// Each row that it gives ends with whether the answer is certain.
template <class Ask>
int for_pairs(Ask ask) {
    std::vector<double> out;
    for (Row rest = input_numbers(); !rest.empty(); rest = rest.subspan(2 * body_numbers)) {
        const CertaintyScope scope;
        for (const double number : ask(rest, rest.subspan(body_numbers))) out.push_back(number);
        out.push_back(scope.certain() ? 1 : 0);
    }
    return give_numbers(out);
}

Motion motion_in(Row body) { return {{body[6], body[7]}, body[8]}; }

std::array<double, 6> row_of(const std::optional<Impact>& impact) {
    if (!impact) return {};
    return {1, impact->time, impact->point.x, impact->point.y, impact->normal.x, impact->normal.y};
}

}  // namespace

HITLAB_EXPORT int ask_relate() {
    return for_pairs([](Row a, Row b) { return std::array{static_cast<double>(relate(placed_in(a), placed_in(b)))}; });
}

/// Input: a mode's name.
HITLAB_EXPORT int mode_number() {
    const std::optional<std::size_t> index = find_name(mode_names, input_text());
    return index ? static_cast<int>(*index) : refuse({unknown_name("mode", input_text(), mode_names)});
}

HITLAB_EXPORT int ask_hits(Touching touching, Mode mode) {
    return for_pairs([&](Row a, Row b) { return std::array{hits({placed_in(a)}, {placed_in(b)}, {mode, touching})}; });
}

HITLAB_EXPORT int ask_gap() {
    return for_pairs([](Row a, Row b) {
        const auto [distance, on_a, on_b] = gap(placed_in(a), placed_in(b));
        return std::array{distance, on_a.x, on_a.y, on_b.x, on_b.y};
    });
}

HITLAB_EXPORT int ask_penetration() {
    return for_pairs([](Row a, Row b) -> std::array<double, 9> {
        const std::optional<Penetration> found = penetration(placed_in(a), placed_in(b));
        if (!found) return {};
        const auto& [depth, normal, at] = *found;
        return {1, depth, normal.x, normal.y, static_cast<double>(at.size()), at[0].x, at[0].y, at[1].x, at[1].y};
    });
}

HITLAB_EXPORT int ask_sweep(Touching touching) {
    return for_pairs(
        [&](Row a, Row b) { return row_of(sweep(placed_in(a), motion_in(a), placed_in(b), motion_in(b), touching)); });
}

/// The ray's ends stand in place of the first body.
HITLAB_EXPORT int ask_ray(Touching touching) {
    return for_pairs([&](Row ray, Row b) {
        return row_of(cast_ray({ray[0], ray[1]}, {ray[2], ray[3]}, placed_in(b), touching));
    });
}

HITLAB_EXPORT int ask_pixels() {
    return for_pairs(
        [](Row a, Row b) { return std::array{static_cast<double>(common_pixels(placed_in(a), placed_in(b)))}; });
}

/// Input: one body.
HITLAB_EXPORT int ask_bounds() {
    const Aabb box = bounds(placed_in(input_numbers()));
    return give_numbers(std::vector{box.min.x, box.min.y, box.max.x, box.max.y});
}

/// Input: a line of `hitlab query`. Gives [answer, warnings].
HITLAB_EXPORT int ask_line() {
    static QuestionReader reader({});
    Warnings warnings;
    const Result<Question> question = reader.read(input_text(), warnings);
    if (!question) return refuse(question.error());
    JsonWriter out;
    out.begin_list().raw(answer_json(*question)).begin_list();
    for (const std::string& warning : warnings) out.text(warning);
    return give_text(out.end_list().end_list().take());
}

}  // namespace hitlab::module
