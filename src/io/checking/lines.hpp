#pragma once

#include <string>
#include <string_view>

#include "core/checking/answer.hpp"
#include "core/checking/game_shape.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::checking {

// Cases and answers as JSON, one to a line.

void write_shape(JsonWriter& out, const GameShape& shape);
void write_vector(JsonWriter& out, Vec2 vector);
/// The members `a`, `b` and, for a sweep, `move`.
void write_case(JsonWriter& out, const Case& asked, Query query);
std::string case_json(const Case& asked, Query query);

/// What JSON has no number for is written as text, such as "NaN".
void write_answer(JsonWriter& out, const Answer& answer, Query query);
/// The error says what was expected in place of the line.
Result<Answer> read_answer(std::string_view line, Query query);
/// "true or false".
std::string_view answer_form(Query query);

}  // namespace hitlab::checking
