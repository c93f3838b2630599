#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "math/vec2.hpp"

namespace hitlab {

/// In quotes, escaped, and always valid UTF-8.
std::string json_string(std::string_view text);

/// Digits that read back as the same double, and the same digits in every build. Whole numbers have no point, zero
/// has no sign, and what is not finite is null.
std::string json_number(double value);

/// Writes JSON without spaces, and sees to the commas:
///     out.begin_object().key("at").point({1, 2}).key("hit").flag(true).end_object();
class JsonWriter {
public:
    JsonWriter& begin_object() { return raw("{"); }
    JsonWriter& end_object() { return close('}'); }
    JsonWriter& begin_list() { return raw("["); }
    JsonWriter& end_list() { return close(']'); }
    JsonWriter& key(std::string_view name) { return text(name).close(':'); }

    JsonWriter& text(std::string_view value) { return raw(json_string(value)); }
    JsonWriter& number(double value) { return raw(json_number(value)); }
    JsonWriter& whole(std::int64_t value) { return raw(std::to_string(value)); }
    JsonWriter& flag(bool value) { return raw(value ? "true" : "false"); }
    JsonWriter& null() { return raw("null"); }
    JsonWriter& point(Vec2 value) { return begin_list().number(value.x).number(value.y).end_list(); }
    /// A value that is JSON already.
    JsonWriter& raw(std::string_view json);

    /// What has been written; the writer starts afresh.
    [[nodiscard]] std::string take();

private:
    JsonWriter& close(char mark);

    std::string json_;
};

/// Lays out a JsonWriter's text for people: what fits on a line stays on one, and the rest is indented.
std::string lay_out_json(std::string_view json);

}  // namespace hitlab
