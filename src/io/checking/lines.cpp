#include "io/checking/lines.hpp"

#include <cmath>

#include "io/text/json.hpp"
#include "io/text/unicode.hpp"

namespace hitlab::checking {
namespace {

constexpr std::size_t longest_error = 300;

void write_number(JsonWriter& out, double value) {
    std::isfinite(value) ? out.number(value)
                         : out.text(std::isnan(value) ? "NaN"
                                    : value > 0       ? "Infinity"
                                                      : "-Infinity");
}

/// JavaScript writes null for what is not finite.
std::optional<double> coordinate_in(Json json) {
    if (json.is(Json::Kind::null)) return std::nan("");
    return json.is(Json::Kind::number) ? std::optional(json.number()) : std::nullopt;
}

std::optional<Answer> answer_in(Json json, Query query) {
    if (const Json error = json["error"]; error.is(Json::Kind::text)) {
        std::string_view words = error.text();
        std::size_t end = std::min(words.size(), longest_error);
        while (end < words.size() && (words[end] & 0xc0) == 0x80) --end;
        const double line = json["line"].number();
        return Answer{.error = words.empty() ? "an error" : std::string(words.substr(0, end)),
                      .line = line > 0 && line < 1e6 ? static_cast<int>(line) : 0};
    }
    if (query == Query::hit) return json.is(Json::Kind::flag) ? std::optional(Answer{json.flag()}) : std::nullopt;
    if (json.is(Json::Kind::null)) return Answer{};
    if (query == Query::sweep) {
        return json.is(Json::Kind::number) ? std::optional(Answer{.hit = true, .time = json.number()}) : std::nullopt;
    }
    const std::optional<double> x = coordinate_in(json["x"]);
    const std::optional<double> y = coordinate_in(json["y"]);
    return x && y ? std::optional(Answer{true, {*x, *y}}) : std::nullopt;
}

}  // namespace

void write_vector(JsonWriter& out, Vec2 vector) {
    write_number(out.begin_object().key("x"), vector.x);
    write_number(out.key("y"), vector.y);
    out.end_object();
}

void write_shape(JsonWriter& out, const GameShape& shape) {
    out.begin_object();
    if (has_vertices(shape.kind)) {
        out.key("points").begin_list();
        for (const Vec2 point : shape.points) write_vector(out, point);
        out.end_list();
    } else {
        GameShape copy = shape;
        const std::vector<double*> numbers = numbers_of(copy);
        for (std::size_t i = 0; i < numbers.size(); ++i) out.key(field_names(shape.kind)[i]).number(*numbers[i]);
    }
    out.end_object();
}

void write_case(JsonWriter& out, const Case& asked, Query query) {
    write_shape(out.key("a"), asked.a);
    write_shape(out.key("b"), asked.b);
    if (query == Query::sweep) write_vector(out.key("move"), asked.move);
}

std::string case_json(const Case& asked, Query query) {
    JsonWriter out;
    write_case(out.begin_object(), asked, query);
    return out.end_object().take();
}

void write_answer(JsonWriter& out, const Answer& answer, Query query) {
    if (!answer.error.empty()) {
        out.begin_object().key("error").text(answer.error).end_object();
    } else if (query == Query::hit) {
        out.flag(answer.hit);
    } else if (!answer.hit) {
        out.null();
    } else {
        query == Query::push ? write_vector(out, answer.push) : write_number(out, answer.time);
    }
}

Result<Answer> read_answer(std::string_view line, Query query) {
    // Python, Lua and C print NaN and infinity each in their own way. They are wrong answers, not unreadable ones.
    const std::unique_ptr<yyjson_doc, void (*)(yyjson_doc*)> document(
        yyjson_read(line.data(), line.size(), YYJSON_READ_ALLOW_INF_AND_NAN), yyjson_doc_free);
    if (std::optional<Answer> answer = answer_in({nullptr, yyjson_doc_get_root(document.get())}, query)) return *answer;
    return Error{std::string(answer_form(query))};
}

std::string_view answer_form(Query query) {
    constexpr std::array forms{"true or false", R"(null or {"x": X, "y": Y})", "null or a time from 0 to 1"};
    return forms[static_cast<std::size_t>(query)];
}

}  // namespace hitlab::checking
