#include "hitlab/error_map.hpp"
#include "hosts/cli/command.hpp"
#include "io/text/json_writer.hpp"

namespace hitlab::cli {
namespace {

Result<std::string> answer(const Question& question) {
    if (question.ray) return Error{"an error map needs a second body: give b in place of the ray"};
    const Result<VerdictCounts> counts = count_errors(question.a.subject(), question.b.subject(), question.detection);
    if (!counts) return counts.error();
    JsonWriter out;
    out.begin_object().key("true_hits").whole(counts->true_hits).key("false_hits").whole(counts->false_hits);
    out.key("misses").whole(counts->misses);
    if (counts->uncertain > 0) out.key("uncertain").whole(counts->uncertain).key("certain").flag(false);
    return out.end_object().take();
}

int run(const Arguments& arguments) { return answer_questions(arguments, answer); }

const Registration registration{{"errors",
                                 "[FILE]",
                                 "Count a mode's true hits, false hits and misses over every move of b",
                                 {},
                                 run,
                                 questions_help}};

}  // namespace
}  // namespace hitlab::cli
