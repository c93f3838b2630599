#include "analysis/error_map.hpp"
#include "cli/questions.hpp"
#include "text/format.hpp"

namespace hitlab::cli {
namespace {

Result<std::string> answer(const Question& question) {
    const Result<ErrorCounts> counts = count_errors(question.a.subject(), question.b.subject(), question.detection);
    if (!counts) return counts.error();
    return format(R"({"true_hits":%lld,"false_hits":%lld,"misses":%lld})", static_cast<long long>(counts->true_hits),
                  static_cast<long long>(counts->false_hits), static_cast<long long>(counts->misses));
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
