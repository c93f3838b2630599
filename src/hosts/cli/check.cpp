#include "hosts/cli/command.hpp"
#include "hosts/process/examine.hpp"
#include "hosts/process/program.hpp"
#include "io/checking/lines.hpp"
#include "io/checking/report_json.hpp"
#include "io/text/names.hpp"

namespace hitlab::cli {
namespace {

using namespace checking;

constexpr std::array options{
    Option{"--pair", "A,B", "The two shapes, such as circle,rect"},
    Option{"--question", "QUESTION", "hit (the default), push or sweep"},
    Option{"--touching", "RULE", "Shapes that only touch must be a hit, or a miss (default: either)"},
    Option{"--winding", "WAY", "Only polygons that run clockwise, or anticlockwise, with y down"},
    Option{"--degenerate", "", "Also shapes of no size"},
    Option{"--seed", "N", "Other cases (default: 1)"},
    Option{"--timeout", "SECONDS", "How long to wait for one answer (default: 10)"},
    page_option,
};

Result<std::array<Kind, 2>> read_pair(const std::string& text) {
    const std::size_t comma = text.find(',');
    if (comma == std::string::npos) return Error{"check needs --pair with two shapes, such as --pair circle,rect"};
    std::array<Kind, 2> pair{};
    for (const std::size_t i : {0, 1}) {
        const std::string name = i == 0 ? text.substr(0, comma) : text.substr(comma + 1);
        const std::optional<std::size_t> index = find_name(kind_names, name);
        if (!index) return Error{unknown_name("shape", name, kind_names)};
        pair[i] = static_cast<Kind>(*index);
    }
    return pair;
}

Result<ProgramExam> read_exam(const Arguments& arguments) {
    const auto pair = read_pair(arguments.value("--pair").value_or(""));
    if (!pair) return pair.error();
    const auto query = arguments.choice("--question", query_names);
    const auto touching = arguments.choice("--touching", touching_names);
    const auto winding = arguments.choice("--winding", winding_names);
    for (const Result<std::size_t>& choice : {query, touching, winding}) {
        if (!choice) return choice.error();
    }
    const auto seed = arguments.whole("--seed", Settings{}.seed, 0, std::numeric_limits<std::uint32_t>::max());
    if (!seed) return seed.error();
    const auto patience = arguments.number("--timeout", ProgramExam{}.patience, 0.01, 86'400);
    if (!patience) return patience.error();

    Settings settings{*pair, static_cast<Query>(*query), {}, static_cast<Winding>(*winding)};
    if (arguments.has("--touching")) settings.touching = static_cast<Touching>(*touching);
    settings.degenerate = arguments.has("--degenerate");
    settings.seed = static_cast<std::uint32_t>(*seed);
    ProgramExam exam{{settings}, {arguments.operand}, *patience};
    exam.words.insert(exam.words.end(), arguments.rest.begin(), arguments.rest.end());
    return exam;
}

int run(const Arguments& arguments) {
    const Result<ProgramExam> exam = read_exam(arguments);
    if (!exam) return refuse_usage(exam.error());
    const Settings& settings = exam->request.settings;
    end_programs_on_signals();
    const ExamResult result = examine_program(*exam);
    if (const std::optional<Mishap>& mishap = result.mishap) {
        std::string message = "the program " + in_quotes(arguments.operand) + " " + mishap->message;
        if (mishap->asked) {
            message += ".\nThe case: " + case_json(*mishap->asked, settings.query) +
                       "\nOn the stage: " + case_link(*mishap->asked, settings, page_address(arguments));
        }
        return refuse_input({message});
    }
    print_line(report_json(result.report, settings, page_address(arguments)));
    return result.report.faults.empty() ? done : verdict_is_no;
}

constexpr std::string_view details =
    "PROGRAM reads a line of JSON for each case, {\"a\", \"b\"} and for a sweep \"move\", and answers with one line:\n"
    "  hit     true or false\n"
    "  push    null, or the shortest {\"x\", \"y\"} that moves b out of a\n"
    "  sweep   null, or the time from 0 to 1 at which b, moved by `move`, first hits a\n"
    "Shapes: point (x, y); segment (x1, y1, x2, y2); circle (x, y, r); rect (x, y of its top left, w, h);\n"
    "turned_rect (x, y of its centre, w, h, angle in radians); capsule (x1, y1, x2, y2, r); ellipse (x, y, rx, ry);\n"
    "triangle, convex and polygon (points, a list of {x, y}).\n"
    "The exit status is 0 for a right function and 3 for a wrong one.\n\n"
    "  hitlab check --pair circle,rect -- python3 answer.py";

const Registration registration{
    {"check", "-- PROGRAM...", "Find the smallest case where a collision function is wrong", options, run, details}};

}  // namespace
}  // namespace hitlab::cli
